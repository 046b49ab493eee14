package mail

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// maxTags bounds the memory of a parsed page.
const maxTags = 200_000

var (
	hiddenElements = []atom.Atom{atom.Head, atom.Script, atom.Style, atom.Template, atom.Title}
	blockElements  = []atom.Atom{
		atom.Address, atom.Article, atom.Blockquote, atom.Center, atom.Dd, atom.Div, atom.Dt, atom.Footer,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Header, atom.Hr, atom.Li, atom.P,
		atom.Pre, atom.Section, atom.Table, atom.Tr,
	}
	// Classes, IDs and names by which mail programs mark an element that the sender did not write.
	quotationMarks = []string{
		"gmail_attr", "gmail_signature", "moz-signature", "yahoo_quoted", "protonmail_quote", "zmail_extra", "quote",
	}
	// Outlook marks only where its quotation begins.
	quotationStarts = []string{"divRplyFwdMsg", "OLK_SRC_BODY_SECTION", "mail-editor-reference-message-container"}
)

// htmlToText lays a page out in lines, and marks its quotations with ">" as plain mail does.
func htmlToText(page string) (string, error) {
	tooIntricate := errors.New("the message's HTML is too intricate to read")
	if strings.Count(page, "<") > maxTags {
		return "", tooIntricate
	}
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		return "", tooIntricate
	}
	var l layout
	l.node(root, style{})
	return l.out.String(), nil
}

// style is what an element hands down to its children.
type style struct{ quoted, preformatted bool }

type layout struct {
	out        strings.Builder
	midLine    bool
	space      bool // is owed before the next word
	restQuoted bool
}

func (l *layout) node(n *html.Node, s style) {
	if n.Type == html.TextNode {
		l.text(n.Data, s)
		return
	}
	css := strings.ToLower(strings.ReplaceAll(attribute(n, "style"), " ", ""))
	if slices.Contains(hiddenElements, n.DataAtom) || strings.Contains(css, "display:none") {
		return
	}
	quotation := isQuotation(n)
	block := quotation || slices.Contains(blockElements, n.DataAtom)
	if block {
		l.endLine()
	}
	s.quoted = s.quoted || quotation
	s.preformatted = s.preformatted || n.DataAtom == atom.Pre || strings.Contains(css, "white-space:pre")
	l.restQuoted = l.restQuoted || !s.quoted && isMarked(n, quotationStarts)
	switch n.DataAtom {
	case atom.Br:
		l.breakLine(s)
	case atom.Td, atom.Th:
		l.space = true
	}
	for child := range n.ChildNodes() {
		l.node(child, s)
	}
	if block {
		l.endLine()
	}
	if quotation { // the blank line tells an answer below from the tail of a wrapped quotation
		l.out.WriteByte('\n')
	}
}

func (l *layout) text(data string, s style) {
	for _, r := range data {
		switch {
		case r == '\n' && s.preformatted:
			l.breakLine(s)
		case strings.ContainsRune(" \t\n\r\f", r) && !s.preformatted:
			l.space = true
		default:
			if l.space && l.midLine {
				l.out.WriteByte(' ')
			}
			l.startLine(s)
			l.out.WriteRune(r)
			l.space = false
		}
	}
}

func (l *layout) startLine(s style) {
	if !l.midLine && (s.quoted || l.restQuoted) {
		l.out.WriteString("> ")
	}
	l.midLine = true
}

func (l *layout) breakLine(s style) {
	l.startLine(s)
	l.endLine()
}

func (l *layout) endLine() {
	if l.midLine {
		l.out.WriteByte('\n')
	}
	l.midLine = false
}

func isQuotation(n *html.Node) bool {
	if n.DataAtom == atom.Blockquote || isMarked(n, quotationMarks) {
		return true
	}
	if !isMarked(n, []string{"gmail_quote"}) {
		return false
	}
	// Gmail puts answers between the quoted lines inside this element, beside its blockquotes.
	for child := range n.ChildNodes() {
		if child.DataAtom == atom.Blockquote {
			return false
		}
	}
	return true
}

func isMarked(n *html.Node, marks []string) bool {
	names := append(strings.Fields(attribute(n, "class")), attribute(n, "id"), attribute(n, "name"))
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(marks, name) })
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}
