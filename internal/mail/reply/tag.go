package reply

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/loatour/loatour/internal/base/text"
)

var (
	hiddenElements = []atom.Atom{atom.Script, atom.Style, atom.Template, atom.Title, atom.Del, atom.S, atom.Strike}
	blockElements  = []atom.Atom{
		atom.Address, atom.Article, atom.Blockquote, atom.Center, atom.Dd, atom.Div, atom.Dl, atom.Dt, atom.Footer,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Header, atom.Hr, atom.Li, atom.Ol, atom.P,
		atom.Pre, atom.Section, atom.Table, atom.Tr, atom.Ul,
	}
	voidElements    = []atom.Atom{atom.Area, atom.Base, atom.Br, atom.Col, atom.Hr, atom.Img, atom.Input, atom.Link, atom.Meta, atom.Wbr}
	siblingElements = []atom.Atom{atom.Dd, atom.Dt, atom.Li, atom.P, atom.Td, atom.Th, atom.Tr}

	// Classes, IDs and names by which mail programs mark an element that the sender did not write.
	gmailQuotation = []string{"gmail_quote"}
	quotationMarks = []string{"gmail_quote", "gmail_attr", "yahoo_quoted", "protonmail_quote", "zmail_extra", "quote"}
	// Not "AppleMailSignature", which holds the whole reply.
	signatureClass = text.Pattern(`(?:^|[-_])[Ss]ignature(?:$|_block$)|^sig\d+$|^(?:_rc_sig|messageSignatureSection|_MailAutoSig|__SIG_PRE__|bloop_sign|Zm-_Id_-Sgn)$`)
	// Outlook and its kin mark only where their quotation begins.
	quotationStarts = []string{"divRplyFwdMsg", "OLK_SRC_BODY_SECTION", "mail-editor-reference-message-container", "stopSpelling", "zwchr"}
	// What webmail puts before the classes and IDs of a message, to keep them apart from its own.
	markPrefix = text.Pattern(`^(?:x_|m_-?\d+|ydp[\da-f]*|yiv\d+)+`)

	hidingStyle = text.Pattern(`(?:^|;)(?:display:none|visibility:hidden|mso-hide:all|(?:opacity|max-height):0(?:px)?(?:$|[;!])|text-decoration[^;]*line-through)`)
)

// tag is as much of a start or end tag as bears on the text.
type tag struct {
	name   string
	atom   atom.Atom
	marks  []string // its classes, ID and name
	css    string   // in lower case, without spaces
	hidden bool     // it has the attribute of that name
}

func readTag(tokens *html.Tokenizer) tag {
	const mostAttributes, longestValue = 32, 2000
	name, more := tokens.TagName()
	t := tag{name: string(name), atom: atom.Lookup(name)}
	for n := 0; more && n < mostAttributes; n++ {
		var key, value []byte
		key, value, more = tokens.TagAttr()
		switch value = value[:min(len(value), longestValue)]; string(key) {
		case "class", "id", "name", "data-marker":
			for mark := range strings.FieldsSeq(string(value)) {
				t.marks = append(t.marks, mark[len(markPrefix().FindString(mark)):])
			}
		case "hidden":
			t.hidden = true
		case "style":
			t.css = strings.ToLower(strings.Join(strings.Fields(string(value)), ""))
		}
	}
	return t
}

func (t tag) is(marks []string) bool {
	return slices.ContainsFunc(t.marks, func(mark string) bool { return slices.Contains(marks, mark) })
}

func (t tag) isBlock() bool { return slices.Contains(blockElements, t.atom) || t.isQuotation() }

// isHidden also holds for words that are struck out, which their writer does not mean.
func (t tag) isHidden() bool {
	return t.hidden || slices.Contains(hiddenElements, t.atom) || t.css != "" && hidingStyle().MatchString(t.css)
}

func (t tag) isPreformatted() bool {
	return t.atom == atom.Pre || strings.Contains(t.css, "white-space:pre")
}

func (t tag) isQuotation() bool {
	return t.atom == atom.Blockquote || t.is(quotationMarks) || t.name == "signature" || slices.ContainsFunc(t.marks, signatureClass().MatchString)
}
