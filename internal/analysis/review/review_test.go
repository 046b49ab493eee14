package review

import (
	"bytes"
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// The shortest game, from Mark Winands' thesis, less Black's winning e1-e5.
const almostWon = "d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1"

func gameOf(t *testing.T, moves string) *referee.Game {
	t.Helper()
	g := referee.DefaultRules().NewGame()
	for word := range strings.FieldsSeq(moves) {
		if m, _ := referee.ParseMove(word); g.Play(m) != nil {
			t.Fatalf("%s is illegal", word)
		}
	}
	return g
}

func reviewOf(t *testing.T, g *referee.Game) *study.Review {
	t.Helper()
	r, err := NewJudge(g.Rules(), 2000).Game(t.Context(), g, func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAGameThatStopsShowsTheComingWin(t *testing.T) {
	g := gameOf(t, almostWon)
	r := reviewOf(t, g)
	if last := r.At(8); last.String() != "Black wins in 1" || len(r.Finish) != 1 {
		t.Fatalf("got %s by %v", last, r.Finish)
	}
	if gameOf(t, almostWon+" "+r.Finish[0]).Verdict().Result != referee.BlackWins {
		t.Errorf("%v does not win", r.Finish)
	}
	if r.TurningPoint == 0 || r.At(r.TurningPoint).Chance(referee.Black) <= r.At(r.TurningPoint-1).Chance(referee.Black) {
		t.Errorf("the turning point is ply %d", r.TurningPoint)
	}
	if !reflect.DeepEqual(r, reviewOf(t, g)) {
		t.Error("a second review differs")
	}
}

func TestAMissedWinIsMarked(t *testing.T) {
	last := reviewOf(t, gameOf(t, almostWon+" b8-b7")).Moves[8]
	if last.Mark == "" || gameOf(t, almostWon+" "+last.Better).Verdict().Result != referee.BlackWins {
		t.Errorf("got %+v", last)
	}
}

func TestMarks(t *testing.T) {
	win := func(moves int) study.Estimate { return study.Estimate{Result: referee.WhiteWins, WinIn: moves} }
	ahead := func(score int) study.Estimate { return study.Estimate{Score: -score} }
	for _, c := range []struct {
		before, after study.Estimate
		want          study.Mark
	}{
		{ahead(0), ahead(-30), ""},
		{ahead(0), ahead(-80), study.Inaccuracy},
		{ahead(0), ahead(-180), study.Mistake},
		{ahead(200), ahead(-200), study.Blunder},
		{ahead(-900), study.Estimate{Result: referee.BlackWins, WinIn: 3}, ""},
		{win(3), ahead(900), study.MissedWin},
		{win(12), ahead(900), ""},
		{win(12), ahead(0), study.MissedWin},
		{win(1), win(2), study.Inaccuracy},
		{win(2), win(1), ""},
	} {
		if got := mark(referee.White, c.before, c.after); got != c.want {
			t.Errorf("from %s to %s: got %q, want %q", c.before, c.after, got, c.want)
		}
	}
}

func TestChoicesPutTheWinFirst(t *testing.T) {
	g := gameOf(t, almostWon)
	choices, err := NewJudge(g.Rules(), 200).Choices(t.Context(), g, func(int, int) {})
	if err != nil || len(choices) != len(g.Position().LegalMoves()) {
		t.Fatal(len(choices), err)
	}
	if first, last := choices[0], choices[len(choices)-1]; first.After.String() != "Black won" || first.Mark != "" || last.Better != first.Played {
		t.Errorf("got %+v first, and %+v last", first, last)
	}
}

func TestAnnotatedPGNReadsBackTheSame(t *testing.T) {
	g := gameOf(t, almostWon)
	for _, verdict := range []referee.Verdict{g.Verdict(), {Result: referee.WhiteWins, Reason: referee.ByTime, Plies: 8}} {
		var pgn bytes.Buffer
		if err := record.WritePGN(&pgn, Annotate(record.Sheet{Moves: g.Moves(), Verdict: verdict}, reviewOf(t, g))); err != nil {
			t.Fatal(err)
		}
		j, err := record.Read("annotated.pgn", pgn.Bytes())[0].Judge(g.Rules())
		if err != nil || j.Verdict != verdict || !slices.Equal(j.Moves, g.Moves()) || len(j.Notes) > 0 || !strings.Contains(pgn.String(), "was better") {
			t.Errorf("%s\nreads as %+v, %v", &pgn, j, err)
		}
	}
}

func TestAnInterruptedReviewIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := NewJudge(referee.DefaultRules(), 200).Game(ctx, gameOf(t, almostWon), func(int, int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
