package trf

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Write writes a section as TRF-2026, in the form that bbpPairings accepts. If TRF cannot hold
// the section, it writes nothing and says why.
func Write(w io.Writer, name string, s *tournament.Section) error {
	return WriteEvent(w, &tournament.Settings{Name: name}, s)
}

// WriteEvent is like [Write], and adds the event's venue, dates and director.
func WriteEvent(w io.Writer, event *tournament.Settings, s *tournament.Section) error {
	sh, err := layOut(s)
	if err != nil {
		return err
	}
	if err := sh.rank(); err != nil {
		return err
	}
	out := &writer{sheet: sh}
	out.details(event)
	out.header()
	out.points()
	for _, p := range sh.rows {
		out.player(p)
	}
	if s.Format.System == tournament.Swiss {
		out.byesToCome()
		out.forbidden()
	}
	out.notes()
	_, err = io.WriteString(w, out.text.String())
	return err
}

// rank goes by points alone if the section cannot use its tie-breaks, so that it can still be exported.
func (sh *sheet) rank() error {
	rows, err := standings.Rank(sh.Section)
	if err != nil {
		plain := *sh.Section
		plain.Format.Tiebreaks = nil
		rows, err = standings.Rank(&plain)
	}
	for _, row := range rows {
		sh.byHandle[row.Player.Handle].rank = row.Rank
	}
	return err
}

type writer struct {
	*sheet
	text strings.Builder
}

func (w *writer) line(format string, args ...any) {
	w.text.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\r\n")
}

func (w *writer) details(event *tournament.Settings) {
	w.line("012 %s", text.Line(event.Name))
	if event.Venue != "" {
		w.line("022 %s", event.Venue)
	}
	if first := event.Days().First; !first.IsZero() {
		w.line("042 %s", first.Format(dateLayout))
	}
	if last := event.Days().Last; !last.IsZero() {
		w.line("052 %s", last.Format(dateLayout))
	}
	if event.Director.Name != "" {
		w.line("102 %s", event.Director.Name)
	}
}

func (w *writer) header() {
	w.line("062 %d", len(w.rows))
	switch {
	case w.Format.System == tournament.Swiss:
		w.line("092 Individual: Swiss-System")
		w.line("152 %s", map[referee.Side]string{referee.Black: "W", referee.White: "B"}[w.Format.TopSeed])
		w.line("192 FIDE_DUTCH_2025")
	// A round robin has no line 192, since bbpPairings refuses its codes.
	case w.Format.Games == 2:
		w.line("092 Individual: Double Round-Robin")
	default:
		w.line("092 Individual: Round-Robin")
	}
	if w.Rounds() > 0 {
		w.line("142 %d", w.Rounds())
	}
	codes := []string{"PTS"}
	for _, t := range w.Format.Tiebreaks {
		if t != "PTS" {
			codes = append(codes, string(t))
		}
	}
	w.line("212 %s", strings.Join(codes, ","))
}

// points leaves absences and forfeits to bbpPairings' own lines: it refuses line 162's code for
// them, which could not tell them apart anyway.
func (w *writer) points() {
	p := w.Format.Points
	if p == tournament.DefaultScoring() {
		return
	}
	w.line("162  W%s    D%s    L%s    P%s", decimal(p.Win), decimal(p.Draw), decimal(p.Loss), decimal(p.Bye))
	if p.Absent != 0 {
		w.line("BBZ %s", decimal(p.Absent))
	}
	if p.Forfeit != 0 {
		w.line("BBF %s", decimal(p.Forfeit))
	}
}

func decimal(p tournament.Points) string {
	return fmt.Sprintf("%2d.%d", p/tournament.Point, p%tournament.Point/tenth)
}

func (w *writer) player(p *row) {
	var cells strings.Builder
	for round := 1; round <= w.Paired; round++ {
		switch c := p.cell(round); {
		case c == blank:
			cells.WriteString(byeCell(tournament.ZeroBye).String())
		case c.result == ' ':
			cells.WriteString(blank.String()) // bbpPairings refuses a game without a result: see notes
		default:
			cells.WriteString(c.String())
		}
	}
	rating := ""
	if p.Rating > 0 {
		rating = fmt.Sprint(p.Rating)
	}
	w.line("001 %4d      %-*s %4s %-26s %s %4d%s", p.Start, nameWidth, p.shortName(), rating, federation(p.Country), decimal(p.total), p.rank, &cells)
}

func (p *row) shortName() string { return text.Line(fmt.Sprintf("%.*s", nameWidth, text.Line(p.Name))) }

// byesToCome also keeps those who have left out of the next round.
func (w *writer) byesToCome() {
	for round := w.Paired + 1; round <= w.Rounds(); round++ {
		starts := map[byte]string{}
		for _, p := range w.rows {
			c := p.cell(round)
			if p.Status.Left() && round == w.Paired+1 && c == blank {
				c = byeCell(tournament.ZeroBye)
			}
			if c != blank {
				starts[c.result] += fmt.Sprintf(" %04d", p.Start)
			}
		}
		for _, kind := range []byte("FHZ") {
			if starts[kind] != "" {
				w.line("240 %c %03d%s", kind, round, starts[kind])
			}
		}
	}
}

// forbidden writes the pairs in order of start number, however they were given.
func (w *writer) forbidden() {
	var lines []string
	for _, f := range w.Forbidden {
		p, q := w.byHandle[f.Players[0]], w.byHandle[f.Players[1]]
		if p == nil || q == nil {
			continue
		}
		code := "XXP"
		if first := max(f.FirstRound, 1); f.FirstRound != 0 || f.LastRound != 0 {
			code = fmt.Sprintf("260 %03d %03d", first, cmp.Or(f.LastRound, max(first, w.Rounds())))
		}
		lines = append(lines, fmt.Sprintf("%s %04d %04d", code, min(p.Start, q.Start), max(p.Start, q.Start)))
	}
	slices.Sort(lines)
	for _, line := range lines {
		w.line("%s", line)
	}
}

// notes writes what [reader.readNote] reads.
func (w *writer) notes() {
	if w.Format.Games > 2 {
		w.line(notePrefix+"games %d", w.Format.Games)
	}
	if w.Format.UnratedRating > 0 {
		w.line(notePrefix+"unrated-rating %d", w.Format.UnratedRating)
	}
	if w.Format.System == tournament.RoundRobin && w.Format.EarlyWithdrawal == tournament.ForfeitResults {
		w.line(notePrefix+"early-withdrawal %s", w.Format.EarlyWithdrawal)
	}
	handles := newHandleMaker()
	chosen := slices.ContainsFunc(w.rows, func(p *row) bool { return handles.next(p.Name) != p.Handle })
	for _, p := range w.rows {
		if p.shortName() != text.Line(p.Name) {
			w.line(notePrefix+"name %d %s", p.Start, text.Line(p.Name))
		}
		if chosen {
			w.line(notePrefix+"handle %d %s", p.Start, p.Handle)
		}
		if p.Status.Left() {
			w.line(notePrefix+"status %d %s", p.Start, p.Status)
		}
	}
	for _, g := range w.Open() {
		w.line(notePrefix+"unfinished %d %d %d", g.Round, w.byHandle[g.Black].Start, w.byHandle[g.White].Start)
	}
}
