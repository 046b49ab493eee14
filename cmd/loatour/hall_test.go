package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/tournament"
)

// hall is a director at the command line, who counts the commands that change or print anything.
type hall struct {
	*testing.T
	commands int
	random   *rand.Rand
	points   map[string]tournament.Points // by the slips
}

func (h *hall) output(stdin string, args ...string) []byte {
	h.Helper()
	var stdout, stderr bytes.Buffer
	a := app{stdin: strings.NewReader(stdin), stdout: &stdout, stderr: &stderr}
	if a.run(h.Context(), args) != 0 {
		h.Fatalf("loatour %s: %s", strings.Join(args, " "), &stderr)
	}
	return stdout.Bytes()
}

func (h *hall) do(stdin string, args ...string) {
	h.Helper()
	h.commands++
	h.output(stdin, args...)
}

// look reads what the test, not the director, needs to know.
func look[Row any](h *hall, args ...string) (table []Row) {
	h.Helper()
	if err := json.Unmarshal(h.output("", append(args, "--json")...), &table); err != nil {
		h.Fatal(err)
	}
	return table
}

// slips plays the open games by chance, and returns their results in each of the usual spellings.
func (h *hall) slips() string {
	var lines strings.Builder
	for i, g := range look[rows.Game](h, "games", "--open") {
		if i%2 == 0 {
			fmt.Fprintf(&lines, "\n%d", *g.Table)
		}
		result := h.random.IntN(5)
		fmt.Fprint(&lines, " ", []string{"1-0", g.Black, "0-1", g.White, "½-½"}[result])
		share := []tournament.Points{2, 2, 0, 0, 1}[result] * tournament.Point / 2
		h.points[g.Black] += share
		h.points[g.White] += tournament.Point - share
	}
	return lines.String()
}

// correct gives the first game to whoever did not win it.
func (h *hall) correct() {
	g := look[rows.Game](h, "games", "--round", "1")[0]
	winner, loser, gain := g.Black, g.White, tournament.Point-*g.BlackPoints
	if gain == 0 {
		winner, loser, gain = loser, winner, tournament.Point
	}
	h.points[winner] += gain
	h.points[loser] -= gain
	h.do("", "result", fmt.Sprint(*g.ID), winner, "--reason", "the slip was misread")
}

func TestADayInAHall(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("LOATOUR_DB", "")
	h := &hall{T: t, random: rand.New(rand.NewPCG(1, 17)), points: map[string]tournament.Points{}}
	settings := []byte("name: Open\nsystem: swiss\nrounds: 5\ngames: 2\nentrants:\n")
	for i := range 17 {
		settings = fmt.Appendf(settings, "  - {name: Tree %c, rating: %d}\n", 'A'+i, 2000-20*i)
	}
	h.do(string(settings), "init", "-")

	for round := 1; round <= 5; round++ {
		h.commands = 0
		h.do("", "pair", "--print", "round.html")
		switch round {
		case 1:
			h.do("", "entrant", "add", "Latecomer", "--play-now")
		case 3:
			h.correct()
		default:
			h.do("", "print", "standings", "wallchart")
		}
		if h.do(h.slips(), "results"); h.commands > 3 {
			t.Errorf("round %d took %d commands", round, h.commands)
		}
	}

	type standing struct {
		Handle string
		Points tournament.Points
	}
	table := look[standing](h, "standings")
	for _, row := range table {
		if row.Points != h.points[row.Handle] {
			t.Errorf("%s has %s points, and by the slips %s", row.Handle, row.Points, h.points[row.Handle])
		}
	}
	if games := look[rows.Game](h, "games"); len(table) != 18 || len(games) != 90 {
		t.Errorf("%d players played %d games", len(table), len(games))
	}
	h.do("", "publish", "site")
	page, err := os.ReadFile("site/open/index.html")
	list := regexp.MustCompile(`(?s)id="rulings".*?</section>`).Find(page)
	if err != nil || bytes.Count(list, []byte("<li>")) != 1 || !bytes.Contains(list, []byte("the slip was misread")) {
		t.Errorf("the site's rulings are %s, %v", list, err)
	}
}
