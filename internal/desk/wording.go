package desk

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/play"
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

func minutesAndSeconds(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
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
	return fullStop(message) + " " + text.Capitalised(hint)
}

func lowerFirst(s string) string {
	_, n := utf8.DecodeRuneInString(s)
	return strings.ToLower(s[:n]) + s[n:]
}
