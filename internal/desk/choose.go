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
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

func (in *incoming) needPlayer() error {
	if in.Handle != "" {
		return nil
	}
	return problem.New(`no player is registered at this address. Write from your registered one or, to join, write "enter" or "join" and your name`)
}

var gameInSubject = text.Pattern(`(?i)\bgame ?#?(\d{1,9})\b`)

// gameInHand returns the game of the letter answered, or else the one in the subject, or 0.
func (in *incoming) gameInHand() int {
	if m := gameInSubject().FindStringSubmatch(in.message.Subject); m != nil && in.letter.Game == 0 {
		return number(m[1])
	}
	return in.letter.Game
}

// chooseGame fills in a command's game: the one named, or the one in hand, or the sender's only
// open one.
func (in *incoming) chooseGame(c *command) (*play.Game, error) {
	if c.game = cmp.Or(c.game, in.gameInHand()); c.game == 0 {
		if in.puzzleInHand() != "" {
			return nil, problem.New("that is a reply to a puzzle. Send a move to see its solution or, if you mean a game, give its number")
		}
		open, err := in.club.GamesOf(in.ctx, in.Handle, true)
		switch {
		case err != nil:
			return nil, err
		case len(open) == 0:
			return nil, problem.New("you have no open game")
		case len(open) > 1:
			example := *c
			example.game = open[0].ID
			return nil, problem.New("you have games %s. Which do you mean? Reply to our message about it, or give its number, as in %q", numbers(open), example)
		}
		c.game = open[0].ID
	}
	if err := in.once(c); err != nil {
		return nil, err
	}
	g, err := in.club.Game(in.ctx, c.game)
	if err != nil {
		return nil, err
	}
	return g, g.CheckWhole()
}

func numbers(games []*play.Game) string {
	words := make([]string, len(games))
	for i, g := range games {
		words[i] = strconv.Itoa(g.ID)
	}
	return text.List(words, "and")
}

// gameToActIn is like chooseGame for a command that only a member can give.
func (in *incoming) gameToActIn(c *command) (*play.Game, error) {
	if err := in.needPlayer(); err != nil {
		return nil, err
	}
	return in.chooseGame(c)
}

// player returns the sender as the use cases know them, with the position that their message answers.
func (in *incoming) player(club *club.Club, c *command) games.Player {
	p := games.As(club, in.Handle).Saying(c.words)
	if c.game != 0 && in.letter.Game == c.game {
		return p.Seeing(in.letter.View)
	}
	return p
}

// chooseTournament fills in a command's tournament from some candidates: the one named, or else
// the only one. It returns nil if none fits.
func (in *incoming) chooseTournament(c *command, candidates []tournament.Tournament) (*tournament.Tournament, error) {
	if i := slices.IndexFunc(candidates, func(t tournament.Tournament) bool { return strings.EqualFold(t.ID, c.tournament) }); i >= 0 {
		candidates = candidates[i : i+1]
	} else if c.tournament != "" {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(t tournament.Tournament) bool { return !strings.EqualFold(t.Name, c.tournament) })
	}
	if len(candidates) == 1 {
		c.tournament = candidates[0].ID
		return &candidates[0], in.once(c)
	}
	if err := in.once(c); err != nil || len(candidates) == 0 {
		return nil, err
	}
	in.askWhich(*c, candidates)
	return nil, errAsked
}

// errAsked stops a command that waits for the sender to name its tournament.
var errAsked = errors.New("asked")

func (in *incoming) askWhich(c command, candidates []tournament.Tournament) {
	c.tournament = ""
	d := in.hold(c, "Which tournament?")
	question := fmt.Sprintf("A message in your name says %q, but which tournament do you mean? "+
		"Nothing has changed yet. Reply with its name alone, or with the whole command:", c)
	var choices letter.List
	for _, t := range candidates {
		c.tournament = t.ID
		choices.Items = append(choices.Items, fmt.Sprintf(`for %s, write "%s"`, t.Name, c))
	}
	d.add(question).show(choices)
}

// ownTournament is like chooseTournament among those that the sender takes part in.
func (in *incoming) ownTournament(c *command) (*tournament.Tournament, error) {
	if err := in.needPlayer(); err != nil {
		return nil, err
	}
	own, err := members.TournamentsOf(in.ctx, in.club, in.Handle)
	if err != nil {
		return nil, err
	}
	// A letter about a game says which tournament is meant. One about a tournament that the sender
	// has left does too, so that a second "withdraw" reaches no other.
	if in.letter.Game != 0 || !slices.ContainsFunc(own, func(t tournament.Tournament) bool { return t.ID == in.letter.Tournament }) {
		c.tournament = cmp.Or(c.tournament, in.letter.Tournament)
	}
	t, err := in.chooseTournament(c, own)
	if t == nil && err == nil {
		err = problem.New("you are not taking part in %s", cmp.Or(c.tournament, "any running tournament"))
	}
	return t, err
}
