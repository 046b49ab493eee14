// Package intake reads settings, club.yaml and entrant lists as people save them.
//
// Each reader takes a file's name, for its messages, and its bytes. It returns either all that
// the file says, or an error that lists every fault with its line. Where it has had to interpret
// something, it says so in a note.
package intake

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
)

const (
	maxFileSize     = 16 << 20
	maxUnpackedSize = 64 << 20
	maxValueSize    = 128 << 10 // more than a spreadsheet's cell can hold
	maxFaults       = 50_000    // one for each value of the longest list
)

// report gathers what there is to say about one file.
type report struct {
	file   string
	faults []*problem.Error
	notes  []string
}

// recorded is a fault in a report, to which a remedy can be added.
type recorded struct{ fault *problem.Error }

func (r recorded) hint(format string, args ...any) { r.fault.Hint = fmt.Sprintf(format, args...) }

func (r *report) fail(line int, format string, args ...any) recorded {
	fault := problem.New(format, args...).At(r.file, line)
	if len(r.faults) < maxFaults {
		r.faults = append(r.faults, fault)
	}
	return recorded{fault}
}

func (r *report) note(line int, format string, args ...any) {
	if len(r.notes) < maxFaults {
		r.notes = append(r.notes, problem.New(format, args...).At(r.file, line).Error())
	}
}

func (r *report) failed() bool { return len(r.faults) > 0 }

// err joins the faults in the order of their lines.
func (r *report) err() error {
	slices.SortStableFunc(r.faults, func(a, b *problem.Error) int { return cmp.Compare(a.Line, b.Line) })
	errs := make([]error, len(r.faults))
	for i, fault := range r.faults {
		errs[i] = fault
	}
	return errors.Join(errs...)
}

func (r *report) tooLarge(format string, args ...any) {
	fault := r.fail(0, format, args...).fault
	fault.Code, fault.Hint = "too-large", "check that it is the right file"
}

// fitsOneValue keeps a cell or a value from costing more than any real one does.
func (r *report) fitsOneValue(line int, s string) bool {
	if len(s) > maxValueSize {
		r.fail(line, "a value is longer than the limit of %d KiB", maxValueSize>>10).hint("look for a stray quotation mark")
	}
	return len(s) <= maxValueSize
}

func (r *report) fits(data []byte) bool {
	if len(data) > maxFileSize {
		r.tooLarge("the file is larger than the limit of %d MiB", maxFileSize>>20)
	}
	return len(data) <= maxFileSize
}

// decode returns the file's text, unless it reports a fault.
func (r *report) decode(data []byte) (string, bool) {
	if !r.fits(data) {
		return "", false
	}
	const remedy = "save the file as UTF-8 (in Excel, as \"CSV UTF-8\")"
	s, guess, err := text.Detect(data)
	switch {
	case err != nil:
		r.fail(0, "%v", err).hint(remedy)
	case guess.Garbled:
		r.fail(guess.Line, "this is not UTF-8, and makes no sense in a Western encoding: %s", quote(guess.Word)).hint(remedy)
	case guess.Encoding != "":
		r.note(guess.Line, "read as %s, which gives %s; if that is wrong, %s", guess.Encoding, quote(guess.Word), remedy)
	}
	return codeFence().ReplaceAllString(s, ""), !r.failed()
}

// What is copied from a manual or a chat comes with the lines that fence it.
var codeFence = text.Pattern("(?m)^```[a-z]* *$")

// quote shows a user's text in a message, shortened and with nothing that steers a terminal.
func quote(s string) string {
	const longest = 60
	if short := fmt.Sprintf("%.*s", longest, s); len(short) < len(s) {
		s = short + "…"
	}
	return fmt.Sprintf("%q", s)
}
