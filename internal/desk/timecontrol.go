package desk

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// describeClock explains a tournament's time control.
func describeClock(c tournament.Clock) string {
	var limits []string
	if c.Minutes > 0 {
		limits = append(limits, text.Count(c.Minutes, "minute")+" for each live game"+added(c.IncrementSeconds, "second"))
	}
	if c.DaysPerMove > 0 {
		limits = append(limits, "at most "+text.Count(c.DaysPerMove, "day")+" a move")
	}
	if c.BankDays > 0 {
		limits = append(limits, "a bank of "+text.Count(c.BankDays, "day")+" for each game"+added(c.IncrementDays, "day"))
	}
	if len(limits) == 0 {
		return "There is no time limit for a move."
	}
	sentence := "The time control is " + strings.Join(limits, ", and ") + "."
	if c.VacationDays > 0 {
		sentence += fmt.Sprintf(" You may take up to %s of vacation.", text.Count(c.VacationDays, "day"))
	}
	return sentence
}

func added(increment int, unit string) string {
	if increment == 0 {
		return ""
	}
	return ", with " + text.Count(increment, unit) + " added for each move"
}
