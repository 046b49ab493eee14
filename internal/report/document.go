package report

import (
	"fmt"
	"html"
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/base/text"
)

// markup says how a format writes each part of a document. The parts are given already escaped.
type markup struct {
	escape                    func(string) string
	title, heading, paragraph func(string) string
	link                      func(words, url string) string
	end                       string
}

const htmlHead = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%[1]s</title>
<style>
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 48rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1, h2 { line-height: 1.2; break-after: avoid }
table { border-collapse: collapse; display: block; overflow-x: auto; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .6rem; border-bottom: 1px solid #ccc }
</style>
<h1>%[1]s</h1>`

func around(before, after string) func(string) string {
	return func(s string) string { return before + s + after }
}

var markups = map[table.Format]markup{
	table.Text: {
		escape: table.Wrap,
		title: func(s string) string {
			firstLine, _, _ := strings.Cut(s, "\n")
			return s + "\n" + strings.Repeat("=", utf8.RuneCountInString(firstLine))
		},
		heading: around("", ""), paragraph: around("", ""),
		link: func(words, url string) string { return words + "\n" + url },
	},
	table.Markdown: {
		escape: table.MarkdownParagraph,
		title:  around("# ", ""), heading: around("## ", ""), paragraph: around("", ""),
		link: func(words, url string) string { return words + " <" + url + ">" },
	},
	table.HTML: {
		escape:  html.EscapeString,
		title:   func(s string) string { return fmt.Sprintf(htmlHead, s) },
		heading: around("<h2>", "</h2>"), paragraph: around("<p>", "</p>"),
		link: func(words, url string) string {
			return fmt.Sprintf(`<p>%s <a href="%s">%[2]s</a></p>`, words, html.EscapeString(url))
		},
		end: "</html>\n",
	},
}

// document is the Layout of a file in one format.
type document struct {
	format table.Format
	markup markup
	blocks []string
}

func newDocument(format table.Format) (*document, error) {
	m, ok := markups[format]
	if !ok {
		return nil, fmt.Errorf("a report is written as text, markdown or html, not as %s", format)
	}
	return &document{format: format, markup: m}, nil
}

func (d *document) add(as func(string) string, s string) {
	if s = text.Line(s); s != "" {
		d.blocks = append(d.blocks, as(d.markup.escape(s)))
	}
}

func (d *document) Title(s string)     { d.add(d.markup.title, s) }
func (d *document) Heading(s string)   { d.add(d.markup.heading, s) }
func (d *document) Paragraph(s string) { d.add(d.markup.paragraph, s) }

func (d *document) Link(words, url string) {
	if url == "" {
		d.Paragraph(words)
		return
	}
	d.add(func(words string) string { return d.markup.link(words, url) }, words)
}

func (d *document) Table(t *table.Table) {
	var block strings.Builder
	_ = t.Write(&block, d.format) // a Builder never fails
	d.blocks = append(d.blocks, strings.TrimSuffix(block.String(), "\n"))
}

func (d *document) String() string { return strings.Join(d.blocks, "\n\n") + "\n" + d.markup.end }
