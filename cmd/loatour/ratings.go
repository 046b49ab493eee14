package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
)

func (a *app) ratingsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ratings",
		Short: "List the club's Glicko-2 ratings, or seed a tournament with them",
		Long: `List Glicko-2 ratings, worked out from the played games of every rated tournament, and the rated
friendly games. A tournament is one rating period, and so is a month of friendlies. Everybody starts at 1500.

Each variation, and each size of board, has ratings of its own. --seed uses those of the tournament's.`,
		Example: `  loatour ratings
  loatour ratings --variant gemma
  loatour ratings --seed -t email-2027`,
		Args: cobra.NoArgs,
	}
	format := tableFormatFlag(cmd)
	seed := cmd.Flags().Bool("seed", false, "give these ratings to the entrants of a tournament that is not yet paired")
	cmd.MarkFlagsMutuallyExclusive("seed", "format")
	rules := referee.DefaultRules()
	addVariationFlags(cmd, &rules, " whose ratings to list")
	cmd.MarkFlagsMutuallyExclusive("seed", "variant")
	cmd.MarkFlagsMutuallyExclusive("seed", "size")
	cmd.PreRunE = func(*cobra.Command, []string) error { return checkRuleFlags(rules) }
	cmd.RunE = a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
		if *seed {
			return a.seedRatings(ctx, c)
		}
		ratings, err := c.Ratings(ctx, rules)
		if err != nil {
			return err
		}
		if a.json {
			return a.printRatingsJSON(ratings)
		}
		if len(ratings) == 0 {
			a.notef("Nobody is rated yet, as no game has been played in this variation (%s). --variant and --size choose another.", rules.Title())
		}
		return export.Ratings(a.stdout, ratings, export.Format(*format))
	})
	return cmd
}

func (a *app) printRatingsJSON(ratings []standings.Rating) error {
	type period struct {
		Tournament string `json:"tournament"`
		Rating     int    `json:"rating"`
		Deviation  int    `json:"deviation"`
		Games      int    `json:"games"`
	}
	type row struct {
		Handle      string   `json:"handle"`
		Name        string   `json:"name"`
		Rating      int      `json:"rating"`
		Deviation   int      `json:"deviation"`
		Games       int      `json:"games"`
		Provisional bool     `json:"provisional"`
		History     []period `json:"history"`
	}
	rows := make([]row, len(ratings))
	for i, r := range ratings {
		rows[i] = row{
			Handle:      r.Player.Handle,
			Name:        r.Player.Name,
			Rating:      r.Rating,
			Deviation:   r.Deviation,
			Games:       r.Games,
			Provisional: r.Provisional,
		}
		for _, p := range r.History {
			rows[i].History = append(rows[i].History, period(p))
		}
	}
	return printJSON(a, rows)
}

func (a *app) seedRatings(ctx context.Context, c *club.Club) error {
	seeded, err := director.New(c).SeedRatings(ctx, a.tournamentID)
	if err != nil {
		return err
	}
	if a.json {
		type row struct {
			Handle string `json:"handle"`
			Rating int    `json:"rating"`
		}
		rows := make([]row, len(seeded))
		for i, e := range seeded {
			rows[i] = row{e.Handle, e.Rating}
		}
		return printJSON(a, rows)
	}
	for _, e := range seeded {
		a.printf("%s is now rated %d.", e.Handle, e.Rating)
	}
	a.printf("%s changed. Entrants without a club rating keep their own.\nNext: loatour pair", text.Count(len(seeded), "rating"))
	return nil
}
