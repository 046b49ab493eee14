package main

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/selfplay"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// build plays every event through the real use cases, and returns the game that it leaves open.
func (p plan) build(ctx context.Context, dir string) (open tournament.Game, err error) {
	c := &season{unplayed: p.shape == "unplayed", rng: rand.New(rand.NewPCG(1, 2)), today: time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)}
	events, err := p.events(c.rng)
	if err != nil {
		return open, err
	}
	db, err := club.Create(ctx, filepath.Join(dir, "loatour.db"), func() time.Time { return c.today })
	if err != nil {
		return open, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	for i, settings := range events {
		err := db.Atomically(ctx, func(db *club.Club) (err error) {
			c.Director = director.New(db)
			if open, err = c.playAllButOne(ctx, settings); err != nil || i == len(events)-1 {
				return err
			}
			if err := c.play(ctx, open); err != nil {
				return err
			}
			_, err = c.Finish(ctx, "", false)
			return err
		})
		if err != nil {
			return open, err
		}
	}
	byNumber := c.sheet(open)
	byNames := byNumber
	byNames.Game = 0
	return open, errors.Join(
		os.WriteFile(filepath.Join(dir, "by-number.pgn"), pgn(byNumber), 0o666),
		os.WriteFile(filepath.Join(dir, "by-names.pgn"), pgn(byNames), 0o666))
}

// season is a director with a calendar and lots of its own.
type season struct {
	*director.Director
	rng      *rand.Rand
	today    time.Time
	unplayed bool // its games are only paired
}

// playAllButOne runs an event up to its last game, which it returns.
func (c *season) playAllButOne(ctx context.Context, settings string) (last tournament.Game, err error) {
	event, err := intake.Settings("event.yaml", []byte(settings))
	if err != nil {
		return last, err
	}
	if _, err := c.Init(ctx, "event.yaml", event); err != nil {
		return last, err
	}
	for roundsLeft := max(event.Settings.Rounds, 1); roundsLeft > 0; roundsLeft-- {
		paired, err := c.Pair(ctx, director.PairRequest{})
		if err != nil {
			return last, err
		}
		var games []tournament.Game
		for _, p := range paired {
			games = append(games, p.Games...)
		}
		if roundsLeft == 1 {
			games, last = games[:len(games)-1], games[len(games)-1]
		}
		if c.unplayed {
			break
		}
		c.today = c.today.AddDate(0, 0, 7)
		for _, g := range games {
			if err := c.play(ctx, g); err != nil {
				return last, err
			}
		}
	}
	return last, nil
}

func (c *season) play(ctx context.Context, g tournament.Game) error {
	_, err := c.Submit(ctx, director.Submission{Record: &record.Read("game.pgn", pgn(c.sheet(g)))[0]})
	return err
}

// sheet makes up a game. One in four is resigned, so that there are rulings too.
func (c *season) sheet(g tournament.Game) record.Sheet {
	rules := referee.DefaultRules()
	played := selfplay.Play(c.rng, rules, [2]float64{c.rng.Float64(), c.rng.Float64()})
	s := record.Sheet{
		Event: "Generated game", Game: g.ID, Black: g.Black, White: g.White, Rules: rules, Moves: played.Moves(), Verdict: played.Verdict(),
	}
	if c.rng.IntN(4) == 0 {
		s.Moves, s.Verdict.Reason = s.Moves[:len(s.Moves)-2], referee.ByResignation
	}
	return s
}

func pgn(s record.Sheet) []byte {
	var b bytes.Buffer
	_ = record.WritePGN(&b, s) // a buffer takes everything
	return b.Bytes()
}
