package record

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/notation"
)

const (
	maxBytes = 16 << 20
	maxDepth = 100
	maxGames = 250_000 // several times what maxBytes can hold of ordinary games
)

// Read finds the games in a file, whatever its encoding and format; name is for messages. It
// returns at least one Record. What cannot be read is reported by that Record's Judge, so that
// one bad game does not hide the others.
func Read(name string, data []byte) []Record {
	records, err := read(data)
	if err != nil {
		records = []Record{{Source: data, err: err}}
	}
	for i := range records {
		records[i].File = name
	}
	return records
}

func read(data []byte) ([]Record, *Error) {
	if len(data) > maxBytes {
		return nil, refusal(codeTooLarge, 0, "the file is larger than the limit of %d MiB", maxBytes>>20).
			withHint("check that it is the right file, or split it")
	}
	decoded, err := decode(data)
	if err != nil || strings.HasPrefix(decoded, `{\rtf`) || strings.HasPrefix(decoded, "%PDF-") {
		return nil, refusal(codeNotText, 0, "this is not a plain text file").withHint("save the record as plain text")
	}
	f := &file{text: unquote(notation.Plain(decoded)), line: 1}
	if isLudii(f.text) {
		f.readLudii()
	} else {
		f.readTextAndSGF()
	}
	switch {
	case f.full():
		return nil, refusal(codeTooLarge, 0, "the file holds more than the limit of %d games", maxGames).withHint("split it")
	case len(f.records) == 0:
		return nil, noGame(0)
	}
	return f.records, nil
}

func noGame(line int) *Error {
	return refusal(codeNoGame, line, "no game was found").withHint("a record lists its moves, as in: 1. d1-b3 h5-g4 2. b1-b4 g4xg1")
}

// file is a text, and the games found in it so far.
type file struct {
	text    string
	records []Record

	counted, line int // the last offset that lineAt was asked about, and its answer
}

// readTextAndSGF hands each SGF game tree to one reader, and what lies between them to the other.
func (f *file) readTextAndSGF() {
	for pos := 0; pos < len(f.text) && !f.full(); {
		tree := nextTree(f.text, pos)
		if strings.TrimSpace(f.text[pos:tree]) != "" {
			f.readText(pos, tree)
		}
		if pos = tree; pos < len(f.text) {
			pos = f.readSGF(pos)
		}
	}
}

func (f *file) keep(r *Record, start, end int) {
	r.Source = []byte(f.text[start:end])
	if len(r.entries) < cap(r.entries)/4 { // or a file of very short games would hold mostly empty room
		r.entries = slices.Clone(r.entries)
	}
	f.records = append(f.records, *r)
}

func (f *file) full() bool { return len(f.records) > maxGames }

// lineAt counts from the offset last asked about, so that a pass over the file stays linear.
func (f *file) lineAt(offset int) int {
	if offset >= f.counted {
		f.line += strings.Count(f.text[f.counted:offset], "\n")
	} else {
		f.line -= strings.Count(f.text[offset:f.counted], "\n")
	}
	f.counted = offset
	return f.line
}
