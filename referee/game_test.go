package referee_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
)

const (
	standardFEN  = "1LLLLLL1/l6l/l6l/l6l/l6l/l6l/l6l/1LLLLLL1 w - - 0 1"
	shortestGame = "d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5"
	shuffle      = "b1-b3 a4-c4 b3-b1 c4-a4 "

	cornersFEN = "8/8/8/8/3L4/8/LL4LL/lL4Ll w" // White's pieces are walled in
)

func move(tb testing.TB, name string) referee.Move {
	tb.Helper()
	m, err := referee.ParseMove(name)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func names(moves []referee.Move) []string {
	var names []string
	for _, m := range moves {
		names = append(names, m.String())
	}
	return names
}

func replay(tb testing.TB, fen, list string, rules referee.Rules) (*referee.Game, error) {
	tb.Helper()
	var moves []referee.Move
	for name := range strings.FieldsSeq(list) {
		moves = append(moves, move(tb, name))
	}
	return referee.Replay(position(tb, fen), moves, rules)
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves string
		rules            referee.Rules
		want             string
	}{
		{"connection", standardFEN, shortestGame, referee.Rules{}, "Black won by connection"},
		{"a capture connects the opponent", standardFEN, "c1-a3 a2-c4 c8-a6 a4-d4 e1-c3 d4-g4 c3-a5 c4-f4 a3-a7", referee.Rules{}, "White won by connection"},
		{"last piece", "7l/8/8/8/8/8/7L/L1l5 w", "a1-c1", referee.Rules{}, "White won with the last piece"},
		{"both at once", "7l/8/8/8/8/8/3L4/L1l5 w", "a1-c1", referee.Rules{}, "Black won by simultaneous connection"},
		{"both at once, drawn", "7l/8/8/8/8/8/3L4/L1l5 w", "a1-c1", referee.Rules{Simultaneous: referee.SimultaneousDraw}, "drawn by simultaneous connection"},
		{"blocked, passing", cornersFEN, "d4-c4", referee.Rules{}, "unfinished"},
		{"blocked, losing", cornersFEN, "d4-c4", referee.Rules{Blocked: referee.BlockedLoss}, "Black won with the side to move blocked"},
		{"blocked, drawing", cornersFEN, "d4-c4", referee.Rules{Blocked: referee.BlockedDraw}, "drawn with the side to move blocked"},
		{"both blocked", strings.Repeat("LLLLLLLL/llllllll/", 3) + "LLLLLLLL/llllllll w", "", referee.Rules{}, "drawn with the side to move blocked"},
		{"the edges do not touch", "8/8/8/l6l/8/8/L7/7L w", "", referee.Rules{}, "unfinished"},
	} {
		game, err := replay(t, c.fen, c.moves, c.rules)
		if got := game.Verdict().Summary(); err != nil || got != c.want {
			t.Errorf("%s: %s (%v), want %s", c.name, got, err, c.want)
		}
	}
}

func TestPassesAndCaptureMarksAreFilledIn(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{cornersFEN, "d4xc4 c4-c5", "d4-c4 pass c4-c5"},
		{cornersFEN, "d4-c4 pass c4-c5", "d4-c4 pass c4-c5"},
		{standardFEN, "c1-a3", "c1xa3"},
	} {
		game, err := replay(t, c.fen, c.moves, referee.DefaultRules())
		if got := names(game.Moves()); err != nil || !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%s became %v (%v), want %s", c.moves, got, err, c.want)
		}
	}
}

func TestRepetitionClaims(t *testing.T) {
	for _, c := range []struct {
		moves string
		times int
		want  bool
	}{
		{shuffle, 3, false},
		{shuffle, 2, true},
		{shuffle + shuffle, 3, true},
		{shuffle + shuffle, 0, false},
		{shuffle + shuffle + "c1-c3", 3, false},
	} {
		game, err := replay(t, standardFEN, c.moves, referee.Rules{Repetition: c.times})
		if err != nil || game.CanClaimRepetition() != c.want {
			t.Errorf("%s with repetition %d: claim is not %v (%v)", c.moves, c.times, c.want, err)
		}
	}
}

