package outline

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Tournament is an event in outline.
type Tournament struct {
	tournament.Settings
	Entrants          []tournament.Entrant
	Created, Finished time.Time
	Full              bool      // the entries that wait for approval count too
	Stage             int       // the latest that has begun, or 0
	Sections          []Section // before the first pairing, one for the whole field
	Champions         []string  // handles

	Heading stamp.Stamp // of everything but the games
	Results stamp.Stamp // of that and the games' results, and so of all that is ranked
}

// NewTournament returns the public outline of a tournament, given the public copies of its games.
func NewTournament(private *tournament.Tournament, mask *redact.Mask, games map[int]*Game) (*Tournament, error) {
	public := mask.Tournament(*private)
	t := &Tournament{
		Settings: public.Settings, Entrants: public.Entrants, Created: public.Created, Finished: public.Finished,
		Full: isFull(private), Stage: public.Stage(),
	}
	if t.Stage == 0 {
		public.Sections = public.Current()
	}
	for _, s := range public.Sections {
		t.Sections = append(t.Sections, newSection(&s))
	}
	t.Heading = stamp.Of(t)
	for i, s := range private.Sections {
		lines := make([]Line, len(s.Games))
		for j, g := range s.Games {
			lines[j] = games[g.ID].Line()
		}
		slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(a.Round, b.Round) })
		t.Sections[i].Lines = lines
	}
	return t, t.rank()
}

func isFull(t *tournament.Tournament) bool {
	field := 0
	for _, e := range t.Entrants {
		if !e.Status.Left() {
			field++
		}
	}
	return t.Entries.Max > 0 && field >= t.Entries.Max
}

// ErrRearranged reports a change that calls for a new outline of the tournament.
var ErrRearranged = errors.New("a game is not where the outline has it")

// WithGames returns the outline after some of its games, given by number, have changed in place.
func (t *Tournament) WithGames(changed map[int]*Game) (*Tournament, error) {
	revised, placed := *t, 0
	revised.Sections = slices.Clone(t.Sections)
	for i := range revised.Sections {
		placed += revised.Sections[i].revise(changed)
	}
	if placed < len(changed) {
		return nil, ErrRearranged
	}
	return &revised, revised.rank()
}

// rank brings the standings and the champions up to date.
func (t *Tournament) rank() error {
	results := t.Heading
	for i := range t.Sections {
		if err := t.Sections[i].rank(); err != nil {
			return fmt.Errorf("%s: %w", t.ID, err)
		}
		results = results.With(t.Sections[i].Results)
	}
	if results == t.Results {
		return nil
	}
	t.Results = results
	return t.crown()
}

// crown names the champions. A tie that only a missing tie-break leaves standing is no shared title.
func (t *Tournament) crown() error {
	t.Champions = nil
	if t.Stage == 0 {
		return nil
	}
	champions, err := standings.Champions(t.WithResults())
	provisional := func(s Section) bool { return s.Stage == t.Stage && s.Caveat != "" }
	if len(champions) > 1 && slices.ContainsFunc(t.Sections, provisional) {
		return nil
	}
	for _, p := range champions {
		t.Champions = append(t.Champions, p.Handle)
	}
	return err
}

// Running reports whether the tournament has yet to be closed.
func (t *Tournament) Running() bool { return t.Finished.IsZero() }

// WithResults returns the tournament with games that have no moves or rulings.
func (t *Tournament) WithResults() *tournament.Tournament {
	whole := &tournament.Tournament{Settings: t.Settings, Entrants: t.Entrants, Created: t.Created, Finished: t.Finished}
	for i := range t.Sections {
		whole.Sections = append(whole.Sections, *t.Sections[i].WithResults())
	}
	return whole
}
