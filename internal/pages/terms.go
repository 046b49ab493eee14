package pages

import (
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// term is one line of a tournament's small print.
type term struct{ Name, Meaning string }

type terms []term

func (ts *terms) add(when bool, name, format string, args ...any) {
	if when {
		*ts = append(*ts, term{name, fmt.Sprintf(format, args...)})
	}
}

// RulesInForce puts the settings that decide games and places in words.
func (e *event) RulesInForce() terms {
	var ts terms
	for i, stage := range e.Stages {
		ts.add(true, stage.Name, "%s.%s", describeFormat(e.Format(i+1)), describeAdvance(stage))
	}
	ts.add(e.PlayOff, "Tied title", "Those tied meet again in a play-off.")
	p := e.Points
	ts.add(true, "Points", "%s for a win, %s for a draw, %s for a loss.", fraction(p.Win), fraction(p.Draw), fraction(p.Loss))
	ts.add(e.hasSwiss(), "Bye", "%s for the odd player out.", fraction(p.Bye))
	r := e.Rules
	standard := r.Title() == referee.DefaultRules().Title()
	ts.add(standard, "Start", "The standard position. Black moves first.")
	ts.add(!standard, "Variation", "%s. %s", r.Title(), r.Variant.Description())
	ts.add(true, "Both connect", "%s", map[referee.Simultaneous]string{
		referee.SimultaneousMoverWins: "If one move connects both sides, the mover wins.",
		referee.SimultaneousDraw:      "If one move connects both sides, the game is drawn.",
	}[r.Simultaneous])
	ts.add(true, "No move", "%s", map[referee.Blocked]string{
		referee.BlockedPass: "A player who cannot move passes.",
		referee.BlockedLoss: "A player who cannot move loses.",
		referee.BlockedDraw: "If a player cannot move, the game is drawn.",
	}[r.Blocked])
	ts.add(r.Repetition > 0, "Repetition", "A draw can be claimed when a position has occurred %d times.", r.Repetition)
	ts.add(r.Repetition == 0, "Repetition", "Repeating a position does not draw.")
	ts.add(e.Unrated, "Ratings", "These games do not count in the club ratings.")
	return ts
}

func (e *event) hasSwiss() bool {
	for stage := range max(len(e.Stages), 1) {
		if e.Format(stage+1).System == tournament.Swiss {
			return true
		}
	}
	return false
}

func describeFormat(f tournament.Format) string {
	name := "Round robin"
	if f.System == tournament.Swiss {
		name = "Swiss"
	}
	if f.Rounds > 0 {
		name += ", " + text.Count(f.Rounds, "round")
	}
	if f.Games > 1 {
		name += fmt.Sprintf(", %d games a pairing", f.Games)
	}
	return name
}

func describeAdvance(stage tournament.Stage) string {
	if stage.Advance == 0 {
		return ""
	}
	who := fmt.Sprintf("The top %d", stage.Advance)
	if stage.Advance == 1 {
		who = "The winner"
	}
	if stage.SectionSize > 0 {
		who += " of each section"
	}
	if stage.AdvanceTies {
		who += ", and any level with them on points,"
	}
	return " " + who + " will go on."
}

// describeTerms names what sets one friendly game apart from another.
func describeTerms(t *outline.Terms) []string {
	words := []string{"Unrated"}
	if t.Rated {
		words[0] = "Rated"
	}
	if title := t.Rules.Title(); title != referee.DefaultRules().Title() {
		words = append(words, title)
	}
	switch c := t.Clock; {
	case c.Minutes > 0 && c.IncrementSeconds > 0:
		words = append(words, fmt.Sprintf("%s + %s a move", text.Count(c.Minutes, "minute"), text.Count(c.IncrementSeconds, "second")))
	case c.Minutes > 0:
		words = append(words, text.Count(c.Minutes, "minute")+" each")
	case c.DaysPerMove > 0:
		words = append(words, text.Count(c.DaysPerMove, "day")+" a move")
	}
	return words
}

// Deadlines puts the schedule and the clock in words.
func (e *event) Deadlines() terms {
	var ts terms
	s, c := e.Schedule, e.Clock
	days := func(n int) string { return text.Count(n, "day") }
	ts.add(!s.EntriesOpen.IsZero(), "Entries open", "%s", e.Moment(s.EntriesOpen))
	ts.add(!s.EntriesClose.IsZero(), "Entries close", "%s", e.Moment(s.EntriesClose))
	ts.add(!s.Start.IsZero(), "Play starts", "%s", e.Moment(s.Start))
	ts = append(ts, e.stageDates()...)
	ts.add(!s.End.IsZero(), "Play ends", "%s", e.Moment(s.End))
	ts.add(e.hasEnd(), "Unfinished games", "%s", map[tournament.AtEnd]string{
		tournament.AtEndDirector:    "The director decides them.",
		tournament.AtEndDraw:        "They are drawn.",
		tournament.AtEndBothLose:    "Both players lose.",
		tournament.AtEndSlowerLoses: "The player who has used more time loses.",
		tournament.AtEndAdjudicate:  "The computer adjudicates: a game that it can prove to be won is won, and any other is drawn.",
	}[s.AtEnd])
	ts.add(s.AppealDays > 0, "Appeals", "%s after a stage’s last result.", days(s.AppealDays))
	ts.add(s.GamesAtOnce > 0, "At once", "Up to %s for each player.", text.Count(s.GamesAtOnce, "game"))
	ts.add(c.DaysPerMove > 0, "Each move", "At most %s.", days(c.DaysPerMove))
	ts.add(c.BankDays > 0, "Time bank", "%s for each game.", days(c.BankDays))
	ts.add(c.IncrementDays > 0, "Increment", "%s added with each move.", days(c.IncrementDays))
	ts.add(c.Minutes > 0, "Time", "%s for each player.", text.Count(c.Minutes, "minute"))
	ts.add(c.IncrementSeconds > 0, "Increment", "%s added with each move.", text.Count(c.IncrementSeconds, "second"))
	ts.add(c.VacationDays > 0, "Vacation", "Up to %s.", days(c.VacationDays))
	ts.add(c.NoShowDays > 0, "No show", "A player who has not written after %s is withdrawn.", days(c.NoShowDays))
	ts.add(len(ts) > 0 && c.ConfirmDays > 0, "Claims", "A result that is not disputed counts after %s.", days(c.ConfirmDays))
	return ts
}

// Date gives the day in the tournament's time zone.
func (e *event) Date(t time.Time) string { return t.In(e.zone).Format("2 January 2006") }

func (e *event) Moment(t time.Time) string { return t.In(e.zone).Format("2 January 2006, 15:04 MST") }
