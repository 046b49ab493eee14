package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	pretty "github.com/jedib0t/go-pretty/v6/text"
	"golang.org/x/term"

	"github.com/loatour/loatour/internal/base/text"
)

// printf writes a line of the result.
func (a *app) printf(format string, args ...any) {
	_, err := fmt.Fprintln(a.stdout, text.Printable(fmt.Sprintf(format, args...)))
	if a.writeErr == nil {
		a.writeErr = err
	}
}

// notef writes a line that is not part of the result: an error, a warning or advice.
func (a *app) notef(format string, args ...any) {
	_, _ = fmt.Fprintln(a.stderr, text.Printable(fmt.Sprintf(format, args...))) // nowhere left to report to
}

// printJSON writes rows as an array, an empty one too.
func printJSON[Row any](a *app, rows []Row) error {
	if rows == nil {
		rows = []Row{}
	}
	enc := json.NewEncoder(a.stdout)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(rows)
}

// orNull makes an absent value null in JSON.
func orNull[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

// progress returns a meter that counts, and a function that clears it.
func (a *app) progress(label string) (report func(done, total int), finish func()) {
	show, finish := a.meter()
	return func(done, total int) { show("%s: %d of %d", label, done, total) }, finish
}

// meter returns a line that follows long work, and a function that clears it. The line shows only
// on a terminal, once the work has lasted long enough to wonder about. Call it from one goroutine.
func (a *app) meter() (show func(format string, args ...any), finish func()) {
	f, ok := a.stderr.(*os.File)
	if !ok || !term.IsTerminal(int(f.Fd())) {
		return func(string, ...any) {}, func() {}
	}
	next, width := time.Now().Add(time.Second/2), 0
	show = func(format string, args ...any) {
		if now := time.Now(); now.After(next) {
			next = now.Add(time.Second / 10)
			width, _ = fmt.Fprintf(f, "\r%-*s", max(width-1, 0), fmt.Sprintf(format, args...))
		}
	}
	finish = func() {
		if width > 0 {
			_, _ = fmt.Fprintf(f, "\r%*s\r", width, "")
		}
	}
	return show, finish
}

func (a *app) notes(notes []string) {
	for _, note := range notes {
		a.notef("note: %s", note)
	}
}

// done reports a change: what was done, in lines, and the command that comes next, if any.
func (a *app) done(next string, lines ...string) error {
	if a.json {
		type row struct {
			Message string `json:"message"`
		}
		return printJSON(a, mapped(lines, func(line string) row { return row{line} }))
	}
	for _, line := range lines {
		a.printf("%s.", line)
	}
	a.printNext(next)
	return nil
}

func (a *app) printNext(command string) {
	if command == "" {
		return
	}
	if a.tournamentID != "" {
		command += " -t " + a.tournamentID
	}
	a.printf("Next: %s", command)
}

func mapped[In, Out any](items []In, f func(In) Out) []Out {
	results := make([]Out, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// number leaves a table's cell empty for 0.
func number(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func orZero[T any](value *T) (zero T) {
	if value == nil {
		return zero
	}
	return *value
}

// wrap breaks a paragraph into lines that fit an email.
func wrap(paragraph string) string {
	lines := strings.Split(pretty.WrapSoft(paragraph, 72), "\n")
	return strings.Join(mapped(lines, strings.TrimSpace), "\n")
}
