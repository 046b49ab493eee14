package pages

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/text"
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

func newEvent(t Tournament) (*event, error) {
	zone, err := time.LoadLocation(t.Schedule.Timezone)
	if err != nil {
		return nil, err
	}
	e := &event{Tournament: t.Tournament, Downloads: t.Downloads, zone: zone}
	latest := map[string]*entry{}
	for i := range t.Shown {
		s, err := newSection(e, &t.Shown[i], i+1)
		if err != nil {
			return nil, err
		}
		s.Caveat = t.Caveats[i]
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
	return e, e.crown(latest)
}

// crown marks the champions among each player's latest entry. A tie that only a missing tie-break
// leaves standing is no shared title.
func (e *event) crown(latest map[string]*entry) error {
	if e.Stage() == 0 {
		return nil
	}
	champions, err := standings.Champions(e.Tournament)
	if len(champions) > 1 && slices.ContainsFunc(e.current(), func(s *section) bool { return s.Caveat != "" }) {
		return nil
	}
	for _, p := range champions {
		latest[p.Handle].Champion = true
		e.Champions = append(e.Champions, latest[p.Handle])
	}
	return err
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

func (e *event) games() []game {
	games := make([]game, 0, e.GameCount)
	for _, s := range e.Sections {
		for _, r := range s.Rounds {
			games = append(games, r.Games...)
		}
	}
	return games
}
