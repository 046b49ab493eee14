package rating_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/internal/rating"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func on(month time.Month, day int) time.Time {
	return time.Date(2026, month, day, 12, 0, 0, 0, time.UTC)
}

func game(result referee.Result, at time.Time) tournament.Game {
	return tournament.Game{Black: "alder", White: "birch", Outcome: tournament.NewOutcome(result, referee.ByResignation), Updated: at}
}

func event(id string, variant referee.Variant, created time.Time) *tournament.Tournament {
	t := &tournament.Tournament{Settings: tournament.DefaultSettings(), Created: created}
	t.ID, t.Rules.Variant = id, variant
	t.Sections = []tournament.Section{{Games: []tournament.Game{game(referee.BlackWins, created)}}}
	return t
}

func TestPeriodsAreKeptByVariationAndInOrderOfTime(t *testing.T) {
	standard, gemma, quick := referee.DefaultRules(), referee.DefaultRules(), referee.DefaultRules()
	gemma.Variant, quick.Variant = referee.Gemma, referee.Quick
	lists := rating.Lists([]*tournament.Tournament{
		event("gems", referee.Gemma, on(time.January, 1)),
		event("spring", referee.Standard, on(time.March, 20)),
		event("summer", referee.Standard, on(time.June, 1)),
	}, []rating.Friendly{
		{game(referee.Draw, on(time.July, 1)), standard},
		{game(referee.Draw, on(time.March, 1)), standard},
		{game(referee.Draw, on(time.March, 31)), standard},
		{game(referee.Draw, on(time.February, 1)), standard},
		{game(referee.Draw, on(time.March, 2)), gemma},
		{game(referee.Unfinished, on(time.March, 2)), quick},
	})

	var got [][]any
	for _, list := range lists {
		for _, period := range list.Ratings[0].History {
			got = append(got, []any{list.Variation, period.Tournament, period.Games})
		}
	}
	want := [][]any{
		{"Standard", "friendlies of 2026-02", 1},
		{"Standard", "spring", 1},
		{"Standard", "friendlies of 2026-03", 2},
		{"Standard", "summer", 1},
		{"Standard", "friendlies of 2026-07", 1},
		{"Gemma", "gems", 1},
		{"Gemma", "friendlies of 2026-03", 1},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the leader's periods (-want +got):\n%s", diff)
	}
}
