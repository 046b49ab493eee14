package director

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// PastEvent is a tournament worked out from its game records, ready to be stored.
type PastEvent struct {
	Settings tournament.Settings
	Notes    []string
	Repeats  int                  // games that were left out, as they had come before
	players  []tournament.Entrant // without handles; games refer to them by index
	games    []pastGame
}

type pastGame struct {
	black, white int
	judgement    record.Judgement
	source       []byte
}

// NewPastEvent judges every record, and finds who met whom. It lists every record that it cannot take.
// A game that comes twice counts once, unless repeats are to be kept. Settings without dates get those of the records.
func NewPastEvent(settings tournament.Settings, records []*record.Record, keepRepeats bool, progress func(done, total int)) (*PastEvent, error) {
	p := &PastEvent{Settings: settings}
	if settings.Dates.First.IsZero() {
		p.Settings.Dates = datesOf(records)
	}
	var faults []error
	index, seen := map[string]int{}, map[string]bool{}
	for i, rec := range records {
		progress(i, len(records))
		g := pastGame{source: rec.Source}
		var err error
		if g.judgement, err = rec.Judge(settings.Rules); err == nil {
			g.black, g.white, err = p.opponents(rec, index)
		}
		if err == nil {
			err = p.checkVariation(rec, g.judgement)
		}
		key := fmt.Sprint(g.black, g.white, g.judgement.Moves, g.judgement.Verdict)
		switch {
		case err != nil:
			faults = append(faults, err)
		case seen[key] && !keepRepeats:
			p.Repeats++
			p.Notes = append(p.Notes, fmt.Sprintf("%s:%d: left out, as the same game came before", rec.File, rec.Line))
		default:
			seen[key], p.games = true, append(p.games, g)
		}
	}
	if len(p.players) > tournament.MaxRoundRobinPlayers {
		faults = append(faults, problem.New("the records name %d players, and the limit for one crosstable is %d",
			len(p.players), tournament.MaxRoundRobinPlayers).WithHint("import each event or section by itself"))
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	p.inferSettings()
	p.noteNearNames()
	return p, nil
}

func (p *PastEvent) opponents(rec *record.Record, index map[string]int) (black, white int, err error) {
	var sides [2]int
	for i, written := range []string{rec.Black, rec.White} {
		l := roster.ReadLabel(written)
		if l.Aside != "" {
			l.Name = written
		}
		name, err := intake.Name(cmp.Or(l.Name, l.Email))
		if err != nil {
			return 0, 0, problem.New("the record has no usable name for %s", referee.Side(i)).At(rec.File, rec.Line).
				WithHint("add Black and White tags, or PB and PW in SGF")
		}
		key := cmp.Or(text.NameKey(name), name)
		if _, known := index[key]; !known {
			index[key], p.players = len(p.players), append(p.players, tournament.Entrant{Name: name})
		}
		sides[i] = index[key]
		switch player := &p.players[sides[i]]; {
		case player.Email == "":
			player.Email = l.Email
		case l.Email != "" && !strings.EqualFold(l.Email, player.Email):
			return 0, 0, problem.New("%s has another address in an earlier record", name).At(rec.File, rec.Line).
				WithHint("if they are one person, correct the address; if two, write their names differently")
		}
	}
	if sides[0] == sides[1] {
		return 0, 0, problem.New("%s has both sides", rec.Black).At(rec.File, rec.Line).WithHint("correct one of the names")
	}
	return sides[0], sides[1], nil
}

// checkVariation requires all games to be played like the first, though they may start differently.
func (p *PastEvent) checkVariation(rec *record.Record, j record.Judgement) error {
	if len(p.games) == 0 {
		return nil
	}
	first, own := variationOf(p.Settings.Rules, p.games[0].judgement), variationOf(p.Settings.Rules, j)
	if start, err := first.ParseFEN(j.Start.FEN()); err == nil && start == j.Start && start.Size() == first.Start().Size() {
		return nil
	}
	return problem.New("this game is %s, but the first is %s", own.Title(), first.Title()).At(rec.File, rec.Line).
		WithHint("import each variation as an event of its own")
}

func variationOf(rules referee.Rules, j record.Judgement) referee.Rules {
	rules.Variant, rules.Size = j.Variant, j.Start.Size()
	return rules.Normalized()
}

// inferSettings takes the variation from the first game, and the games per pairing from the pair
// that met most.
func (p *PastEvent) inferSettings() {
	meetings := map[[2]int]int{}
	for i, g := range p.games {
		if i == 0 {
			p.Settings.Rules = variationOf(p.Settings.Rules, g.judgement)
		}
		pair := [2]int{min(g.black, g.white), max(g.black, g.white)}
		meetings[pair]++
		p.Settings.Games = max(p.Settings.Games, min(meetings[pair], 2))
	}
}

// noteNearNames points out what may be one player spelt in two ways, as old archives have them.
func (p *PastEvent) noteNearNames() {
	met := map[[2]int]bool{}
	for _, g := range p.games {
		met[[2]int{min(g.black, g.white), max(g.black, g.white)}] = true
	}
	for j, b := range p.players {
		for i, a := range p.players[:j] {
			if _, near := text.Nearest(a.Name, []string{b.Name}); near && !met[[2]int{i, j}] && len(a.Name) > 4 {
				p.Notes = append(p.Notes, fmt.Sprintf("%s and %s never met; if they are one person, merge them", a.Name, b.Name))
			}
		}
	}
}
