package intake

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

var (
	otherHeading    = text.Pattern(`\b(club|team|school|country|federation|fed|city|town|title|status|paid|notes?|comments?|verein|land|pays)\b`)
	lowerCaseHandle = text.Pattern(`^[a-z0-9][a-z0-9._-]*$`)
	shortCode       = text.Pattern(`^[A-Z]{2,3}$`) // a country or a title
)

// findNames looks for the names among the columns of words that no heading explains.
func (l *listReader) findNames(found layout, columns []*column, line int, body []record) {
	candidates := slices.DeleteFunc(slices.Clone(columns), func(c *column) bool {
		return c.role != ignored || !c.mostly(c.words) || c.heading != "" && (found.has(handle) || otherHeading().MatchString(phrase(c.heading)))
	})
	if rest := slices.DeleteFunc(slices.Clone(candidates), func(c *column) bool { return c.codes == c.filled }); len(rest) > 0 {
		candidates = rest
	}
	const hint = "put headings such as name, or first name and last name, in a row above the entrants"
	switch {
	case len(candidates) == 1:
		found.columns[fullName] = candidates[0].index
	case len(candidates) == 2 && found.shareNames(candidates[0], candidates[1], body):
		l.note(line, "%s and %s have no headings, and are told apart by their look; if that is wrong, %s", candidates[0], candidates[1], hint)
	case len(candidates) > 1:
		var names []string
		for _, c := range candidates {
			names = append(names, c.String())
		}
		l.fail(line, "no heading says whether %s holds the names", text.List(names, "or")).hint(hint)
	case !found.has(handle):
		l.fail(line, "no column holds the names").hint(hint)
	}
}

// shareNames gives two columns without headings their roles, and reports whether their cells tell.
func (t layout) shareNames(left, right *column, body []record) bool {
	switch leftHandles, rightHandles := left.handles == left.filled, right.handles == right.filled; {
	case left.heading != "" || right.heading != "":
		return false
	case leftHandles && right.handles == 0:
		t.columns[handle], t.columns[fullName] = left.index, right.index
	case rightHandles && left.handles == 0:
		t.columns[fullName], t.columns[handle] = left.index, right.index
	case left.spaced == left.filled && !right.mostly(right.spaced):
		t.columns[fullName] = left.index // and a club or a town
	case !left.mostly(left.spaced) && right.index == left.index+1 && t.namesMailboxes(right, body):
		t.columns[firstName], t.columns[lastName] = left.index, right.index
	default:
		return false
	}
	return true
}

// namesMailboxes reports whether a column's words are in the addresses, as surnames are and clubs are not.
func (t layout) namesMailboxes(c *column, body []record) bool {
	found := 0
	for _, r := range body[:min(len(body), c.filled)] {
		mailbox, _, _ := strings.Cut(r.cell(t.columns[email]), "@")
		if word := text.Fold(r.cell(c.index)); word != "" && strings.Contains(strings.ToLower(mailbox), word) {
			found++
		}
	}
	return t.has(email) && c.mostly(found)
}
