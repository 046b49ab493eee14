package browser

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

func ask[T any](t *testing.T, a *Answerer, question string, r request) T {
	t.Helper()
	r.Question = question
	encoded, _ := json.Marshal(r)
	var reply struct {
		Answer T
		Error  string
	}
	if err := json.Unmarshal(a.Answer(encoded), &reply); err != nil || reply.Error != "" {
		t.Fatalf("%s: %v %s", encoded, err, reply.Error)
	}
	return reply.Answer
}

func newGame(variant referee.Variant, size int) request {
	rules := referee.DefaultRules()
	rules.Variant, rules.Size = variant, size
	return request{Rules: rules, Start: rules.Start().FEN(), Level: 1, Black: "Visitor", White: "Computer, level 1"}
}

func TestAGameOfEachVariationIsPlayedAndReadsBack(t *testing.T) {
	games := []request{newGame(referee.Standard, 6), newGame(referee.Standard, 12), newGame(referee.Standard, 0)}
	games[2].Start, games[2].Resigner = "1LL5/l7/8/3L3l/8/l7/8/4L2L b - - 0 1", "white"
	for _, variant := range referee.Variants() {
		games = append(games, newGame(variant, 0))
	}
	var a Answerer
	for _, g := range games {
		shown := ask[scene.Scene](t, &a, "scene", g)
		for shown.Result == "" && !shown.Repeated && len(g.Moves) < 60 && (g.Resigner == "" || len(g.Moves) < 2) {
			move := ask[string](t, &a, "move", g)
			if !slices.Contains(shown.Legal, move) {
				t.Fatalf("%s: %s is not among %v", g.Rules.Title(), move, shown.Legal)
			}
			g.Moves = append(g.Moves, move)
			shown = ask[scene.Scene](t, &a, "scene", g)
		}

		pgn := ask[string](t, &a, "record", g)
		judged, err := record.Read("game.pgn", []byte(pgn))[0].Judge(g.Rules)
		played, _ := g.replay()
		want, _ := g.ending(played)
		if err != nil || !slices.Equal(judged.Moves, played.Moves()) || judged.Verdict.Result != want {
			t.Errorf("%s\nreads back as %+v, %v", pgn, judged.Verdict, err)
		}
	}
}

func TestARepetitionIsADraw(t *testing.T) {
	g := newGame(referee.Standard, 0)
	g.Moves = strings.Fields(strings.Repeat("b1-b3 h2-f2 b3-b1 f2-h2 ", 2))
	var a Answerer
	if !ask[scene.Scene](t, &a, "scene", g).Repeated {
		t.Error("the scene shows no repetition")
	}
	judged, err := record.Read("game.pgn", []byte(ask[string](t, &a, "record", g)))[0].Judge(g.Rules)
	if err != nil || judged.Verdict.Result != referee.Draw {
		t.Errorf("the record reads back as %+v, %v", judged.Verdict, err)
	}
}

// A page's address can bring any of these.
func TestABadRequestIsExplained(t *testing.T) {
	for want, spoil := range map[string]func(*request){
		"variant must be":    func(r *request) { r.Rules.Variant = "chess" },
		"ranks":              func(r *request) { r.Start = "8/8 w" },
		"is not a move":      func(r *request) { r.Moves = []string{"e4"} },
		"is illegal":         func(r *request) { r.Moves = []string{"b1-b4"} },
		"there is no level ": func(r *request) { r.Level = 9 },
	} {
		r := newGame(referee.Standard, 0)
		r.Question = "move"
		spoil(&r)
		encoded, _ := json.Marshal(r)
		if got := string(new(Answerer).Answer(encoded)); !strings.HasPrefix(got, `{"error":`) || !strings.Contains(got, want) {
			t.Errorf("got %s, want an error with %q", got, want)
		}
	}
}
