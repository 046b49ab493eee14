package letter

import (
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// Manual is a page of our own manual, in the little Markdown that the players' guide uses:
// headings, lists and code, with each paragraph or item on one line.
type Manual string

var (
	headingMark = text.Pattern(`^#+ `)
	code        = text.Pattern("`([^`]*)`")
)

func (m Manual) paragraphs() []string { return strings.Split(strings.TrimSpace(string(m)), "\n\n") }

func asList(paragraph string) (List, bool) {
	items, isList := strings.CutPrefix(paragraph, "- ")
	return List{Items: strings.Split(items, "\n- ")}, isList
}

func (m Manual) text() string {
	return joinEach(m.paragraphs(), "\n\n", func(p string) string {
		p = strings.ReplaceAll(headingMark().ReplaceAllString(p, ""), "`", `"`)
		if list, ok := asList(p); ok {
			return list.text()
		}
		return wrap(p)
	})
}

func (m Manual) html() string {
	markup := func(words string) string {
		return code().ReplaceAllString(escape(words), element("code", monospace+";font-size:14px;font-weight:bold", "$1"))
	}
	return joinEach(m.paragraphs(), "\n", func(p string) string {
		if mark := headingMark().FindString(p); mark != "" {
			return Heading(p[len(mark):]).html()
		}
		if list, ok := asList(p); ok {
			return list.htmlWith(markup)
		}
		return element("p", spaced, markup(p))
	})
}
