package trf

import (
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/tournament"
)

// ban keeps two players apart. It becomes a [tournament.Forbidden] once they have handles.
type ban struct {
	players     [2]*row
	first, last int
}

// maxBans bounds the pairs that short lines can name, since they grow with the square.
const maxBans = 1_000_000

func (r *reader) players(starts []string) ([]*row, error) {
	players := make([]*row, len(starts))
	for i, s := range starts {
		start, _ := number(s)
		if players[i] = r.byStart[start]; players[i] == nil {
			return nil, problem.New("%s is not the start number of any player in the file", quote(s))
		}
	}
	return players, nil
}

// readByes reads line 240: a kind, a round and the players.
func (r *reader) readByes(fields []string) error {
	if len(fields) < 2 || len(fields[0]) != 1 || !strings.ContainsAny(fields[0], "FHZfhz") {
		return problem.New("cannot read these byes").
			WithHint(`give F, H or Z, the round and the players, as in "240 H 003 0026 0047"`)
	}
	round, err := roundNumber(fields[1])
	if err != nil {
		return err
	}
	players, err := r.players(fields[2:])
	if err != nil {
		return err
	}
	for _, p := range players {
		if err := p.fill(round, byeCell(byeKinds[strings.ToUpper(fields[0])[0]])); err != nil {
			return err
		}
	}
	return nil
}

// readAbsences reads line XXZ: the players who will miss the next round.
func (r *reader) readAbsences(fields []string) error {
	players, err := r.players(fields)
	r.absent = append(r.absent, players...)
	return err
}

// readForbidden reads a group of players of whom no two may meet: in some rounds (260), or ever (XXP).
func (r *reader) readForbidden(code string, fields []string) error {
	var b ban
	if code == "260" {
		var okFirst, okLast bool
		if len(fields) >= 2 {
			b.first, okFirst = number(fields[0])
			b.last, okLast = number(fields[1])
		}
		if !okFirst || !okLast || b.last < b.first {
			return problem.New("cannot read the rounds of these forbidden pairs").
				WithHint(`give the first round, the last and the players, as in "260 001 003 0026 0047"`)
		}
		fields = fields[2:]
	}
	group, err := r.players(fields)
	if err != nil {
		return err
	}
	if len(r.bans)+len(group)*(len(group)-1)/2 > maxBans {
		return problem.New("the file forbids more than %d pairs", maxBans)
	}
	for i, p := range group {
		for _, q := range group[:i] {
			if b.players = [2]*row{q, p}; p != q {
				r.bans = append(r.bans, b)
			}
		}
	}
	return nil
}

func (b ban) forbidden() tournament.Forbidden {
	return tournament.Forbidden{
		Players:    [2]string{b.players[0].Handle, b.players[1].Handle},
		FirstRound: b.first,
		LastRound:  b.last,
	}
}
