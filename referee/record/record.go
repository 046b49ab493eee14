// Package record reads game records as people and sites write them, and writes them as PGN or SGF.
//
// Reading is apart from judging. [Read] finds the games in a file and takes down what each one
// says; [Record.Judge] replays one under a set of rules, and settles what the text left open.
package record

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// Record is one game as its file tells it. Its text fields are single printable lines, and empty
// where the record is silent.
type Record struct {
	File         string
	Line         int    // where the game starts
	Black, White string // the players' names
	Event        string
	Date         string
	Round        string
	Game         int    // the number that loatour gave the game, never another site's; 0 if absent
	Source       []byte // this game's part of the file, in UTF-8 and without ">" quoting

	variation
	start      startReader // if the record sets one up
	entries    []entry
	mentions   []mention
	pictures   []picture
	claims     []claim
	reason     referee.Reason // stated apart from the result, as by a Termination tag
	whiteFirst bool           // White is named before Black, as in chess
	unmarked   bool           // the dialect need not mark captures
	hearsay    remark         // made after the last move
	siteResult string         // a site's on-screen message, which is only a hint
	notes      []string
	err        *Error // the first fault that rules out a replay
}

// entry is a ply as it was written.
type entry struct {
	move     referee.Move
	origin   origin // set if the move gives less than a whole square to start from
	damaged  string // set if the text only looks like a move
	line     int
	number   int // the move number before it, or 0
	side     referee.Side
	labelled bool // the record says that side played it
	late     bool // it follows a stated ending
}

// origin is what a chess-style move says of its first square. Zero bytes leave it open.
type origin struct {
	short      bool
	file, rank byte
}

func (e entry) whole() bool { return !e.origin.short && e.damaged == "" }

// mention is a move among other words, which is not played.
type mention struct {
	move   referee.Move
	line   int
	after  int  // the number of entries before it
	inList bool // it looks more like part of the move list than of a sentence
}

func (r *Record) add(e entry) {
	if len(r.entries) == referee.MaxPlies {
		if r.err != nil {
			return
		}
		r.fail(&Error{
			Line: e.line, Ply: referee.MaxPlies + 1, Code: codeTooLong,
			Message: "the game is longer than the limit of " + strconv.Itoa(referee.MaxPlies) + " plies",
			Hint:    "if these are several games, number each from 1",
		})
		return
	}
	if r.entries == nil {
		const usualPlies = 48
		r.entries = make([]entry, 0, usualPlies)
	}
	r.entries = append(r.entries, e)
	r.hearsay = remark{}
}

func (r *Record) fail(err *Error) { r.err = cmp.Or(r.err, err) }

// name keeps the first name given for a side, since Boardspace repeats the property for its clocks.
func (r *Record) name(side referee.Side, name string) {
	switch name = field(name); {
	case name == "":
	case side == referee.White:
		r.White = cmp.Or(r.White, name)
	case r.Black == "":
		r.Black, r.whiteFirst = name, r.White != ""
	}
}

func (r *Record) named() bool { return r.Black != "" || r.White != "" }

func (r *Record) setGame(value string) {
	if n, err := strconv.Atoi(strings.TrimLeft(field(value), "# ")); err == nil && n > 0 {
		r.Game = n
	}
}

// field tidies a header's value. PGN writes an unknown one with question marks.
func field(value string) string {
	const longest = 900 // bytes, so that it fits in a tag even if all are escaped
	if value = text.Line(value); len(value) > longest {
		value = text.Line(strings.ToValidUTF8(value[:longest], ""))
	}
	if strings.Trim(value, "?.- ") == "" {
		return ""
	}
	return value
}
