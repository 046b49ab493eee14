package trf

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// reader gathers a file's lines, which may come in any order.
type reader struct {
	File
	line int // being read, for errors and warnings

	settings      tournament.Settings
	systemCoded   bool // by line 192, which outranks the free text of 092
	colourStated  bool
	tiebreaks     string
	tiebreaksLine int
	points        pointTable
	pointsLine    int
	statedField   int // line 062
	rankOrder     int // the line of "XXC rank"

	rows    []*row
	byStart map[int]*row
	later   []step // lines that name players, read once all players are known
	absent  []*row // from the next round
	bans    []ban
}

type step struct {
	line int
	read func() error
}

const (
	maxWarnings   = 100
	maxLineLength = 64 << 10 // a list of every player fits
)

var (
	// Other lines of TRF, national ratings, comments, and the rulers that some programs print.
	harmless   = text.Pattern(`^([01]\d2|222|[A-Z]{3})( |$)|^(#|1234567890|[0 ]{9}1)`)
	teamCodes  = []string{"013", "300", "310", "320", "330", "352", "362", "801", "802"}
	lookalikes = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2013", "-", "\u2212", "-", "\u200b", "", "\x1a", "")
)

// Read parses a TRF. The path is for messages.
func Read(path string, data []byte) (*File, error) {
	r := &reader{File: File{path: path}, settings: tournament.DefaultSettings(), points: pointTable{}, byStart: map[int]*row{}}
	r.settings.System = tournament.Swiss
	if err := r.read(data); err != nil {
		p, ok := errors.AsType[*problem.Error](err)
		if !ok {
			p = problem.New("%v", err)
		}
		return nil, p.At(path, r.line)
	}
	return &r.File, nil
}

func (r *reader) read(data []byte) error {
	content, guess, err := text.Detect(data)
	if err != nil {
		return err
	}
	if guess.Encoding != "" {
		r.Warnings = append(r.Warnings,
			problem.New("read as %s, which gives %s; if that is wrong, save the file as UTF-8", guess.Encoding, quote(guess.Word)).At(r.path, guess.Line))
	}
	for line := range strings.Lines(content) {
		r.line++
		if err := r.readLine(strings.TrimSpace(line)); err != nil {
			return err
		}
	}
	if len(r.rows) == 0 {
		r.line = 0
		return problem.New("the file lists no players").
			WithHint("a TRF has a line for each player, starting with 001")
	}
	for _, s := range r.later {
		r.line = s.line
		if err := s.read(); err != nil {
			return err
		}
	}
	return r.assemble()
}

func (r *reader) readLine(raw string) error {
	if len(raw) > maxLineLength {
		return problem.New("this line is too long for a TRF").WithHint("check that it is the right file")
	}
	line := lookalikes.Replace(raw)
	code := strings.ToUpper(line[:min(3, len(line))])
	value := strings.TrimSpace(line[min(3, len(line)):])
	switch code {
	case "":
	case "001":
		return r.readRow(line)
	case "012":
		r.Name = text.Line(value)
	case "022":
		r.Venue = text.Line(value)
	case "042":
		r.firstDay = value
	case "052":
		r.lastDay = value
	case "102":
		r.Director = text.Line(value)
	case "062":
		r.statedField, _ = number(value) // only a cross-check, so junk is no loss
	case "092":
		r.readDescription(value)
	case "142", "XXR":
		return r.readRounds(value)
	case "152", "XXC":
		return r.readConfiguration(value)
	case "162", "XXS", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU":
		return r.readPoints(code, value)
	case "192":
		return r.readSystem(value)
	case "202", "212":
		r.tiebreaks, r.tiebreaksLine = value, r.line
	case "240":
		r.postpone(func() error { return r.readByes(strings.Fields(value)) })
	case "XXZ":
		r.postpone(func() error { return r.readAbsences(strings.Fields(value)) })
	case "260", "XXP":
		r.postpone(func() error { return r.readForbidden(code, strings.Fields(value)) })
	case "###":
		if note, ok := strings.CutPrefix(norm.NFC.String(raw), notePrefix); ok {
			r.postpone(func() error { return r.readNote(note) })
		}
	default:
		return r.readOther(code, value, line)
	}
	return nil
}

// readOther refuses the lines that would change pairings, and passes over the rest.
func (r *reader) readOther(code, value, line string) error {
	switch {
	case code == "XXA" && noAcceleration(value):
	case code == "XXA" || code == "250":
		return unsupported(code, "accelerated pairings")
	case code == "299":
		return unsupported(code, "bonus and penalty points")
	case slices.Contains(teamCodes, code):
		return problem.New("this is a team event (line code %s), and loatour runs individual events only", code).
			WithHint("if the teams are only for information, delete their lines")
	case strings.HasPrefix(code, "XX") && harmless().MatchString(line):
		return unsupported(code, "extensions of this name")
	case !harmless().MatchString(line):
		r.warn("ignored a line that is not part of TRF: %s", quote(line))
	}
	return nil
}

func noAcceleration(value string) bool {
	_, points, _ := strings.Cut(value, " ")
	return strings.Trim(points, "0. ") == ""
}

func unsupported(code, what string) error {
	return problem.New("%s (line code %s) are not supported, and would change the pairings", what, code).
		WithHint("to read the results regardless, delete the %s lines", code)
}

func (r *reader) postpone(read func() error) { r.later = append(r.later, step{r.line, read}) }

func (r *reader) warn(format string, args ...any) {
	switch {
	case len(r.Warnings) < maxWarnings:
		r.Warnings = append(r.Warnings, problem.New(format, args...).At(r.path, r.line))
	case len(r.Warnings) == maxWarnings:
		r.Warnings = append(r.Warnings, problem.New("further warnings are left out").At(r.path, 0))
	}
}

// quote shows the start of something that could not be read.
func quote(s string) string { return fmt.Sprintf("%.40q", s) }