func TestIllegalMovesAreExplained(t *testing.T) {
	for _, c := range []struct {
		fen, moves string
		ply        int
		fault      referee.Fault
		says       string
	}{
		{standardFEN, "b1-b3 h4-e4", 2, referee.WrongDistance, "move 1 (White, h4-e4) is illegal: rank 4 holds 2 pieces, so h4 moves 2 squares, not 3\nfrom h4 White can play h4-f2, h4-f4 or h4-f6"},
		{standardFEN, "b1-b2", 1, referee.WrongDistance, "file b holds 2 pieces, so b1 moves 2 squares, not 1"},
		{standardFEN, "d1-c2", 1, referee.WrongDistance, "the diagonal from a4 to d1 holds 2 pieces"},
		{standardFEN, "b1-b3 a3-d3", 2, referee.JumpsEnemy, "it would jump Black's piece on b3"},
		{"l6l/8/8/8/8/8/8/L1L5 w", "a1-c1", 1, referee.OwnTarget, "Black's own piece is on c1"},
		{standardFEN, "a2-c2", 1, referee.EnemyPiece, "the piece on a2 is White's, and it is Black's turn\nBlack can move from b1, c1"},
		{standardFEN, "d4-d6", 1, referee.EmptySquare, "there is no piece on d4"},
		{standardFEN, "b1-c3", 1, referee.NotALine, "b1 and c3 are not on one rank, file or diagonal"},
		{standardFEN, "b1-b1", 1, referee.NotALine, "the piece must leave b1"},
		{standardFEN, "pass", 1, referee.UnforcedPass, "Black has 36 legal moves"},
		{standardFEN, shortestGame + " a2-c2", 10, referee.GameOver, "the game ended with move 5 (Black, e1-e5): Black won by connection"},
		{cornersFEN, "d4-c4 a1-a2", 3, referee.EnemyPiece, "(White had no move, and so passed)"},
		{standardFEN, strings.Repeat(shuffle, 500) + "b1-b3", 2001, referee.TooLong, "limited to 2000 plies"},
	} {
		game, err := replay(t, c.fen, c.moves, referee.DefaultRules())
		e, ok := errors.AsType[*referee.IllegalMoveError](err)
		if !ok || e.Ply != c.ply || e.Fault != c.fault || !strings.Contains(e.Error()+"\n"+e.Hint(), c.says) {
			t.Fatalf("%.40s: got %#v, want ply %d, %s, %q", c.moves, err, c.ply, c.fault, c.says)
		}
		if want := len(strings.Fields(c.moves)) - 1; len(game.Moves()) != want {
			t.Errorf("%.40s: the refusal left %d plies, want %d", c.moves, len(game.Moves()), want)
		}
	}
}

func TestRulesValidate(t *testing.T) {
	if err := referee.DefaultRules().Validate(); err != nil {
		t.Error(err)
	}
	for key, spoil := range map[string]func(*referee.Rules){
		"variant":      func(r *referee.Rules) { r.Variant = "loaps" },
		"simultaneous": func(r *referee.Rules) { r.Simultaneous = "" },
		"blocked":      func(r *referee.Rules) { r.Blocked = "win" },
		"repetition":   func(r *referee.Rules) { r.Repetition = 1 },
	} {
		rules := referee.DefaultRules()
		spoil(&rules)
		if err := rules.Validate(); err == nil || !strings.HasPrefix(err.Error(), key) {
			t.Errorf("a bad %s gives %v", key, err)
		}
	}
}

func TestBadFENs(t *testing.T) {
	for fen, want := range map[string]string{
		"":                      "empty",
		"8/8/8 w":               "has 3",
		"Ll7/8/8/8/8/8/8/8 w":   "rank 8 of the FEN has 9 squares",
		"Ll6/8/8/8/8/8/8/7p w":  "rank 1 of the FEN has 'p'",
		"Ll6/8/8/8/8/8/8/8":     "must be followed by w",
		"Ll6/8/8/8/8/8/8/8 wb":  "must be followed by w",
		"LL6/8/8/8/8/8/8/8 w -": "White has no pieces",
	} {
		if _, err := referee.ParseFEN(fen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", fen, err, want)
		}
	}
}

func FuzzParseFEN(f *testing.F) {
	for _, fen := range []string{standardFEN, scrambledFEN, cornersFEN, "9/8 b"} {
		f.Add(fen)
	}
	f.Fuzz(func(t *testing.T, fen string) {
		p, err := referee.ParseFEN(fen)
		if err != nil {
			return
		}
		if position(t, p.FEN()) != p {
			t.Errorf("%q does not survive being written as %q", fen, p.FEN())
		}
		p.Perft(2)
	})
}

func FuzzParseMove(f *testing.F) {
	for _, name := range []string{"d1-b3", "g4xg1", "pass", "a0-a1", "i1-a1", "a1-a9", "A1-A2", "a1:a2"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		m, err := referee.ParseMove(name)
		if err != nil {
			return
		}
		if m.String() != name {
			t.Errorf("%q was read as %s", name, m)
		}
		if e, ok := errors.AsType[*referee.IllegalMoveError](referee.NewGame(referee.Standard.Start(), referee.DefaultRules()).Play(m)); ok {
			_ = e.Hint()
		}
	})
}
