package desk

import (
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/notation"
)

const longestWords = 2000

var (
	// A command for the PBeM server, wherever it stands: its verb, user and password, and any move.
	pbemPassword = text.Pattern(`(?i)\b(?:loa\s+(\pL+)|move)\s+#?\d+\s+(\S+)\s+(\S+)( +` + moveShape + `\b)?`)
	pbemVerbs    = []string{"move", "resign", "draw", "swap", "undo", "preview"}
	blankLines   = text.Pattern(`\n\s*\n`)
)

// secrets returns what must not be passed on of a message: its PBeM passwords, and its tokens
// even without their prefix. A mistyped command is known by the move after its password, and one
// across lines by the sender's handle.
func secrets(m *mail.Message, handle string) (found []string) {
	for _, s := range []string{m.Subject, m.FullText, m.Forwarded} {
		for _, match := range pbemPassword().FindAllStringSubmatch(s, mostCommands) {
			action, user, password, move := match[1], match[2], match[3], match[4]
			_, isMove := notation.Parse(user)
			plain := (isAmong(pbemVerbs, action) || move != "") && !strings.Contains(match[0], "\n")
			if plain && !isMove || strings.EqualFold(user, handle) {
				found = append(found, password)
			}
		}
	}
	for _, token := range tokensIn(m.InReplyTo + " " + m.FullText) {
		found = append(found, token[len(tokenPrefix):])
	}
	return found
}

func withoutSecrets(s string, secrets []string) string {
	for _, secret := range secrets {
		s = strings.ReplaceAll(s, secret, "***")
	}
	return withoutTokens(s)
}

// fitToPassOn makes a player's words safe and short enough for somebody else.
func fitToPassOn(words string, secrets []string) string {
	words = words[:min(len(words), 32*longestWords)] // far more than is kept, so that no secret is cut in two
	words = blankLines().ReplaceAllString(strings.TrimSpace(withoutSecrets(words, secrets)), "\n\n")
	if runes := []rune(words); len(runes) > longestWords {
		return string(runes[:longestWords]) + " [...]"
	}
	return words
}
