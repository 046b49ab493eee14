package letter

import (
	"strings"
)

// Paragraph is prose. Its line breaks are kept, and nothing in it is markup.
type Paragraph string

func (p Paragraph) text() string { return wrap(string(p)) }
func (p Paragraph) html() string { return element("p", spaced, escape(string(p))) }

// Paragraphs makes a block of each string.
func Paragraphs(paragraphs ...string) []Block {
	blocks := make([]Block, len(paragraphs))
	for i, p := range paragraphs {
		blocks[i] = Paragraph(p)
	}
	return blocks
}

// Heading names what follows it.
type Heading string

func (h Heading) text() string { return wrap(string(h)) }
func (h Heading) html() string {
	return element("h2", "margin:20px 0 8px;font-size:18px;line-height:1.25", escape(string(h)))
}

// Headline is the news that matters most in a letter, such as a result.
type Headline string

func (h Headline) text() string { return wrap(string(h)) }
func (h Headline) html() string {
	if h == "" {
		return ""
	}
	return panel(callOut, bold(string(h)))
}

const callOut = "border-left:4px solid " + accent + ";" + tinted

func bold(words string) string { return "<b>" + escape(words) + "</b>" }

// Fact is a line that the reader looks for by its label, such as a deadline.
type Fact struct{ Label, Value string }

// Facts are lines that stand together. One without a label is a remark on the others.
type Facts []Fact

func (facts Facts) text() string {
	return joinEach(facts, "\n", func(f Fact) string {
		if f.Label == "" {
			return wrap(f.Value)
		}
		return wrap(f.Label + ": " + f.Value)
	})
}

func (facts Facts) html() string {
	return element("p", spaced, joinEach(facts, "<br>\n", func(f Fact) string {
		if f.Label == "" {
			return escape(f.Value)
		}
		return bold(f.Label+":") + " " + escape(f.Value)
	}))
}

// List is items under a line that introduces them, if there is one. It is left out if it has no items.
type List struct {
	Title string
	Items []string
}

func (l List) text() string {
	return titled(l.Title, joinEach(l.Items, "\n", func(item string) string { return hang("- ", "  ", item) }))
}

func (l List) html() string { return l.htmlWith(escape) }

func (l List) htmlWith(markup func(string) string) string {
	if len(l.Items) == 0 {
		return ""
	}
	items := joinEach(l.Items, "\n", func(item string) string { return element("li", "margin:0 0 4px", markup(item)) })
	return caption(l.Title) + element("ul", spaced+";padding:0 0 0 22px", items)
}

// titled puts a title directly above some lines, if there are any.
func titled(title, lines string) string {
	if title == "" || lines == "" {
		return lines
	}
	return wrap(title) + "\n" + lines
}

func caption(title string) string {
	if title == "" {
		return ""
	}
	return element("p", "margin:0 0 6px", escape(title)) + "\n"
}

// Commands are lines to type at a terminal.
type Commands []string

const monospace = "font-family:Menlo,Consolas,monospace"

func (c Commands) text() string {
	return joinEach(c, "\n", func(command string) string { return "  " + command })
}

func (c Commands) html() string {
	if len(c) == 0 {
		return ""
	}
	return panel(shaded+";"+monospace+";font-size:13px", joinEach(c, "\n", func(command string) string {
		return element("div", "margin:3px 0 3px 16px;text-indent:-16px", escape(command))
	}))
}

// Note is what a person wrote. In both forms each of its lines has a margin of "|", which outlasts
// any conversion, so that none can pass for a line of ours or for a command.
type Note struct{ From, Words string }

const noteMargin = "| "

func (n Note) text() string {
	if n.Words == "" {
		return ""
	}
	return titled(n.From+" writes:", joinEach(strings.Split(n.Words, "\n"), "\n", func(line string) string {
		return hang(noteMargin, noteMargin, line)
	}))
}

func (n Note) html() string {
	if n.Words == "" {
		return ""
	}
	return caption(n.From+" writes:") + panel(shaded, joinEach(strings.Split(n.Words, "\n"), "\n", func(line string) string {
		return `<div style="margin-left:9px;text-indent:-9px">` + element("span", "color:"+accent, noteMargin) + escape(line) + "</div>"
	}))
}

// Link is a web page, with words that say what is there. It is left out if it has no URL.
type Link struct{ Words, URL string }

// Links stand together, one to a line.
type Links []Link

func (l Link) text() string { return Links{l}.text() }
func (l Link) html() string { return Links{l}.html() }

func (links Links) text() string {
	return joinEach(links.usable(), "\n", func(l Link) string { return wrap(l.Words + ": " + l.URL) })
}

func (links Links) html() string {
	return element("div", spaced, joinEach(links.usable(), "\n", func(l Link) string {
		return element("div", "margin:0 0 8px", `<a href="`+escape(l.URL)+`">`+escape(l.Words)+"</a>")
	}))
}

func (links Links) usable() (usable Links) {
	for _, l := range links {
		if strings.HasPrefix(l.URL, "https://") || strings.HasPrefix(l.URL, "http://") {
			usable = append(usable, l)
		}
	}
	return usable
}

// Footer is the paragraphs of small print that end a letter.
type Footer []string

func (f Footer) text() string { return joinEach(f, "\n\n", wrap) }
func (f Footer) html() string {
	return element("div", "margin:20px 0 0;padding:10px 0 0;border-top:"+rule+";"+smallPrint, joinEach(f, "\n", func(p string) string {
		return element("p", "margin:0 0 6px", escape(p))
	}))
}
