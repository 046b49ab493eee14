package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/director"
)

func (v *visit) needPlayer() error {
	if v.Handle != "" {
		return nil
	}
	return problem.New(`no player is registered at this address. Write from your registered one or, to join, write "enter" and your name`)
}

var gameInSubject = text.Pattern(`(?i)\bgame ?#?(\d{1,9})\b`)

// gameInHand returns the game of the letter answered, or else the one in the subject, or 0.
func (v *visit) gameInHand() int {
	if m := gameInSubject().FindStringSubmatch(v.message.Subject); m != nil && v.letter.Game == 0 {
		return number(m[1])
	}
	return v.letter.Game
}

// chooseGame fills in a command's game: the one named, or the one in hand, or the sender's only
// open one.
func (v *visit) chooseGame(c *command) (*director.LiveGame, error) {
	if c.game = cmp.Or(c.game, v.gameInHand()); c.game == 0 {
		open, err := v.post.GamesOf(v.Handle, true)
		switch {
		case err != nil:
			return nil, err
		case len(open) == 0:
			return nil, problem.New("you have no open game")
		case len(open) > 1:
			example := *c
			example.game = open[0]
			return nil, problem.New("you have games %s. Which do you mean? Reply to our message about it, or give its number, as in %q", numbers(open), example)
		}
		c.game = open[0]
	}
	if err := v.once(c); err != nil {
		return nil, err
	}
	return v.d.Live(v.ctx, c.game)
}

func numbers(ids []int) string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = strconv.Itoa(id)
	}
	return text.List(words, "and")
}

// ownGame is like chooseGame for a command that only the game's players may give. A deadline
// that fell before the message came is enforced first.
func (v *visit) ownGame(c *command) (*director.LiveGame, error) {
	if err := v.needPlayer(); err != nil {
		return nil, err
	}
	g, err := v.chooseGame(c)
	switch {
	case err != nil:
		return nil, err
	case !g.Has(v.Handle):
		return nil, problem.New("you do not play in game %d", g.ID)
	case !v.proven || !g.Due(v.at):
		return g, nil
	}
	if err := v.d.As(author, v.at).Enforce(v.ctx, g.ID); err != nil {
		return nil, err
	}
	return v.d.Live(v.ctx, g.ID)
}

// stale reports whether the sender had an older position before them than the game's.
func (v *visit) stale(g *director.LiveGame) bool {
	if v.letter.Game == g.ID {
		return v.letter.Version != g.Version
	}
	return g.Version > 0 && v.at.Before(g.Updated)
}

// checkCorrections refuses what was written before the sender could know of the director's last
// correction. A resignation may cross with a move, but not with a takeback or a reopening.
func (v *visit) checkCorrections(g *director.LiveGame) error {
	first := g.Restart()
	if first == nil || !v.at.Before(first.Created) && (v.letter.Game != g.ID || v.letter.ID >= first.ID) {
		return nil
	}
	return problem.New("your message answers game %d as it was before the director's correction. If you still mean it, reply to this message", g.ID)
}

func errStale(g *director.LiveGame) error {
	return problem.New("your message answers an older position of game %d. The present one is below: reply to this message instead", g.ID)
}

// ownTournaments returns the running tournaments that the sender takes part in.
func (v *visit) ownTournaments() ([]director.Heading, error) {
	entries, err := v.post.Entries(v.Handle)
	return slices.DeleteFunc(slices.Clone(v.tournaments), func(t director.Heading) bool {
		status, entered := entries[t.ID]
		return !t.Running() || !entered || status.Left()
	}), err
}

// chooseTournament fills in a command's tournament from some candidates: the one named, or else
// the only one. It returns nil if none fits.
func (v *visit) chooseTournament(c *command, candidates []director.Heading) (*director.Heading, error) {
	if i := slices.IndexFunc(candidates, func(t director.Heading) bool { return strings.EqualFold(t.ID, c.tournament) }); i >= 0 {
		candidates = candidates[i : i+1]
	} else if c.tournament != "" {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(t director.Heading) bool { return !strings.EqualFold(t.Name, c.tournament) })
	}
	if len(candidates) == 1 {
		c.tournament = candidates[0].ID
		return &candidates[0], v.once(c)
	}
	if err := v.once(c); err != nil || len(candidates) == 0 {
		return nil, err
	}
	v.askWhich(*c, candidates)
	return nil, errAsked
}

// errAsked stops a command that waits for the sender to name its tournament.
var errAsked = errors.New("asked")

func (v *visit) askWhich(c command, candidates []director.Heading) {
	c.tournament = ""
	d := v.hold(c, "Which tournament?")
	question := fmt.Sprintf("A message in your name says %q, but which tournament do you mean? "+
		"Nothing has changed yet. Reply with its name alone, or with the whole command:", c)
	var choices []string
	for _, t := range candidates {
		c.tournament = t.ID
		choices = append(choices, fmt.Sprintf(`  for %s, write "%s"`, t.Name, c))
	}
	d.add(question, strings.Join(choices, "\n"))
}

// ownTournament is like chooseTournament among those that the sender takes part in.
func (v *visit) ownTournament(c *command) (*director.Heading, error) {
	if err := v.needPlayer(); err != nil {
		return nil, err
	}
	own, err := v.ownTournaments()
	if err != nil {
		return nil, err
	}
	// A letter about a game says which tournament is meant. One about a tournament that the sender
	// has left does too, so that a second "withdraw" reaches no other.
	if v.letter.Game != 0 || !slices.ContainsFunc(own, func(t director.Heading) bool { return t.ID == v.letter.Tournament }) {
		c.tournament = cmp.Or(c.tournament, v.letter.Tournament)
	}
	t, err := v.chooseTournament(c, own)
	if t == nil && err == nil {
		err = problem.New("you are not taking part in %s", cmp.Or(c.tournament, "any running tournament"))
	}
	return t, err
}
