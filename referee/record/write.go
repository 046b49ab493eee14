package record

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// Sheet describes a game to write. Read back and judged under the same Rules, it gives the same
// start, moves and verdict, also one by time, forfeit or ruling. Empty fields are left out.
type Sheet struct {
	Event, Date, Round string
	Game               int
	Black, White       string
	Rules              referee.Rules
	Start              referee.Position // if zero, the start of Rules.Variant
	Moves              []referee.Move
	Verdict            referee.Verdict
}

// WritePGN writes the game in our own format, which has PGN's shape.
func WritePGN(w io.Writer, s Sheet) error {
	s.fillIn()
	var b strings.Builder
	tag := func(key, value string) {
		if value = text.Line(value); value != "" {
			fmt.Fprintf(&b, "[%s \"%s\"]\n", key, pgnEscapes.Replace(value))
		}
	}
	tag("Event", s.Event)
	tag("Date", s.Date)
	tag("Round", s.Round)
	tag("Game", s.number())
	tag("Black", s.Black)
	tag("White", s.White)
	tag("Result", scores[s.Verdict.Result])
	if loser, ok := s.resigner(); ok {
		tag("Termination", loser.String()+" resigns")
	} else {
		tag("Termination", string(s.Verdict.Reason))
	}
	tag("Variant", string(s.Rules.Variant))
	tag("Rules", s.otherRules())
	if s.Start != s.Rules.Variant.Start() {
		tag("FEN", s.Start.FEN())
	}
	words := make([]string, 0, len(s.Moves)+1)
	for i, m := range s.Moves {
		switch number, side := s.Start.MoveNumber(i + 1); {
		case side == referee.Black:
			words = append(words, strconv.Itoa(number)+". "+m.String())
		case i == 0:
			words = append(words, strconv.Itoa(number)+"... "+m.String())
		default:
			words = append(words, m.String())
		}
	}
	_, err := fmt.Fprintf(w, "%s\n%s\n", &b, wrap(append(words, scores[s.Verdict.Result]), " "))
	return err
}

// WriteSGF writes the game as SGF, FF[4] GM[9].
func WriteSGF(w io.Writer, s Sheet) error {
	s.fillIn()
	root := []string{"(;FF[4]GM[9]CA[UTF-8]SZ[8]"}
	property := func(id, value string) {
		if value = text.Line(value); value != "" {
			root = append(root, id+"["+sgfEscapes.Replace(value)+"]")
		}
	}
	root = append(root, s.sgfSetUp()...)
	property("RU", s.otherRules())
	property("EV", s.Event)
	property("DT", s.Date)
	property("RO", s.Round)
	property(sgfGameNumber, s.number())
	property("PB", s.Black)
	property("PW", s.White)
	property("RE", s.sgfResult())
	property(sgfTermination, string(s.Verdict.Reason))
	nodes := make([]string, 0, len(s.Moves)+1)
	for i, m := range s.Moves {
		_, side := s.Start.MoveNumber(i + 1)
		nodes = append(nodes, sgfMove(side, strings.Replace(m.String(), "x", ":", 1)))
	}
	if loser, ok := s.resigner(); ok {
		nodes = append(nodes, sgfMove(loser, "resign"))
	}
	_, err := fmt.Fprintf(w, "%s\n%s)\n", wrap(root, ""), wrap(nodes, ""))
	return err
}

func sgfMove(side referee.Side, move string) string {
	return ";" + side.String()[:1] + "[" + move + "]"
}

var (
	pgnEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	sgfEscapes = strings.NewReplacer(`\`, `\\`, `]`, `\]`)

	scores = map[referee.Result]string{
		referee.BlackWins: "1-0", referee.WhiteWins: "0-1", referee.Draw: "1/2-1/2", referee.BothLose: "0-0", referee.Unfinished: "*",
	}
)

func (s *Sheet) fillIn() {
	s.Rules = cmp.Or(s.Rules, referee.DefaultRules())
	s.Start = cmp.Or(s.Start, s.Rules.Variant.Start())
	s.Verdict.Result = cmp.Or(s.Verdict.Result, referee.Unfinished)
}

func (s *Sheet) number() string {
	if s.Game == 0 {
		return ""
	}
	return strconv.Itoa(s.Game)
}

func (s *Sheet) resigner() (referee.Side, bool) {
	if s.Verdict.Result == referee.BlackWins {
		return referee.White, s.Verdict.Reason == referee.ByResignation
	}
	return referee.Black, s.Verdict.Result == referee.WhiteWins && s.Verdict.Reason == referee.ByResignation
}

// otherRules lists the rules that are not the default ones. They are for people: Judge takes its
// rules from its caller.
func (s *Sheet) otherRules() string {
	var settings []string
	for _, reason := range []referee.Reason{referee.BySimultaneous, referee.ByBlocked, referee.ByRepetition} {
		v := referee.Verdict{Reason: reason}
		if setting := s.Rules.Setting(v); setting != referee.DefaultRules().Setting(v) {
			settings = append(settings, setting)
		}
	}
	return strings.Join(settings, ", ")
}

func (s *Sheet) sgfSetUp() []string {
	switch s.Start {
	case referee.Standard.Start():
		return []string{"SU[Standard]"}
	case referee.ScrambledEggs.Start():
		return []string{"SU[Scrambled-eggs]"}
	}
	lists := [2]string{"AB", "AW"}
	for _, square := range allSquares {
		if side, ok := s.Start.At(square); ok {
			lists[side] += "[" + square.String() + "]"
		}
	}
	return []string{"SU[Custom]", lists[0], lists[1], fmt.Sprintf("PL[%.1s]", s.Start.Turn())}
}

func (s *Sheet) sgfResult() string {
	how := map[referee.Reason]string{referee.ByResignation: "R", referee.ByTime: "T", referee.ByForfeit: "F"}[s.Verdict.Reason]
	return map[referee.Result]string{
		referee.BlackWins: "B+" + how, referee.WhiteWins: "W+" + how, referee.Draw: "0", referee.BothLose: "Void", referee.Unfinished: "?",
	}[s.Verdict.Result]
}

// wrap joins words into lines that fit a mail.
func wrap(words []string, gap string) string {
	const width = 72
	var b strings.Builder
	b.Grow(len(words) * len("10. b1-b3 "))
	column := 0
	for i, word := range words {
		if i > 0 && column+len(gap)+len(word) > width {
			b.WriteByte('\n')
			column = 0
		} else if i > 0 {
			b.WriteString(gap)
			column += len(gap)
		}
		b.WriteString(word)
		column += len(word)
	}
	return b.String()
}
