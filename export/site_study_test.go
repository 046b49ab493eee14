package export_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func TestStudiesCanBeReadWithoutScripts(t *testing.T) {
	site := newStudiedClub(t).render()
	wantText(t, site, "games/1.html", "The turning point: 2… g4xg1?? . Better was a2-c2", "The win that was coming: 4… h3xf1 5. e1-e5", "Black wins in 1")
	starter := study.Starters()[0]
	wantText(t, site, "puzzles/"+starter.ID+".html", starter.Task(), starter.Solution()[0], "From a generated game")
	wantText(t, site, "puzzles/"+minedPuzzle+".html", "From Night Owl v Alder", "missed it")
	for _, page := range []string{"games/1.html", "puzzles.html"} {
		if !strings.Contains(site[page], "puzzles/"+minedPuzzle+".html") {
			t.Errorf("%s has no link to the game's puzzle", page)
		}
	}
}

func TestOnlyAFinishedGamesOwnStudyIsShown(t *testing.T) {
	c := newStudiedClub(t)
	c.studies[transposed] = c.studies[openGame] // as if its moves had been corrected since
	with := c.render()
	delete(c.studies, openGame)
	delete(c.studies, transposed)
	without := c.render()
	for name := range with {
		if with[name] != without[name] {
			t.Errorf("%s shows the study of an open game, or of other moves", name)
		}
	}
}

func TestLongGamesOfOtherKindsStayUnder100kB(t *testing.T) {
	c := newStudiedClub(t)
	games := c.archive[0].Sections[0].Games
	// Half of this game's moves are marked.
	analysed, review := &games[0], &study.Review{}
	analysed.Moves = c.parseMoves(strings.Repeat("b1-b3 h2-f2 b3-b1 f2-h2 ", 100))
	for i, m := range analysed.Moves {
		review.Moves = append(review.Moves, study.Move{Played: m.String(), After: study.Estimate{Score: i}})
		if i%2 == 0 {
			review.Moves[i].Mark, review.Moves[i].Better = study.Mistake, "c1-c3"
		}
	}
	c.studies[analysed.ID] = outline.Study{Review: review}
	large := c.begin("large", "Large", c.archive[0].Entrants)
	large.Rules.Size = 12
	c.open(large, 1, "", large.Entrants).Games = []tournament.Game{{
		ID: 9, Black: "alder", White: "juniper", Moves: c.parseMoves(strings.Repeat("b1-b3 l2-j2 b3-b1 j2-l2 ", referee.MaxPlies/4)),
	}}

	site := c.render()
	for _, page := range []string{"games/1.html", "games/9.html"} {
		size := len(site[page])
		for _, link := range parse(t, site[page]).links {
			if asset, ok := strings.CutPrefix(link, "../assets/"); ok {
				size += len(site["assets/"+asset])
			}
		}
		if size >= 100_000 {
			t.Errorf("%s and what it loads come to %d bytes", page, size)
		}
	}
}

func TestBrowserStepsThroughAnAnalysedGame(t *testing.T) {
	b, _ := newStudiedClub(t).browse()
	b.OnEveryScreen(func(screen string) {
		b.Visit(fmt.Sprintf("games/%d.html", resignedGame))
		b.wantShown("Black wins in 1")
		b.press(kb.Home + strings.Repeat(kb.ArrowRight, 3))
		b.wantShown("Black 56%")
		b.wantCount(".advice", 0)
		b.press(kb.ArrowRight)
		b.wantShown("2… g4xg1 · Blunder. Better was a2-c2.")
		b.wantCount(".advice .better", 1)
		if x := b.Attribute(".cursor", "x"); !strings.HasPrefix(x, "57.1") {
			t.Errorf("%s: at ply 4 of 7 the graph's cursor is at %s", screen, x)
		}
		b.Audit("analysis, " + screen)

		b.Click(`.moves [href="#7"]`)
		b.Tap(action("next"), action("next"))
		b.wantShown("The win that was coming: 4… h3xf1 5. e1-e5")
		b.wantShown("Black wins: all in one group")
		b.wantStageInView("analysis, " + screen)
	})
	b.Click(".graph > svg")
	b.wantCount(`[href="#3"][aria-current="step"], [href="#4"][aria-current="step"]`, 1)
}

