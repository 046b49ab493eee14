package reply

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A page is read as a stream of tags. The tree that a browser builds can be thousands of times the
// size of the page, since it copies every unclosed <b> into every later paragraph.
const (
	maxTags    = 200_000
	maxNesting = 512
)

// ErrTooIntricate reports HTML that is beyond those limits.
var ErrTooIntricate = errors.New("the message's HTML is too intricate to read")

// FromHTML lays a page out in lines, and marks its quotations with ">" as plain mail does.
func FromHTML(page string) (string, error) {
	if strings.Count(page, "<") > maxTags {
		return "", ErrTooIntricate
	}
	l := layout{open: []element{{}}}
	for tokens := html.NewTokenizer(strings.NewReader(page)); l.out.Len() <= maxBytes; {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			return l.out.String(), nil
		case html.TextToken:
			l.text(string(tokens.Text()))
		case html.StartTagToken, html.SelfClosingTagToken:
			t, selfClosing := readTag(tokens), kind == html.SelfClosingTagToken
			if selfClosing || t.atom != atom.Script && t.atom != atom.Style {
				tokens.NextIsNotRawText() // or an unclosed <title> would swallow the page
			}
			if l.start(t, selfClosing); len(l.open) > maxNesting {
				return "", ErrTooIntricate
			}
		case html.EndTagToken:
			l.end(readTag(tokens))
		}
	}
	return l.out.String(), nil
}

// element is an open element, with the style that it hands down.
type element struct {
	tag
	block, hidden, quoted, preformatted bool
	ownQuotation                        bool // it is quoted, and its parent is not
}

type layout struct {
	out     strings.Builder
	open    []element // the first stands for the page
	midLine bool
	space   bool // is owed before the next word
}

func (l *layout) current() *element { return &l.open[len(l.open)-1] }

func (l *layout) start(t tag, selfClosing bool) {
	l.closeImplied(t)
	if parent := l.current(); t.atom == atom.Blockquote && parent.ownQuotation && parent.is(gmailQuotation) {
		// Gmail puts answers between the quoted lines inside this element, beside its blockquotes.
		l.endLine()
		parent.quoted, parent.ownQuotation = false, false
	}
	parent := *l.current()
	e := element{
		tag: t, block: t.isBlock(), hidden: parent.hidden || t.isHidden(), quoted: parent.quoted || t.isQuotation(),
		preformatted: parent.preformatted || t.isPreformatted(),
	}
	e.ownQuotation = e.quoted && !parent.quoted
	if !e.hidden {
		l.begin(e)
	}
	if !selfClosing && !slices.Contains(voidElements, t.atom) {
		l.open = append(l.open, e)
	}
}

func (l *layout) begin(e element) {
	if e.block {
		l.endLine()
	}
	switch {
	case !e.quoted && e.is(quotationStarts):
		l.endLine()
		l.out.WriteString("-----Original Message-----\n")
	case e.atom == atom.Br:
		l.breakLine()
	case e.atom == atom.Td, e.atom == atom.Th:
		l.space = true
	}
}

// closeImplied closes an element whose end tag may be left out, when its next sibling starts.
func (l *layout) closeImplied(t tag) {
	if !slices.Contains(siblingElements, t.atom) {
		return
	}
	for _, e := range slices.Backward(l.open) {
		if e.atom == t.atom {
			l.end(t)
		}
		if e.atom == t.atom || e.block || e.atom == atom.Td && t.atom != atom.Tr {
			return
		}
	}
}

// end closes an element, and any that were left open inside it.
func (l *layout) end(t tag) {
	depth := len(l.open) - 1
	for ; depth > 0 && l.open[depth].name != t.name; depth-- {
		if l.open[depth].block && !t.isBlock() && t.atom != atom.Td {
			return // a stray </b> does not end a quotation
		}
	}
	for ; depth > 0 && len(l.open) > depth; l.open = l.open[:len(l.open)-1] {
		e := l.current()
		if e.block && !e.hidden {
			l.endLine()
		}
		if e.ownQuotation { // the blank line tells an answer below from the tail of a wrapped quotation
			l.out.WriteByte('\n')
		}
	}
}

func (l *layout) text(data string) {
	e := l.current()
	for _, r := range data {
		switch {
		case e.hidden:
			return
		case r == '\n' && e.preformatted:
			l.breakLine()
		case strings.ContainsRune(" \t\n\r\f", r) && !e.preformatted:
			l.space = true
		default:
			if l.space && l.midLine {
				l.out.WriteByte(' ')
			}
			l.startLine()
			l.out.WriteRune(r)
			l.space = false
		}
	}
}

func (l *layout) startLine() {
	if !l.midLine && l.current().quoted {
		l.out.WriteString("> ")
	}
	l.midLine = true
}

func (l *layout) breakLine() {
	l.startLine()
	l.endLine()
}

func (l *layout) endLine() {
	if l.midLine {
		l.out.WriteByte('\n')
	}
	l.midLine = false
}
