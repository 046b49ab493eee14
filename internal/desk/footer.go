package desk

import (
	"fmt"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/tournament"
)

// addFooter ends a player's letter with how to reach the director, and with its token.
func (b *batch) addFooter(d *draft, l *post.Letter) error {
	if d.kind == post.Alert {
		return nil
	}
	const how = `To reach the director, begin a reply with "director".`
	footer := letter.Footer{how, tokenLabel + l.Token}
	director, err := b.directorOf(l.Tournament)
	if named := director.String(); named != "" {
		footer[0] = fmt.Sprintf("Director: %s\n%s", named, how)
	}
	d.show(footer)
	return err
}

// directorOf returns a tournament's director as the site names them. The address in the club's
// settings is private, and is in no letter.
func (b *batch) directorOf(tournamentID string) (tournament.Director, error) {
	if tournamentID == "" {
		return tournament.Director{}, nil
	}
	t, err := b.club.Heading(b.ctx, tournamentID)
	switch {
	case problem.Is(err): // it has been discarded
		return tournament.Director{}, nil
	case err != nil:
		return tournament.Director{}, err
	}
	return t.Director, nil
}