// lines returns every way in which a puzzle can be solved, with the board's replies.
func lines(turn *study.Turn) (all [][]string) {
	for _, answer := range turn.Right {
		step := strings.Fields(answer.Move + " " + answer.Reply)
		if answer.Next == nil {
			all = append(all, step)
			continue
		}
		for _, rest := range lines(answer.Next) {
			all = append(all, slices.Concat(step, rest))
		}
	}
	return all
}

func starterThat(t *testing.T, fits func(study.Puzzle) bool) study.Puzzle {
	t.Helper()
	starters := study.Starters()
	i := slices.IndexFunc(starters, fits)
	if i < 0 {
		t.Fatal("no starter puzzle fits the test")
	}
	return starters[i]
}

func (b *browser) solve(line []string) {
	b.Helper()
	for ply := 0; ply < len(line); ply += 2 {
		b.Until(fmt.Sprintf(`document.querySelectorAll(".moves a").length === %d && document.querySelector(".movable")`, ply))
		b.Move(line[ply])
	}
	b.UntilThereIs(`[data-state="solved"]`)
	if got := b.listedMoves(); !slices.Equal(got, b.parseMoves(strings.Join(line, " "))) {
		b.Errorf("the puzzle went %v, want %v", got, line)
	}
}

func TestBrowserSolvesAndFailsPuzzles(t *testing.T) {
	b, asked := newStudiedClub(t).browse()
	p := starterThat(t, func(p study.Puzzle) bool { return p.Plies == 3 && len(lines(&p.Turn)) > 1 })
	position, err := p.Rules.ParseFEN(p.FEN)
	b.must(err)
	legal := study.Words(position.LegalMoves())
	wrong := legal[slices.IndexFunc(legal, func(m string) bool { return m != p.Solution()[0] && !slices.Contains(p.Turn.Slower, m) })]

	b.OnEveryScreen(func(screen string) {
		b.Visit("puzzles/" + p.ID + ".html")
		b.wantStageInView("a puzzle, " + screen)
		for _, line := range lines(&p.Turn)[:2] {
			b.solve(line)
			b.wantShown("Solved. ")
			b.Click(action("retry"))
		}
		b.Move(wrong)
		b.UntilShown(fmt.Sprintf("%s does not win in %d.", wrong, (p.Plies+1)/2))
		b.UntilThereIs(".viewer:not(.trying)")
		b.wantPosition(position)
		b.Audit("a puzzle, " + screen)
	})
	b.Visit("puzzles.html")
	b.wantCount(".chips .solved", 1)
	b.OnEveryScreen(func(screen string) { b.Audit("the puzzles, " + screen) })

	slow := starterThat(t, func(p study.Puzzle) bool { return len(p.Turn.Slower) > 0 })
	b.Visit("puzzles/" + slow.ID + ".html")
	b.Move(slow.Turn.Slower[0])
	b.UntilShown("A slower win")
	b.Click(action("hint"))
	b.wantShown("Move the piece on " + slow.Solution()[0][:2])
	b.Click(".solution summary")
	b.UntilShown("The solution")
	b.press(kb.End)
	b.wantShown(slow.Side.String() + " wins: ")

	defence := starterThat(t, func(p study.Puzzle) bool { return p.Kind == study.Defence })
	b.Visit("puzzles/" + defence.ID + ".html")
	for loser := range defence.Turn.Refuted {
		b.Move(loser)
		b.UntilShown(loser + " loses.")
		b.UntilThereIs(".group")
		break
	}
	b.Click(action("leave"))
	b.solve(defence.Solution())
	b.wantShown("Solved, with help")
	if slices.ContainsFunc(drain(asked), isEngine) {
		t.Error("a puzzle loaded the engine")
	}
}
