package main

import (
	"context"
	"fmt"
	"math"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/computer"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

const maxConcurrency = 256

func (a *app) matchCommand() *cobra.Command {
	var conditions computer.Conditions
	var openings string
	cmd := &cobra.Command{
		Use:   "match",
		Short: "Play the open games between programs",
		Long: `Play a tournament's open games in which both entrants are programs, under its clock in minutes.
File each through the referee as it ends, and report the scores with their Elo intervals.

A program that crashes, hangs, makes an illegal move or never stops writing loses that game.
Ctrl-C keeps the games that are done. --memory and --threads are for each built-in engine.`,
		Example: `  loatour match
  loatour match --openings openings.txt --concurrency 2`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if err := checkEngineFlags(conditions.Engine); err != nil {
				return err
			}
			if conditions.AtOnce > maxConcurrency {
				return usagef("--concurrency must be from 1 to %d, not %d", maxConcurrency, conditions.AtOnce)
			}
			if conditions.AtOnce == 0 {
				conditions.AtOnce = max(runtime.GOMAXPROCS(0)/conditions.Engine.Threads, 1)
			}
			var list []byte
			if cmd.Flag("openings").Changed {
				if list, err = a.readFile(openings, maxFileSize); err != nil {
					return err
				}
			}
			return a.telling(func(ctx context.Context, c *club.Club, _ []string) error {
				m, err := computer.FindMatch(ctx, c, a.tournamentID)
				if err == nil && openings != "" {
					conditions.Openings, err = intake.Openings(openings, list, m.Tournament.Rules)
				}
				if err != nil {
					return err
				}
				return a.match(ctx, c, m, conditions)
			})(cmd, args)
		},
	}
	cmd.Flags().StringVar(&openings, "openings", "", "start the games from the lines of a `FILE`, each played with both colours")
	positiveVar(cmd, &conditions.AtOnce, "concurrency", "play N games at once (default one for each core)")
	addEngineFlags(cmd, &conditions.Engine)
	return cmd
}

func (a *app) match(ctx context.Context, c *club.Club, m *computer.Match, conditions computer.Conditions) error {
	if open := len(m.Open()); open == 0 {
		a.notef("note: no game between programs is open")
	} else if !a.json {
		a.printf("Playing %s, %d at a time, with %s.", text.Count(open, "game"), min(conditions.AtOnce, open), m.Clock())
	}
	var failed error
	conditions.Report = func(g *play.Game, refusal error) {
		switch {
		case refusal != nil:
			a.noteRefusal(withHints(refusal))
			failed = errReported
		case a.json:
		case g.Ruling() != nil && g.Ruling().Authority == tournament.ByClock:
			a.printf("%s. %s.", describeGame(g), g.Ruling().Note)
		default:
			a.printf("%s.", describeGame(g))
		}
	}
	if err := m.Play(ctx, conditions); err != nil {
		return err
	}
	if err := a.reportScores(ctx, c, m.Tournament.ID); err != nil {
		return err
	}
	return failed
}

type scoreRow struct {
	Handle string  `json:"handle"`
	Games  int     `json:"games"`
	Wins   int     `json:"wins"`
	Draws  int     `json:"draws"`
	Losses int     `json:"losses"`
	Points float64 `json:"points"`
	// Each is null if it is infinite, as after a clean sweep.
	Elo     *int `json:"elo"`
	EloLow  *int `json:"elo_low"`
	EloHigh *int `json:"elo_high"`
}

func newScoreRow(s computer.Score) scoreRow {
	finite := func(elo float64) *int {
		if math.IsInf(elo, 0) {
			return nil
		}
		return new(int(math.Round(elo)))
	}
	estimate, low, high := s.Elo()
	return scoreRow{s.Handle, s.Games(), s.Wins, s.Draws, s.Losses, s.Points(), finite(estimate), finite(low), finite(high)}
}

func (a *app) reportScores(ctx context.Context, c *club.Club, tournamentID string) error {
	m, err := computer.FindMatch(ctx, c, tournamentID)
	if err != nil {
		return err
	}
	scores := m.Scores()
	if a.json {
		return printJSON(a, mapped(scores, newScoreRow))
	}
	if len(scores) > 0 {
		a.printf("")
		if err := scoreTable(scores).Write(a.stdout, table.Text); err != nil {
			return err
		}
	}
	items, err := director.New(c).Status(ctx, tournamentID)
	if err == nil {
		a.printNext(a.nextStep(ctx, c, tournamentID, commandFor(items[0].Next)))
	}
	return err
}

func scoreTable(scores []computer.Score) *table.Table {
	t := &table.Table{Columns: []table.Column{
		{Header: "Program"}, {Header: "Won", Right: true}, {Header: "Drawn", Right: true}, {Header: "Lost", Right: true},
		{Header: "Score", Right: true}, {Header: "Elo against the others"},
	}}
	for _, s := range scores {
		t.Add(s.Handle, fmt.Sprint(s.Wins), fmt.Sprint(s.Draws), fmt.Sprint(s.Losses), fmt.Sprintf("%.1f%%", 100*s.Share()), s.EloText())
	}
	return t
}
