package pages

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/tournament"
)

// event is a tournament with its standings.
type event struct {
	*outline.Tournament
	Page      string     // its path
	Sections  []*section // stage by stage; before the first pairing, one for the whole field
	Champions []*entry

	PlayerCount, GameCount, Decided int
	site                            *Site
	zone                            *time.Location
	reports                         func() []download
}

func newEvent(site *Site, t *outline.Tournament) (*event, error) {
	zone, err := time.LoadLocation(t.Schedule.Timezone)
	if err != nil {
		return nil, err
	}
	e := &event{Tournament: t, Page: t.ID + "/index.html", site: site, zone: zone}
	e.reports = sync.OnceValue(e.makeReports)
	for _, entrant := range t.Entrants {
		site.meet(entrant.Handle, entrant.Name)
	}
	latest := map[string]*entry{}
	for i := range t.Sections {
		s, err := newSection(e, &t.Sections[i], i+1)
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
			latest[en.Handle], en.person.Entries = en, append(en.person.Entries, en)
		}
	}
	e.PlayerCount = len(latest)
	for _, handle := range t.Champions {
		latest[handle].Champion = true
		e.Champions = append(e.Champions, latest[handle])
	}
	return e, nil
}

// results is the stamp of all that the pages show of the event, but for its games' progress.
func (e *event) results() stamp.Stamp { return stamp.Of(e.Results, e.closed()) }

// Live reports whether the title is still to be decided.
func (e *event) Live() bool { return e.Running() && len(e.Champions) == 0 }

// ToCome reports whether the event has yet to be paired.
func (e *event) ToCome() bool { return e.Running() && e.Stage == 0 }

// TakingEntries reports whether a newcomer would be let in.
func (e *event) TakingEntries() bool { return e.ToCome() && !e.Full && !e.closed() }

// closed goes by the club's latest change, since no page may depend on today's date.
func (e *event) closed() bool {
	closing := e.Schedule.EntriesClose
	return e.ToCome() && !closing.IsZero() && !e.site.archive.LastChange.Before(closing)
}

// EntriesCloseAt lets the reader's browser tell that entries have closed since the last publish.
func (e *event) EntriesCloseAt() string {
	if e.Schedule.EntriesClose.IsZero() {
		return ""
	}
	return e.Schedule.EntriesClose.UTC().Format(time.RFC3339)
}

// current returns the sections of the latest stage.
func (e *event) current() []*section {
	return e.Sections[slices.IndexFunc(e.Sections, func(s *section) bool { return s.Stage >= e.Stage }):]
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
	case e.closed():
		return "Closed to entries"
	case e.ToCome() && e.Full:
		return "Full"
	case e.ToCome():
		return "Not started"
	case len(e.Sections) == 1 && s.Format.System == tournament.Swiss:
		return fmt.Sprintf("Round %d of %d", s.Paired, s.Planned)
	}
	return "In progress"
}

func (e *event) Facts() []string {
	players := text.Count(e.PlayerCount, "player")
	if e.TakingEntries() && e.Entries.Max > 0 {
		players += fmt.Sprintf(", of at most %d", e.Entries.Max)
	}
	format := describeFormat(e.Sections[0].Format)
	if len(e.Stages) > 1 {
		format = text.Count(len(e.Stages), "stage")
	}
	facts := []string{players, format}
	switch {
	case e.Decided < e.GameCount:
		facts = append(facts, fmt.Sprintf("%d of %s finished", e.Decided, text.Count(e.GameCount, "game")))
	case e.GameCount > 0:
		facts = append(facts, text.Count(e.GameCount, "game"))
	}
	if days := e.Days().String(); days != "" {
		return append(facts, text.Capitalised(days))
	}
	// An imported event without dates has only the day of its import, which would mislead.
	if !e.Running() && e.Finished.After(e.Created) && e.Sections[0].Paired > 0 {
		facts = append(facts, "Ended "+e.Date(e.Finished))
	}
	return facts
}

func (e *event) games() iter.Seq[*game] {
	return func(yield func(*game) bool) {
		for _, s := range e.Sections {
			for _, g := range s.Games {
				if !yield(g) {
					return
				}
			}
		}
	}
}

// gamesStamp covers all that the pages show of the event's games.
func (e *event) gamesStamp() (all stamp.Stamp) {
	for _, s := range e.Sections {
		all = all.With(s.Games.Stamp())
	}
	return all
}
