package desk

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
)

// date writes a time in a game's time zone.
func date(g *play.Game, at time.Time) string { return text.Date(at, g.Terms.Timezone) }

// span rounds down, so that nobody counts on time that they do not have.
func span(d time.Duration) string {
	days, hours := int(d/play.Day), int(d%play.Day/time.Hour)
	switch {
	case days == 0:
		return text.Count(hours, "hour")
	case hours == 0:
		return text.Count(days, "day")
	}
	return text.Count(days, "day") + " " + text.Count(hours, "hour")
}

// moveList numbers moves as a record does, four pairs to a line.
func moveList(start referee.Position, moves []referee.Move) string {
	const pairsPerLine = 4
	var b strings.Builder
	for i, m := range moves {
		switch number, side := start.MoveNumber(i + 1); {
		case side == referee.Black && i > 0 && number%pairsPerLine == 1:
			fmt.Fprintf(&b, "\n %d.", number)
		case side == referee.Black:
			fmt.Fprintf(&b, " %d.", number)
		case i == 0:
			fmt.Fprintf(&b, " %d...", number)
		}
		b.WriteString(" " + m.String())
	}
	return b.String()
}

// fullStop ends a sentence, unless its last line is set apart.
func fullStop(s string) string {
	if strings.Contains(s, "\n") || strings.HasSuffix(s, ".") || strings.HasSuffix(s, "?") {
		return s
	}
	return s + "."
}

// sentences joins an error's message and hint.
func sentences(message, hint string) string {
	if hint == "" {
		return message
	}
	return fullStop(message) + " " + upperFirst(hint)
}

func upperFirst(s string) string {
	_, n := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:n]) + s[n:]
}

func lowerFirst(s string) string {
	_, n := utf8.DecodeRuneInString(s)
	return strings.ToLower(s[:n]) + s[n:]
}
