package main

import (
	"cmp"
	"context"
	"strings"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/computer"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
)

// startFriendly starts a game between two members, or between one and the computer. A member whose
// handle is "computer" is meant unless a level is given.
func startFriendly(ctx context.Context, c *club.Club, names []string, level engine.Level, terms play.Terms) (*play.Game, error) {
	namesake, err := c.Player(ctx, games.Computer)
	if err != nil {
		return nil, err
	}
	for _, side := range []referee.Side{referee.Black, referee.White} {
		if !strings.EqualFold(names[side.Opponent()], games.Computer) || namesake.Handle != "" && level == 0 {
			continue
		}
		g, err := games.OnBehalfOf(c, names[side]).ChallengeComputer(ctx, cmp.Or(level, engine.DefaultLevel), &side, terms)
		if err != nil {
			return nil, err
		}
		g, _, err = withComputersReply(ctx, c, g)
		return g, err
	}
	if level != 0 {
		return nil, usagef("--level is for a game against the computer: name one of the players %q", games.Computer)
	}
	return director.New(c).StartFriendly(ctx, names[referee.Black], names[referee.White], terms)
}

// withComputersReply has any program that is to move do so. It returns the game as it then stands,
// and a line about each move that was added.
func withComputersReply(ctx context.Context, c *club.Club, g *play.Game) (_ *play.Game, replies []string, err error) {
	if n, err := computer.NewOpponent(c).Answer(ctx, g.ID); n == 0 || err != nil {
		return g, nil, err
	}
	after, err := c.Game(ctx, g.ID)
	if err != nil {
		return nil, nil, err
	}
	for ply := len(g.Moves); ply < len(after.Moves); ply++ {
		replies = append(replies, after.Player(after.Board.PositionAt(ply).Turn())+" played "+after.Moves[ply].String())
	}
	return after, replies, nil
}
