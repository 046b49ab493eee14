package record

import (
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

var (
	pbemTitle   = text.Pattern(`(?i)^(?:summary|notification) of (.{1,40}?) board \w+`)
	pbemHeading = text.Pattern(`(?i)^ohs(?: ?\(o\))? +eks(?: ?\(x\))?$`)
)

// readPBeM reads the lines that are peculiar to mail from Richard's PBeM server.
func (t *textReader) readPBeM(line string) (lineKind, bool) {
	if t.previous == headingLine {
		if strings.Trim(line, "-= ") == "" {
			return headingLine, true
		}
		if names := strings.Fields(line); len(names) == 2 && scanNumber(line) != len(names[0]) {
			t.addHeader(header{key: "black", value: names[0]})
			t.addHeader(header{key: "white", value: names[1]})
			return blankLine, true
		}
	}
	lower := strings.ToLower(line)
	if strings.Contains(lower, "loa move ") || strings.Contains(lower, "loa resign ") {
		return proseLine, true // a player's command, which holds a password
	}
	if !strings.Contains(lower, " board ") && !strings.HasPrefix(lower, "ohs") {
		return 0, false
	}
	if m := pbemTitle().FindStringSubmatch(line); m != nil {
		t.startMail()
		if game := variantKey(m[1]); !strings.Contains(game, "loa") && !strings.Contains(game, "linesofaction") {
			t.game.fail(refusal(codeOtherGame, t.game.Line, "this mail is about %q, not Lines of Action", m[1]))
		}
		t.game.hearVariant(m[1], t.game.Line)
		return proseLine, true
	}
	if pbemHeading().MatchString(line) {
		t.startMail()
		return headingLine, true
	}
	return 0, false
}

func (t *textReader) startMail() {
	if len(t.game.entries) > 0 && !t.game.dropQuotation() {
		t.nextGame(t.pos)
	}
	t.begin(t.pos)
	t.game.unmarked = true
}
