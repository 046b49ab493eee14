package pages

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/text"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// event is a tournament with its standings.
type event struct {
	*tournament.Tournament
	Sections  []*section // stage by stage; before the first pairing, one for the whole field
	Champions []*entry
	Downloads []Download

	PlayerCount, GameCount, Decided int
	zone                            *time.Location
}

func newEvent(t *tournament.Tournament, downloads []Download) (*event, error) {
	zone, err := time.LoadLocation(t.Schedule.Timezone)
	if err != nil {
		return nil, err
	}
	e := &event{Tournament: t, Downloads: downloads, zone: zone}
	sections := t.Sections
	if len(sections) == 0 {
		sections = t.Current()
	}
	latest := map[string]*entry{}
	for i := range sections {
		s, err := newSection(e, &sections[i], i+1)
		if err != nil {
			return nil, err
		}
		e.Sections = append(e.Sections, s)
		e.GameCount += len(s.Games)
		e.Decided += s.Decided
		for _, en := range s.Entries {
			if earlier := latest[en.Handle]; earlier != nil {
				earlier.Advanced = true
			}
			latest[en.Handle] = en
		}
	}
	e.PlayerCount = len(latest)
	champions, err := standings.Champions(t)
	for _, p := range champions {
		latest[p.Handle].Champion = true
		e.Champions = append(e.Champions, latest[p.Handle])
	}
	return e, err
}

// Live reports whether the title is still to be decided.
func (e *event) Live() bool { return e.Running() && len(e.Champions) == 0 }

// TakingEntries goes by the pairings, since no page may depend on today's date.
func (e *event) TakingEntries() bool { return e.Running() && e.Stage() == 0 }

// current returns the sections of the latest stage.
func (e *event) current() []*section {
	return e.Sections[slices.IndexFunc(e.Sections, func(s *section) bool { return s.Stage >= e.Stage() }):]
}

// LatestFirst returns the sections with the final at the top.
func (e *event) LatestFirst() []*section {
	return slices.SortedStableFunc(slices.Values(e.Sections), func(a, b *section) int { return cmp.Compare(b.Stage, a.Stage) })
}

func (e *event) Status() string {
	s := e.current()[0]
	switch {
	case !e.Live():
		return "Finished"
	case e.TakingEntries():
		return "Not started"
	case len(e.Sections) == 1 && s.Format.System == tournament.Swiss:
		return fmt.Sprintf("Round %d of %d", s.Paired, s.Section.Rounds())
	}
	return "In progress"
}

func (e *event) Facts() []string {
	format := describeFormat(e.Sections[0].Format)
	if len(e.Stages) > 1 {
		format = text.Count(len(e.Stages), "stage")
	}
	facts := []string{text.Count(e.PlayerCount, "player"), format}
	switch {
	case e.Decided < e.GameCount:
		facts = append(facts, fmt.Sprintf("%d of %s finished", e.Decided, text.Count(e.GameCount, "game")))
	case e.GameCount > 0:
		facts = append(facts, text.Count(e.GameCount, "game"))
	}
	// An imported event is dated only by the day of its import, which would mislead.
	if !e.Running() && e.Finished.After(e.Created) && e.Sections[0].Paired > 0 {
		facts = append(facts, "Ended "+e.Date(e.Finished))
	}
	return facts
}

// Podium returns the first three of the last stage, with any who share their places.
func (e *event) Podium() []*entry {
	const roomFor = 6
	if len(e.Champions) == 0 {
		return nil
	}
	ranked := e.Champions[0].Section.Entries
	for places := 3; places > 1; places-- {
		if top := slices.DeleteFunc(slices.Clone(ranked), func(en *entry) bool { return en.Rank > places }); len(top) <= roomFor {
			return top
		}
	}
	return e.Champions
}

// Title says how the title was won.
func (e *event) Title() string {
	if len(e.Champions) > 1 {
		return "Joint champion"
	}
	s := e.Champions[0].Section
	if len(s.Entries) > 1 && s.Entries[0].Points == s.Entries[1].Points {
		for i, tiebreak := range s.Format.Tiebreaks {
			if s.Entries[0].Tiebreaks[i] != s.Entries[1].Tiebreaks[i] {
				return "Champion on " + tiebreak.Name()
			}
		}
	}
	return "Champion"
}

// Leaders returns a few players from the top of each current section.
func (e *event) Leaders() []*entry {
	const roomFor = 10
	if e.Decided == 0 {
		return nil
	}
	var leaders []*entry
	for _, s := range e.current() {
		leaders = append(leaders, first(s.Entries, max(1, roomFor/len(e.current())))...)
	}
	return first(leaders, roomFor)
}

const previews = 6

// Latest returns the games whose boards changed last.
func (e *event) Latest() []game { return e.recent(func(game) bool { return true }) }

// Highlights returns as many of the latest games as fit beside the leaders.
func (e *event) Highlights() []game {
	if len(e.Leaders()) <= previews {
		return first(e.Latest(), previews/2)
	}
	return e.Latest()
}

// InPlay returns the unfinished games whose boards changed last.
func (e *event) InPlay() []game {
	return e.recent(func(g game) bool { return e.Running() && !g.Outcome.Decided() })
}

func (e *event) recent(keep func(game) bool) []game {
	games := slices.DeleteFunc(e.games(), func(g game) bool { return len(g.Moves) == 0 || !keep(g) })
	slices.SortFunc(games, func(a, b game) int { return cmp.Or(b.lastChange().Compare(a.lastChange()), b.ID-a.ID) })
	return first(games, previews)
}

func (e *event) games() []game {
	games := make([]game, 0, e.GameCount)
	for _, s := range e.Sections {
		for _, r := range s.Rounds {
			games = append(games, r.Games...)
		}
	}
	return games
}

// importedNote marks a result that came with a TRF file. It is stored as a ruling, but is no news.
const importedNote = "imported"

// Rulings returns the director's, newest first. The others are on their games' pages.
func (e *event) Rulings() []ruling {
	var rulings []ruling
	for _, g := range e.games() {
		for _, r := range g.Rulings {
			if r.Authority == tournament.ByDirector && r.Note != importedNote {
				rulings = append(rulings, g.ruling(r))
			}
		}
	}
	slices.Reverse(rulings)
	slices.SortStableFunc(rulings, func(a, b ruling) int { return b.at.Compare(a.at) })
	return rulings
}

func first[T any](items []T, n int) []T { return items[:min(len(items), n)] }
