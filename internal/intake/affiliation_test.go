package intake

import (
	"fmt"
	"strings"
	"testing"
)

func TestEntrantsKeepTheirAffiliations(t *testing.T) {
	const want = "Red Oak/North/NED/junior, women + Wych Elm///"
	for name, source := range map[string]string{
		"CSV":         "Name,Club,Country,Categories\nRed Oak,North,NED,\"junior, women\"\nWych Elm,-,n/a,",
		"two columns": "Name;Verein;Team;Fed;Category 1;Category 2\nRed Oak;North;B;NED;junior;women/Junior\nWych Elm;;B;;;",
		"a form":      "Your name,What is your club?,Country (optional),Age group\nRed Oak,North,NED,junior;women\nWych Elm,none,,",
		"YAML":        "- {name: Red Oak, club: North, country: NED, categories: [junior, women]}\n- {name: Wych Elm, club: }",
		"sent twice":  "Name,Email,Club,Country,Cat\nRed Oak,o@example.org,South,NED,\nWych Elm,,,,\nRed Oak,o@example.org,North,,junior|women",
		"unusable":    "Name,Club,Country,Category\nRed Oak,North,NED,junior/women\nWych Elm,ask elm@example.org," + strings.Repeat("long ", 40) + ",",
	} {
		var got []string
		for _, r := range mustEntrants(t, source).Rows {
			got = append(got, fmt.Sprintf("%s/%s/%s/%s", r.Name, r.Club, r.Country, r.Categories))
		}
		if got := strings.Join(got, " + "); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestRemarksUnderAList(t *testing.T) {
	const list = "Name,Club,Age\nRed Oak,North,41\nWych Elm,South,37\n"
	for _, foot := range []string{"Remarks,,\n,fees are due in May,", "Notes,fees are due in May,", "N.B.\n"} {
		got := mustEntrants(t, list+foot)
		if brief(got.Rows) != "/Red Oak//0 + /Wych Elm//0" {
			t.Errorf("%q: got %s", foot, brief(got.Rows))
		}
		wantNote(t, got.Notes, "is not taken for an entrant")
	}
	notes := mustEntrants(t, list+"Fees,,\nDue soon,,\n,pay at the door,").Notes
	wantNote(t, notes, `list:4: "Fees" is alone in its row`)
	wantNote(t, notes, `list:5: "Due soon" is alone in its row`)
}

func TestTooManyColumnsNameTheLimit(t *testing.T) {
	for _, columns := range []int{maxColumns + 1, 20_000} {
		for _, separator := range []string{",", ";", "\t"} {
			row := func(first, second string) string {
				return first + separator + second + strings.Repeat(separator+"x", columns-2) + "\n"
			}
			_, err := Entrants("list", []byte(row("name", "email")+row("Oak", "oak@example.org")))
			wantFaults(t, err, "more than 500 columns")
		}
	}
}

func BenchmarkSharedString(b *testing.B) {
	long := strings.Repeat("fees are due,  née ", 1500)
	for name, row := range map[string]func(int) []any{
		"remark": func(i int) []any { return []any{fmt.Sprint("Tree ", i), long} },
		"name":   func(int) []any { return []any{long, "x"} },
		"alone":  func(int) []any { return []any{long} },
	} {
		rows := [][]any{[]any{"Name", "Comments"}[:len(row(0))]}
		for i := range 1000 {
			rows = append(rows, row(i))
		}
		book := []byte(workbook(b, nil, testSheet{"List", rows}))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Entrants("list", book)
			}
		})
	}
}
