package api

import (
	"net/http"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/route"
)

func wantCallersFault(t *testing.T, err error) {
	t.Helper()
	if refusal := route.Explain(err); refusal.Status >= http.StatusInternalServerError {
		t.Fatalf("the server takes the blame for: %v", err)
	}
}

func FuzzWish(f *testing.F) {
	f.Add(`{"minutes": 5, "increment_seconds": 3, "colour": "white", "rated": true}`)
	f.Add(`{"days": 3, "variant": "gemma", "size": 10}`)
	f.Add(`{"minutes": -1, "variant": "Black Hole", "size": 2147483647}`)
	f.Fuzz(func(t *testing.T, body string) {
		fields, err := input.JSON([]byte(body))
		if err != nil {
			return
		}
		w, err := readWish(fields)
		if err != nil {
			wantCallersFault(t, err)
			return
		}
		if clock := w.terms.Clock; (clock.Minutes > 0) == (clock.DaysPerMove > 0) || w.terms.Rules.NewGame().Position().LegalMoves() == nil {
			t.Errorf("no game can be played on the terms %+v", w.terms)
		}
	})
}

func FuzzLine(f *testing.F) {
	f.Add("h5-g4 b1xb4 pass")
	f.Add(strings.Repeat("a1-a2 ", play.MaxPlanPlies+1))
	f.Fuzz(func(t *testing.T, text string) {
		line, err := readLine(text)
		if err != nil {
			wantCallersFault(t, err)
		} else if len(line) != len(strings.Fields(text)) || len(line) > play.MaxPlanPlies {
			t.Errorf("%q reads as %v", text, line)
		}
	})
}
