package record

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
)

var (
	ludiiStart = text.Pattern(`(?m)^ *game=.*\n\s*START GAME OPTIONS|^ *Move=\[Move:`)
	ludiiMove  = text.Pattern(`^\[Move:mover=(\d),(?:from=(-?\d{1,4}),to=(-?\d{1,4}),)?.*\]$`)
	ludiiPiece = text.Pattern(`\bwhat=([12])\b`)
	ludiiSize  = text.Pattern(`^Board Size/(.*)`)
)

func isLudii(s string) bool {
	return (strings.Contains(s, "Move=[Move:") || strings.Contains(s, "START GAME OPTIONS")) && ludiiStart().MatchString(s)
}

// trial is a game being read from Ludii's log of it.
type trial struct {
	Record
	pieces map[referee.Square]byte
	winner claim
}

func (f *file) readLudii() {
	t, start, pos := &trial{}, 0, 0
	for line := range strings.Lines(f.text) {
		if strings.HasPrefix(strings.TrimSpace(line), "game=") && t.Line > 0 {
			if f.keep(t.finish(), start, pos); f.full() {
				return
			}
			t, start = &trial{}, pos
		}
		t.read(strings.TrimSpace(line), f.lineAt(pos))
		pos += len(line)
	}
	f.keep(t.finish(), start, pos)
}

func (t *trial) read(text string, line int) {
	key, value, _ := strings.Cut(text, "=")
	if t.Line == 0 && (key == "game" || key == "Move") {
		t.Line = line
	}
	switch key {
	case "game":
		if name := value[strings.LastIndexAny(value, `/\`)+1:]; variantKey(strings.TrimSuffix(name, ".lud")) != "linesofaction" {
			t.fail(refusal(codeOtherGame, line, "this is a Ludii trial of %.40q, not of Lines of Action", field(name)).
				withHint("check that it is the right file"))
		}
	case "Move":
		t.readMove(value, line)
	case "winner":
		results := map[string]referee.Result{"0": referee.Draw, "1": referee.BlackWins, "2": referee.WhiteWins}
		t.winner = claim{line: line, result: results[value]}
	case "endtype":
		if value != "NaturalEnd" && t.winner.result == referee.Draw { // Ludii stopped at its own limit
			t.winner.result = referee.Unfinished
		}
	default:
		if m := ludiiSize().FindStringSubmatch(text); m != nil {
			t.setSize(m[1], line)
		}
	}
}

func (t *trial) readMove(value string, line int) {
	m := ludiiMove().FindStringSubmatch(value)
	if m == nil || strings.Count(value, "[") != strings.Count(value, "]") {
		t.fail(refusal(codeSyntax, line, "this move of the Ludii trial is damaged").withHint("save the trial again"))
		return
	}
	from, fromOK := t.square(m[2])
	to, toOK := t.square(m[3])
	e := entry{move: referee.NewMove(from, to), line: line, side: referee.Side(m[1][0] - '1'), labelled: true}
	switch {
	case m[1] > "2":
		t.fail(unsupported(line, "more than two players"))
	case m[1] != "0" && strings.Contains(value, "[Pass:"):
		e.move = referee.Pass()
		t.add(e)
	case !toOK || !fromOK && m[1] != "0":
		t.fail(refusal(codeSyntax, line, "this move of the Ludii trial is off the board").withHint("save the trial again"))
	case m[1] != "0":
		t.add(e)
	default:
		if what := ludiiPiece().FindStringSubmatch(value); what != nil {
			if t.pieces == nil {
				t.pieces = map[referee.Square]byte{}
			}
			t.pieces[to] = fenPieces[what[1][0]-'1']
		}
	}
}

// square reads Ludii's number for a square, which counts along each rank from a1.
func (t *trial) square(index string) (referee.Square, bool) {
	size := cmp.Or(t.size, usualSize)
	i, err := strconv.Atoi(index)
	if err != nil || i < 0 || i >= size*size {
		return referee.Square{}, false
	}
	return notation.Square(i%size, i/size), true
}

func (t *trial) finish() *Record {
	t.unmarked = true
	if t.winner.result != "" {
		t.claim(t.winner)
	}
	if len(t.entries) == 0 {
		t.fail(noGame(t.Line))
	}
	if t.pieces != nil {
		t.start = t.firstPosition
	}
	return &t.Record
}

func (t *trial) firstPosition(rules referee.Rules, _ bool) (referee.Position, *Error) {
	rules.Size = cmp.Or(t.size, usualSize)
	start, err := sketch{size: rules.Size, marks: t.pieces}.position(rules)
	if err != nil {
		return start, refusal(codePosition, t.Line, "in the trial's first position, %v", err).withHint("save the trial again")
	}
	return start, nil
}
