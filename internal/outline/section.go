package outline

import (
	"errors"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Section is a section in outline, with its standings. It repeats the fields of a
// [tournament.Section], whose games package gob cannot keep.
type Section struct {
	Name         string
	Stage, Index int
	Format       tournament.Format // with only the tie-breaks that it can use
	Players      []tournament.Player
	Paired       int // rounds
	Planned      int // rounds
	Byes         []tournament.Bye
	Forbidden    []tournament.Forbidden

	Lines  []Line          // by round and board
	Rows   []standings.Row // by rank
	Caveat string          // why the order is provisional, if it is

	Heading stamp.Stamp // of everything but the games
	Results stamp.Stamp // of that and the games' results
}

func newSection(s *tournament.Section) Section {
	return Section{
		Name: s.Name, Stage: s.Stage, Index: s.Index, Format: s.Format, Players: s.Players, Paired: s.Paired, Planned: s.Rounds(),
		Byes: s.Byes, Forbidden: s.Forbidden, Heading: stamp.Of(s),
	}
}

// WithResults returns the section with games that have no moves or rulings.
func (s *Section) WithResults() *tournament.Section {
	whole := tournament.Section{
		Name: s.Name, Stage: s.Stage, Index: s.Index, Format: s.Format, Players: s.Players, Paired: s.Paired,
		Games: make([]tournament.Game, len(s.Lines)), Byes: s.Byes, Forbidden: s.Forbidden,
	}
	for i := range s.Lines {
		whole.Games[i] = s.Lines[i].result()
	}
	return &whole
}

// revise takes the changed games that are its own and still paired as they were, and counts them.
func (s *Section) revise(changed map[int]*Game) (taken int) {
	for i := range s.Lines {
		l := &s.Lines[i]
		if g := changed[l.ID]; g != nil && g.Round == l.Round && g.Board == l.Board && g.Black == l.Black && g.White == l.White {
			if taken++; taken == 1 {
				s.Lines = slices.Clone(s.Lines) // the last outline may still be in use
			}
			s.Lines[i] = g.Line()
		}
	}
	return taken
}

// rank brings the rows up to date. A tie-break that cannot be used holds back neither the
// section's results nor the rest of the site: it is dropped, and so are those after it, which may
// not decide in its place.
func (s *Section) rank() (err error) {
	results := s.Heading
	for i := range s.Lines {
		results = results.With(s.Lines[i].Result)
	}
	if results == s.Results {
		return nil
	}
	s.Results = results
	for {
		s.Rows, err = standings.Rank(s.WithResults())
		if err == nil || len(s.Format.Tiebreaks) == 0 {
			return err
		}
		s.Caveat, s.Format.Tiebreaks = caveat(err), s.Format.Tiebreaks[:len(s.Format.Tiebreaks)-1]
	}
}

func caveat(unusable error) string {
	cause := unusable.Error()
	if p, ok := errors.AsType[*problem.Error](unusable); ok {
		cause = p.Message // the hint is for the director
	}
	return fmt.Sprintf("The order is provisional: %s. Players who are level before that tie-break share a rank for now.", cause)
}
