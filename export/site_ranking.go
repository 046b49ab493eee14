package export

import (
	"errors"
	"fmt"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// rankable readies the public copy of a tournament, so that a tie-break that it cannot use holds
// back neither its own results nor the rest of the site.
func rankable(t *tournament.Tournament) pages.Tournament {
	shown := pages.Tournament{Tournament: t, Shown: t.Sections}
	if len(t.Sections) == 0 {
		shown.Shown = t.Current()
	}
	for i := range shown.Shown {
		shown.Caveats = append(shown.Caveats, dropUnusableTiebreaks(&shown.Shown[i]))
	}
	return shown
}

// dropUnusableTiebreaks cuts the list at the first tie-break that fails, since a later one may not
// decide in its place. It returns what to tell the reader, if anything.
func dropUnusableTiebreaks(s *tournament.Section) (caveat string) {
	for n := len(s.Format.Tiebreaks); n > 0; n-- {
		_, err := standings.Rank(s)
		if err == nil {
			break
		}
		cause := err.Error()
		if p, ok := errors.AsType[*problem.Error](err); ok {
			cause = p.Message // the hint is for the director
		}
		caveat = fmt.Sprintf("The order is provisional: %s. Players who are level before that tie-break share a rank for now.", cause)
		s.Format.Tiebreaks = s.Format.Tiebreaks[:n-1]
	}
	return caveat
}
