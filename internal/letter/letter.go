// Package letter lays out what the desk writes, both as plain text and as HTML.
//
// The HTML keeps to what Gmail and Outlook leave alone: tables and inline styles, with no image or
// style sheet. Outside the board it sets no colour of text or page, so it takes the reader's own,
// light or dark.
//
// A reply may quote either form, and is read by subtracting the letter from it. So the two have
// the same words in the same order, as far as a board allows, and neither hides any.
package letter

import (
	"html"
	"strings"
)

// Block is a part of a letter: a paragraph, a board, a table. One with nothing in it is left out.
type Block interface {
	text() string // without a final line break
	html() string
}

// Letter is the body of a message, or several blocks of one.
type Letter []Block

// Text returns the plain form, in lines that can be quoted without wrapping.
func (l Letter) Text() string { return l.text() + "\n" }

func (l Letter) text() string { return l.join("\n\n", Block.text) }
func (l Letter) html() string { return l.join("\n", Block.html) }

func (l Letter) join(separator string, form func(Block) string) string {
	var parts []string
	for _, block := range l {
		if s := form(block); s != "" {
			parts = append(parts, s)
		}
	}
	return strings.Join(parts, separator)
}

// Gmail clips a message at 102 kB, and would cut off the reference at its end. This leaves room
// for the transfer encoding.
const longestHTML = 80_000

const pageStart = `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
</head><body style="margin:0">
<div style="max-width:560px;padding:12px;font-family:` + sansSerif + `;font-size:16px;line-height:1.45;` + breakAnywhere + `">
`

// HTML returns a whole page, or nothing if the letter is too long to be shown as one.
func (l Letter) HTML() string {
	page := pageStart + l.html() + "\n</div></body></html>\n"
	if len(page) > longestHTML {
		return ""
	}
	return page
}

// Shared lays out some blocks once, for the many letters that will hold them.
func Shared(blocks ...Block) Block { return laidOut{Letter(blocks).text(), Letter(blocks).html()} }

type laidOut struct{ plain, markup string }

func (l laidOut) text() string { return l.plain }
func (l laidOut) html() string { return l.markup }

// Styles that several blocks share. Each colour shows on a light page and on a dark one.
const (
	sansSerif     = "'Segoe UI',Roboto,Helvetica,Arial,sans-serif"
	breakAnywhere = "word-break:break-word;overflow-wrap:anywhere"
	spaced        = "margin:0 0 14px"
	smallPrint    = "font-size:13px;opacity:.8"
	shaded        = "background-color:rgba(128,128,128,.13)"
	tinted        = "background-color:rgba(18,167,156,.16)"
	accent        = "#12a79c"
	rule          = "1px solid #999"
)

// element puts markup in a tag, unless there is none.
func element(tag, style, markup string) string {
	if markup == "" {
		return ""
	}
	return "<" + tag + ` style="` + style + `">` + markup + "</" + tag + ">"
}

// escape makes markup of words, and keeps their lines and indentation.
func escape(words string) string {
	lines := strings.Split(html.EscapeString(words), "\n")
	for i, line := range lines {
		rest := strings.TrimLeft(line, " ")
		lines[i] = strings.Repeat("&nbsp;", len(line)-len(rest)) + rest
	}
	return strings.Join(lines, "<br>\n")
}

// panel sets markup off from the page. It is a table, since Outlook pads nothing else.
func panel(style, markup string) string {
	return `<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="` + spaced + `"><tr>` +
		element("td", "padding:10px 12px;"+breakAnywhere+";"+style, markup) + "</tr></table>"
}
