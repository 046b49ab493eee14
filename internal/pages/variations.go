package pages

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/referee"
)

var variationsLayout = newLayout("variations", withBoard("variations", placement{Tab: "learn"}))

// sample is a generated game that shows what is special about a variation.
type sample struct {
	size   int
	moves  string
	sights []sight // the board opens at the first
}

// sight is a move of a sample, and what to notice in it.
type sight struct {
	Ply   int
	Words string
	Move  string // filled in from the game
}

var armiesSample = sample{
	moves: "b1-d3 a3xd3 d8-d5 h6-f4 c1-e3 a2xd5 b8-e5 h2xe5 f1xf4 a7-d4 f8-f6 h3-f5 g1xd4 a6-c4 g8xd5 h4xf6 e1xe5 a5-b4 " +
		"e8-c6 h7-e4 d1-f3 b4-c5 c8-e6",
	sights: []sight{
		{Ply: 2, Words: "both plain armies have moved. The armies from rank 8 and file h wear diamonds, and the one to move is ringed."},
		{Ply: 23, Words: "Black wins, with both armies in one group."},
	},
}

// samples need not cover every variant: one without a sample is shown at its start.
var samples = map[referee.Variant]sample{
	referee.Standard: {
		size: 6, moves: "c1-c3 f3xc3 b1-d3 f5xd3 e1-e3 f2-d2 c6-c4 f4xc4 b6-d4 d2-b2",
		sights: []sight{{Ply: 1, Words: "on 6×6 a side has eight pieces, and they meet at once."}, {Ply: 10, Words: "White wins."}},
	},
	referee.ScrambledEggs: {
		moves: "g8-e6 b8-d6 h6xd6 h3xe6 a7-c5 a6xd6 d1-d4 a4xd4 h2-f4 a2-c4 c8xc4 c1xc4 h4xd4 g1xd4 b1-d3 e1-e4 f1xc4 h7-g7 " +
			"f4xd6 d8-e7 a5-d5 h5-e5",
		sights: []sight{{Ply: 1, Words: "every piece starts apart from its friends."}, {Ply: 22, Words: "White wins."}},
	},
	referee.Quick: {
		moves:  "c1-e3 a3-c5 e1-e4 h4xe4 f1-d3 h3xe3 d1-d4 a4xd4 d3-b5 h5-d5 b5-d7",
		sights: []sight{{Ply: 1, Words: "there are fewer pieces to gather."}, {Ply: 11, Words: "Black wins, helped by White’s captures."}},
	},
	referee.BlackHole: {
		moves: "b1-d3 a6xd3 f1xd3 a8-c6 f9xc6 a3xd3 g1-e3 i7-f4 c1xf4 a7-c5 e9-e6 i4xf4 e1-e4 i8-f5 b9xf5 i2xf5 g9-e7 a4xc6 " +
			"c9xc6 i3-f3 d9-d6 i6xe6 h9xe6 a2-c4 d1xf3 a5-e5 h1-d5",
		sights: []sight{
			{Ply: 26, Words: "White is rid of a stray piece, which falls into the black hole."},
			{Ply: 27, Words: "Black wins all the same."},
		},
	},
	referee.Gemma: {
		moves: "f1-d3 a3xd3 g1-e3 h6xe3 b8-d6 a6-c4 c1xc4 h2-f4 g8-d5 a5xd5 d1-f3 h5xf3 e8-e5 a7-c5 c8xc5 a2-b2 f8-f5 h3xf5 " +
			"b1-out h7-e4 e1-d2 h4xc4 d8-c7 a4-b3",
		sights: []sight{
			{Ply: 6, Words: "each move so far has left a hole, drawn in blue."},
			{Ply: 19, Words: "the piece on b1 has no move, and exits. To play an exit, pick such a piece and press Exit."},
			{Ply: 24, Words: "White wins."},
		},
	},
	referee.Parachute: {
		moves: "a3-c3@h1 h3-f3@a8 a8-d5@h8 h1-e4@a8 a8xe4@h1 h7-f5@a8 a8xf3@a1 h5xd5@c8 a5xd5@h3 h8-e5@a8 c8xf5@g8 g8xd5@a5 " +
			"h2-f4 h3xf5 h4-d4 a2-c4 a7-c5 a1-c1 a5-b6 c1-b2 h6-e6 b2-c2 a8-b8 a6-b7 b8xe5",
		sights: []sight{
			{Ply: 1, Words: "Black moves, and drops a white piece far from its friends. A drop’s square is blue."},
			{Ply: 12, Words: "the last piece enters."},
			{Ply: 25, Words: "Black wins."},
		},
	},
	referee.Ambidextrous: armiesSample,
	referee.FourHanded:   armiesSample,
	referee.Hamilton: {
		moves: "f1-d3 a7-c5 b1-e4 h4xe4 e1xe4 h7xe4 g1-e3 a6-c4 c1-f4 h2-f2 f8xc5 h5-e5 b8xe5 a2-d5 d1xd5 h3-f5 e8xe4 a3xd3 " +
			"c8-e6 a4xe4 g8xc4 a5-b4 d8-e7 h6-f6 e7xb4",
		sights: []sight{
			{Ply: 23, Words: "Black is one group, but no walk visits each piece just once. Play goes on."},
			{Ply: 25, Words: "now one does, and Black wins."},
		},
	},
	referee.Euler: {
		moves:  "c1-c3 a7-c5 c8xc5 h5-e5 b8xe5 a6-c4 g1-e3 a4-d4 d1xd4 h2-f4 f1xf4 h4-f2 e1-b4",
		sights: []sight{{Ply: 13, Words: "Black has three groups, but they enclose two gaps, on c4 and e4, and so Black wins."}},
	},
}

// variation is a section of variations.html.
type variation struct {
	Variant referee.Variant
	Title   string
	Boards  []referee.Rules
	Sights  []sight
	Replay  replay
}

func newVariationsPage(canvas) (any, error) {
	var page []variation
	for _, variant := range referee.Variants() {
		v, err := newVariation(variant)
		if err != nil {
			return nil, fmt.Errorf("the sample of %s: %w", variant, err)
		}
		page = append(page, v)
	}
	return page, nil
}

func newVariation(variant referee.Variant) (variation, error) {
	v, sample := variation{Variant: variant, Title: variant.Title(), Boards: boardsOf(variant)}, samples[variant]
	if variant == referee.Standard {
		v.Title = "Other sizes"
	}
	rules := v.Boards[0]
	rules.Size = sample.size
	played, err := playOut(rules, sample.moves)
	if err != nil {
		return v, err
	}
	opensAt := 0
	for _, s := range sample.sights {
		s.Move = numbered(played.PositionAt(0), s.Ply-1, played.Moves()[s.Ply-1].String())
		v.Sights, opensAt = append(v.Sights, s), sample.sights[0].Ply
	}
	v.Replay = newReplay(played, opensAt, nil)
	return v, nil
}

func playOut(rules referee.Rules, moves string) (*referee.Game, error) {
	played := referee.NewGame(rules.Start(), rules)
	for word := range strings.FieldsSeq(moves) {
		move, err := referee.ParseAnyMove(word)
		if err == nil {
			err = played.Play(move)
		}
		if err != nil {
			return nil, err
		}
	}
	return played, nil
}
