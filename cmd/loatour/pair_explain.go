package main

import (
	"context"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

type explanationRow struct {
	Section    *string           `json:"section"`
	Handle     string            `json:"handle"`
	Points     tournament.Points `json:"points"`
	Preference *string           `json:"preference"`
	Float      *string           `json:"float"`
	Text       string            `json:"text"`
}

func explanationRows(section string, notes []pairing.Note) []explanationRow {
	return mapped(notes, func(n pairing.Note) explanationRow {
		return explanationRow{
			Section:    orNull(section),
			Handle:     n.Player,
			Points:     n.Points,
			Preference: orNull(n.Preference),
			Float:      orNull(n.Float),
			Text:       n.Text,
		}
	})
}

func (a *app) explainPast(ctx context.Context, c *club.Club, section string, round int, explain bool) error {
	if !explain {
		return usagef("--round goes with --explain: rounds are paired in order")
	}
	notes, err := director.New(c).Explain(ctx, a.tournamentID, section, round)
	if err != nil {
		return err
	}
	if a.json {
		return printJSON(a, explanationRows(section, notes))
	}
	a.printf("Why round %d was paired as it was", round)
	a.printExplanation(explanationRows(section, notes))
	return nil
}

func (a *app) printExplanation(notes []explanationRow) {
	for _, note := range notes {
		a.printf("\n%s", wrap(note.Text))
	}
}
