// Package table writes rows as text, CSV, Markdown or HTML. Whatever a cell holds stays text in
// each: it steers no terminal, starts no formula and opens no tag.
package table

import (
	"errors"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	pretty "github.com/jedib0t/go-pretty/v6/table"
	prettytext "github.com/jedib0t/go-pretty/v6/text"

	"github.com/loatour/loatour/internal/base/text"
)

// Format is a way of writing a table. A pointer to one can be the value of a command's flag.
type Format string

// The formats.
const (
	Text     Format = "text"
	CSV      Format = "csv"
	Markdown Format = "markdown"
	HTML     Format = "html"
)

var errFormat = errors.New("the formats are text, csv, markdown and html")

// Set reads a format's name.
func (f *Format) Set(name string) error {
	switch format := Format(strings.ToLower(name)); format {
	case Text, CSV, Markdown, HTML:
		*f = format
	case "md":
		*f = Markdown
	default:
		return errFormat
	}
	return nil
}

func (f *Format) String() string { return string(*f) }

// Type names the flag's value in help.
func (*Format) Type() string { return "FORMAT" }

// Table is rows under headers. CSV leaves out the title and the notes, and a table without
// columns has nothing else.
type Table struct {
	Title   string
	Columns []Column
	Rows    [][]string // each with a cell for every column
	Notes   []string   // paragraphs that follow the rows
}

// Column is a header with its layout. Text that is too wide for an email first loses its
// optional columns, then wraps, and then is split into panels if any column is a key.
type Column struct {
	Header   string
	Right    bool // aligned, as numbers are
	Optional bool
	Wrap     bool
	Key      bool // repeated in each panel
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Write writes the table in a format.
func (t *Table) Write(w io.Writer, format Format) error {
	var out string
	switch format {
	case Text:
		out = t.text()
	case CSV:
		out = t.csv()
	case Markdown:
		out = t.markdown()
	case HTML:
		out = t.html()
	default:
		return fmt.Errorf("%q is not a format: %w", format, errFormat)
	}
	_, err := io.WriteString(w, out+"\n")
	return err
}

func (t *Table) csv() string {
	w := t.writer(t.fields(text.Line))
	w.Style().CSV.FieldProtection = true
	return w.RenderCSV()
}

// go-pretty escapes the bar itself.
var markdownEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`,
	"~", `\~`, "$", `\$`, "&", "&amp;", "<", "&lt;", ">", "&gt;")

func markdownText(s string) string { return markdownEscaper.Replace(text.Line(s)) }

// blockMark finds what would make a heading, a list or a rule of a paragraph that begins with it.
var blockMark = text.Pattern(`^(\d*)([-+#=|]|[.)](?: |$))`)

// MarkdownParagraph escapes text that is to stand as a paragraph of its own.
func MarkdownParagraph(s string) string {
	return blockMark().ReplaceAllString(markdownText(s), `$1\$2`)
}

func (t *Table) markdown() string {
	var blocks []string
	if t.Title != "" {
		blocks = append(blocks, "## "+markdownText(t.Title))
	}
	blocks = append(blocks, t.writer(t.fields(markdownText)).RenderMarkdown())
	for _, note := range t.Notes {
		blocks = append(blocks, MarkdownParagraph(note))
	}
	return join(blocks, "\n\n")
}

func (t *Table) html() string {
	var blocks []string
	if t.Title != "" {
		blocks = append(blocks, "<h2>"+html.EscapeString(text.Line(t.Title))+"</h2>")
	}
	w := t.writer(t.fields(text.Line))
	w.Style().HTML = pretty.HTMLOptions{CSSClass: "loatour", EscapeText: true}
	blocks = append(blocks, w.RenderHTML())
	for _, note := range t.Notes {
		blocks = append(blocks, "<p>"+html.EscapeString(text.Line(note))+"</p>")
	}
	return join(blocks, "\n")
}

func join(blocks []string, separator string) string {
	return strings.Join(slices.DeleteFunc(blocks, func(b string) bool { return b == "" }), separator)
}

// field is a column with its cells, ready to render.
type field struct {
	Column
	cells []string
	width int // in text
}

func (t *Table) fields(clean func(string) string) []field {
	fields := make([]field, len(t.Columns))
	for i, c := range t.Columns {
		c.Header = clean(c.Header)
		fields[i] = field{Column: c, cells: make([]string, len(t.Rows))}
		for j, row := range t.Rows {
			fields[i].cells[j] = clean(row[i])
		}
	}
	return fields
}

func (t *Table) writer(fields []field) pretty.Writer {
	w := pretty.NewWriter()
	header, configs := make(pretty.Row, len(fields)), make([]pretty.ColumnConfig, len(fields))
	for i, f := range fields {
		header[i], configs[i] = f.Header, pretty.ColumnConfig{Number: i + 1, Align: prettytext.AlignLeft}
		if f.Right {
			configs[i].Align = prettytext.AlignRight
		}
		configs[i].AlignHeader = configs[i].Align
	}
	w.AppendHeader(header)
	w.SetColumnConfigs(configs)
	for j := range t.Rows {
		row := make(pretty.Row, len(fields))
		for i, f := range fields {
			row[i] = f.cells[j]
		}
		w.AppendRow(row)
	}
	w.Style().Format.Header = prettytext.FormatDefault
	return w
}
