package record

import (
	"bytes"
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
	Start              referee.Position // if zero, the start that Rules and the first move show
	Moves              []referee.Move
	Verdict            referee.Verdict
	Notes              []Note // for PGN: none, or one for each move
}

// Note is what an annotator says of a move.
type Note struct {
	Symbol  string // such as "?!"
	Comment string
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
	tag("Date", pgnDate(s.Date))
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
	if s.Rules.Size != 0 {
		tag("Size", strconv.Itoa(s.Rules.Size))
	}
	tag("Rules", s.otherRules())
	if s.Start != s.Rules.Start() {
		tag("FEN", s.Start.FEN())
	}
	_, err := fmt.Fprintf(w, "%s\n%s\n", &b, wrap(append(s.pgnMoves(), scores[s.Verdict.Result]), " "))
	return err
}

// pgnMoves returns the moves with their numbers and notes, in pieces that stay on one line.
func (s *Sheet) pgnMoves() []string {
	words := make([]string, 0, len(s.Moves)+1)
	interrupted := true // then White's move needs its number too
	for i, m := range s.Moves {
		var note Note
		if i < len(s.Notes) {
			note = s.Notes[i]
		}
		word := m.String() + note.Symbol
		switch number, side := s.Start.MoveNumber(i + 1); {
		case side == referee.Black:
			word = strconv.Itoa(number) + ". " + word
		case interrupted:
			word = strconv.Itoa(number) + "... " + word
		}
		words = append(words, word)
		if interrupted = note.Comment != ""; interrupted {
			words = append(words, "{"+strings.ReplaceAll(text.Line(note.Comment), "}", ")")+"}")
		}
	}
	return words
}

// WriteSGF writes the game as SGF, FF[4] GM[9].
func WriteSGF(w io.Writer, s Sheet) error {
	s.fillIn()
	root := []string{fmt.Sprintf("(;FF[4]GM[9]CA[UTF-8]SZ[%d]", s.Start.Size())}
	property := func(id, value string) {
		if value = text.Line(value); value != "" {
			root = append(root, id+"["+sgfEscapes.Replace(value)+"]")
		}
	}
	root = append(root, s.sgfSetUp()...)
	property("RU", s.otherRules())
	property("EV", s.Event)
	property("DT", sgfDate(s.Date))
	property("RO", s.Round)
	property(sgfGameNumber, s.number())
	property("PB", s.Black)
	property("PW", s.White)
	property("RE", s.sgfResult())
	property(sgfTermination, string(s.Verdict.Reason))
	nodes := make([]string, 0, len(s.Moves)+1)
	for i, m := range s.Moves {
		_, side := s.Start.MoveNumber(i + 1)
		nodes = append(nodes, sgfMove(side, sgfMarks.Replace(m.String())))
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
	sgfMarks   = strings.NewReplacer("x", ":", "out", "^^")

	scores = map[referee.Result]string{
		referee.BlackWins: "1-0", referee.WhiteWins: "0-1", referee.Draw: "1/2-1/2", referee.BothLose: "0-0", referee.Unfinished: "*",
	}
)

func (s *Sheet) fillIn() {
	s.Rules = cmp.Or(s.Rules, referee.DefaultRules())
	if s.Start == (referee.Position{}) {
		game, _ := s.Rules.Replay(s.Moves[:min(len(s.Moves), 1)]) // even an illegal move leaves a start
		s.Start = game.PositionAt(0)
	}
	s.Rules = variationOf(s.Start, s.Rules)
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
	name := []byte(cmp.Or(s.Rules.Variant, referee.Standard))
	named := fmt.Sprintf("SU[%s%s]", bytes.ToUpper(name[:1]), name[1:])
	if s.Start == s.Rules.Start() {
		return []string{named}
	}
	if !isPlayedUnder(referee.DefaultRules(), s.Rules.Start()) {
		return []string{named, sgfFEN + "[" + s.Start.FEN() + "]"}
	}
	lists := [2]string{"AB", "AW"}
	for side := range lists {
		for _, square := range s.Start.Pieces(referee.Side(side)) {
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
