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

	"github.com/loatour/loatour/internal/problem"
	"github.com/loatour/loatour/internal/text"
)

const (
	maxFileSize     = 16 << 20
	maxUnpackedSize = 64 << 20
	maxFaults       = 10_000 // one for each row of the longest list
)

// report gathers what there is to say about one file.
type report struct {
	file   string
	faults []*problem.Error
	notes  []string
}

// fail records a fault, and returns it so that a hint can be added.
func (r *report) fail(line int, format string, args ...any) *problem.Error {
	fault := problem.New(format, args...).At(r.file, line)
	if len(r.faults) < maxFaults {
		r.faults = append(r.faults, fault)
	}
	return fault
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
	r.fail(0, format, args...).WithCode("too-large").WithHint("check that it is the right file")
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
	s, err := text.Decode(data)
	if err != nil {
		r.fail(0, "%v", err).WithHint("save it as plain text in UTF-8")
	}
	return s, err == nil
}

// quote shows a user's text in a message, shortened and with nothing that steers a terminal.
func quote(s string) string {
	const longest = 60
	if short := fmt.Sprintf("%.*s", longest, s); len(short) < len(s) {
		s = short + "…"
	}
	return fmt.Sprintf("%q", s)
}
