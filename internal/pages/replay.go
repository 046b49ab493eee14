package pages

import (
	"encoding/json"
	"html/template"
	"strings"

	"github.com/loatour/loatour/internal/board/bridge"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// replay is what a live board needs. viewer.js finds it in the page.
type replay struct {
	Setup        string // JSON
	Scenes       string // JSON; empty if the script can work them out
	OpensAt      int    // the ply that is shown first, and alone without a script
	Result       string // said at the last move
	MailTo       string // the address that takes the next move, if there is one
	Board, Moves template.HTML
}

// newReplay shows a game at a ply. The review may be nil.
func newReplay(played *referee.Game, opensAt int, review *study.Review) replay {
	start := played.PositionAt(0)
	r := replay{
		Setup: setupOf(played.Rules(), start), OpensAt: opensAt,
		Board: Diagram(sceneAt(played, opensAt)), Moves: listMoves(played, review),
	}
	if !isPlain(start) {
		r.Scenes = packScenes(played)
	}
	return r
}

// isPlain reports whether a position is played as in the standard game, which rules.js knows.
func isPlain(p referee.Position) bool {
	_, plain := bridge.Board(p)
	return plain
}

func setupOf(rules referee.Rules, start referee.Position) string {
	return toJSON(map[string]any{"rules": rules.Normalized(), "start": start.FEN(), "plain": isPlain(start)})
}

func sceneAt(played *referee.Game, ply int) scene.Scene {
	if ply == played.Verdict().Plies {
		return scene.Of(played)
	}
	s := scene.OfPosition(played.PositionAt(ply))
	if ply > 0 {
		s.Last = played.Moves()[ply-1].String()
	}
	return s
}

// pliesInARound is how often a status comes round again, even with two armies a side.
const pliesInARound = 4

// packScenes lets a page step through a variation without its rules. To keep a long game small, it
// has by ply only what cannot be guessed: the squares that change unlike the move says, as in "b1*",
// and the status and army where they differ from a round before.
func packScenes(played *referee.Game) string {
	scenes := []scene.Scene{sceneAt(played, 0)}
	squares, turns := map[int]string{}, map[int][2]string{}
	for i, m := range played.Moves() {
		ply, after := i+1, scene.OfPosition(played.PositionAt(i+1))
		if changes := unexpectedChanges(scenes[i], m, after); changes != "" {
			squares[ply] = changes
		}
		if ply < pliesInARound || after.Status != scenes[ply-pliesInARound].Status {
			turns[ply] = [2]string{after.Status, after.Army}
		}
		scenes = append(scenes, after)
	}
	return toJSON(map[string]any{"start": scenes[0], "squares": squares, "turns": turns, "end": scene.Of(played)})
}

func unexpectedChanges(before scene.Scene, m referee.Move, after scene.Scene) string {
	expected := []byte(before.Squares)
	if !m.IsPass() {
		from, to := m.From().Rank()*before.Size+m.From().File(), m.To().Rank()*before.Size+m.To().File()
		expected[to] = expected[from]
		expected[from] = scene.Empty
	}
	var words []string
	for i, letter := range []byte(after.Squares) {
		if letter != expected[i] {
			words = append(words, spot{i % after.Size, i / after.Size}.String()+string(letter))
		}
	}
	return strings.Join(words, " ")
}

// toJSON is for values of our own, which always have an encoding.
func toJSON(v any) string {
	encoded, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

// listMoves gives an item for each move number. The script makes the moves links.
func listMoves(g *referee.Game, review *study.Review) template.HTML {
	start, moves := g.PositionAt(0), g.Moves()
	var b strings.Builder
	for i, m := range moves {
		_, side := start.MoveNumber(i + 1)
		switch {
		case side == referee.Black:
			b.WriteString("<li>")
		case i == 0:
			b.WriteString("<li><i>…</i>")
		}
		if review == nil {
			b.WriteString("<a>" + m.String() + "</a>")
		} else {
			b.WriteString(reviewedMove(m, review.Moves[i]))
		}
		b.WriteByte(" \n"[side])
	}
	return template.HTML(b.String())
}
