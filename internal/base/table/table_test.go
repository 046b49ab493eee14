package table

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func written(t *testing.T, table *Table, format Format) string {
	t.Helper()
	var b strings.Builder
	if err := table.Write(&b, format); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func names(list ...string) *Table {
	t := &Table{Columns: []Column{{Header: "Name", Wrap: true, Key: true}, {Header: "Pts", Right: true}}}
	for _, name := range list {
		t.Add(name, "1")
	}
	return t
}

func TestTextAlignsEveryScript(t *testing.T) {
	table := names("Zoe\u0308", "山田 太郎", "al\x1b\nder")
	table.Title, table.Notes = "Final", []string{"A note."}
	want := `Final

Name       Pts
---------  ---
Zoë          1
山田 太郎    1
al der       1

A note.
`
	if diff := cmp.Diff(want, written(t, table, Text)); diff != "" {
		t.Error(diff)
	}
}

func TestTextFitsThePageAndLosesNothing(t *testing.T) {
	for columns := range 40 {
		table := names(strings.Repeat("山", 70), "x"+strings.Repeat("山", 70), strings.Repeat("Zoë ", 30))
		for i := range columns {
			table.Columns = append(table.Columns, Column{Header: fmt.Sprintf("R%02d", i)})
			for j := range table.Rows {
				table.Rows[j] = append(table.Rows[j], "+")
			}
		}
		out := written(t, table, Text)
		for line := range strings.Lines(out) {
			if widthOf(line) > pageWidth || strings.HasSuffix(line, " \n") {
				t.Fatalf("with %d columns, this line is too wide or ends in a space: %q", columns, line)
			}
		}
		panels := strings.Count(out, "Name")
		if strings.Count(out, "+") != 3*columns || strings.Count(out, "山") != 140*panels {
			t.Fatalf("with %d columns, cells are missing:\n%s", columns, out)
		}
	}
}

func TestOptionalColumnsGoBeforeAnyWraps(t *testing.T) {
	for length, kept := range map[int]bool{60: true, 70: false} {
		name := strings.Repeat("a", length)
		table := &Table{Columns: []Column{{Header: "Name", Wrap: true}, {Header: "Handle", Optional: true}}}
		table.Add(name, "alder")
		if out := written(t, table, Text); strings.Contains(out, "alder") != kept || !strings.Contains(out, name) {
			t.Errorf("a name of %d gave:\n%s", length, out)
		}
	}
}

func TestCSVStartsNoFormula(t *testing.T) {
	out := written(t, names("=1+1", " @sum", "\t+x", "-y", `Alder, "Al"`), CSV)
	got, err := csv.NewReader(strings.NewReader(out)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	want := [][]string{{"Name", "Pts"}, {"'=1+1", "1"}, {"'@sum", "1"}, {"'+x", "1"}, {"'-y", "1"}, {`Alder, "Al"`, "1"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestMarkupStaysText(t *testing.T) {
	const name = `<b>[a](b) *c* \|`
	for format, want := range map[Format]string{
		Markdown: `&lt;b&gt;\[a\](b) \*c\* \\`,
		HTML:     `&lt;b&gt;[a](b) *c* \|`,
	} {
		table := names(name)
		table.Title, table.Notes, table.Columns[0].Header = name, []string{name}, name
		if out := written(t, table, format); strings.Count(out, want) != 4 {
			t.Errorf("%s should hold %s four times:\n%s", format, want, out)
		}
	}
}

func TestFormatNames(t *testing.T) {
	var f Format
	if err := f.Set("MD"); err != nil || f != Markdown {
		t.Errorf("MD gave %q, %v", f, err)
	}
	if f.Set("pdf") == nil || names().Write(&strings.Builder{}, "pdf") == nil {
		t.Error("pdf was accepted")
	}
}
