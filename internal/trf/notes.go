package trf

import (
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// notePrefix starts the comments that carry what TRF has no line for. Other programs skip them.
const notePrefix = "### loatour "

func (r *reader) readNote(note string) error {
	fields := strings.Fields(note)
	if len(fields) < 2 {
		return nil
	}
	key, args := fields[0], fields[1:]
	n, isNumber := number(args[0])
	policy := tournament.EarlyWithdrawal(args[0])
	switch {
	case key == "handle" || key == "name" || key == "status":
		return r.readPlayerNote(key, args[0], strings.Join(args[1:], " "))
	case key == "unfinished" && len(args) == 3:
		return r.readUnfinished(args[0], args[1:])
	case key == "games" && n > 0 && n <= maxRounds && r.settings.System == tournament.RoundRobin:
		r.settings.Games = n
	case key == "unrated-rating" && isNumber:
		r.settings.UnratedRating = n
	case key == "early-withdrawal" && (policy == tournament.AnnulResults || policy == tournament.ForfeitResults):
		r.settings.EarlyWithdrawal = policy
	default:
		r.warn("ignored a comment that is not understood: %s", quote(note))
	}
	return nil
}

func (r *reader) readPlayerNote(key, start, value string) error {
	players, err := r.players([]string{start})
	if err != nil {
		return err
	}
	switch p := players[0]; {
	case key == "handle":
		p.Handle = value
		return tournament.CheckHandle(value)
	case key == "name" && text.Line(value) != "":
		p.Name = text.Line(value)
	case key == "status" && value == tournament.Withdrawn.String():
		p.Status = tournament.Withdrawn
	case key == "status" && value == tournament.Expelled.String():
		p.Status = tournament.Expelled
	default:
		return problem.New("%s is not a player's %s", quote(value), key)
	}
	return nil
}

// readUnfinished restores a game that had no result when the file was written. If its round has
// been filled in since, that stands.
func (r *reader) readUnfinished(roundText string, starts []string) error {
	round, err := roundNumber(roundText)
	if err != nil {
		return err
	}
	players, err := r.players(starts)
	if err != nil {
		return err
	}
	if black, white := players[0], players[1]; black.cell(round) == blank && white.cell(round) == blank {
		black.set(round, cell{opponent: white.Start, colour: 'w', result: ' '})
		white.set(round, cell{opponent: black.Start, colour: 'b', result: ' '})
	}
	return nil
}

// handleMaker gives out the handles of players whose file names none.
type handleMaker struct {
	taken map[string]bool // in lower case
	uses  map[string]int  // of each stem, so that a field of namesakes is not searched again and again
}

func newHandleMaker() handleMaker { return handleMaker{map[string]bool{}, map[string]int{}} }

func (m handleMaker) next(name string) string {
	stem := tournament.MakeHandle(name, func(string) bool { return false })
	handle := stem
	for m.taken[handle] {
		m.uses[stem]++
		handle = stem + "-" + strconv.Itoa(m.uses[stem]+1)
	}
	m.taken[handle] = true
	return handle
}

func (r *reader) giveHandles() error {
	handles := newHandleMaker()
	for _, p := range r.rows {
		if p.Handle == "" {
			continue
		}
		if handles.taken[strings.ToLower(p.Handle)] {
			r.line = p.line
			return problem.New("%s has the handle %s, as another player does", p, p.Handle)
		}
		handles.taken[strings.ToLower(p.Handle)] = true
	}
	for _, p := range r.rows {
		if p.Handle == "" {
			p.Handle = handles.next(p.Name)
		}
	}
	return nil
}
