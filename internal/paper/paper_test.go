package paper_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/loatour/loatour/internal/paper"
	"github.com/loatour/loatour/internal/shorthand"
	"github.com/loatour/loatour/tournament"
)

// hall is a Swiss of 18 invented players with two games a round, in the second of five rounds.
func hall() *tournament.Tournament {
	s := shorthand.Section(tournament.Swiss, "abcdefghijklmnopqr", "BH/C1 BH SB DE WIN",
		"a>j j<a b>k k>b c=l l<c d+m m<d e>n n<e f<o o>f g>p p<g h>q q=h iU rZ",
		"a>d d=a e?g g?e o?c c?o i?h h?i b?k k?b l?q q?l j?m m?j n?f f?n p?r r?p")
	s.Format.Games, s.Format.Rounds = 2, 5
	t := shorthand.Tournament(s)
	day := time.Date(2026, 10, 3, 0, 0, 0, 0, time.UTC)
	t.Name, t.Venue, t.Dates, t.Director.Name = "Autumn Open <2026>", "Oak Hall", tournament.Dates{First: day, Last: day}, "Yew"
	t.Prizes = []tournament.Prize{{Place: 1}, {Place: 1, Category: "junior"}}
	for i, name := range strings.Split("Alder,Silver Birch,Cedar of Lebanon,Douglas Fir,Érable Champêtre,Fig,Ginkgo,Hazel,Irish Yew,Juniper,"+
		"Kauri,Larch,Monkey Puzzle van der Araucaria,Norway Spruce,Red Oak,Pine,Quince,Rowan", ",") {
		p := &t.Sections[0].Players[i]
		p.Name, p.Rating, p.Club, p.Country, p.Categories = name, 2000-40*i, "North Wood", "NED", "junior"
	}
	t.Sections[0].Players[5].Alias = "Anonymous Tree"
	return t
}

func write(t *testing.T, kind paper.Kind, size string) string {
	t.Helper()
	event := hall()
	var out strings.Builder
	if err := paper.Write(&out, paper.Request{Kinds: []paper.Kind{kind}, Tournament: event, Sections: event.Sections, Round: 2, Size: size}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestWhatEachPageSays(t *testing.T) {
	tags := regexp.MustCompile(`(?s)<style>.*</style>|<[^>]*>`)
	for kind, wants := range map[paper.Kind][]string{
		paper.Pairings:     {"Round 2 pairings", "1 Alder 2000 2 1 – 0 ½ – ½ Douglas Fir 1880 2", "Ginkgo 2 White Érable Champêtre", "Anonymous Tree 8 White"},
		paper.Slips:        {"Table 9 round 2", "Pine (0) Black, 1-0 White, 0-1 Rowan (0) White, 0-1 Black, 1-0"},
		paper.Standings:    {"Standings during round 2", "1 Alder North Wood, NED 2000 3½", "Anonymous Tree 1800 0"},
		paper.WallChart:    {"Round 5", "4 Douglas Fir 1880 2 13 1f 1 2½ 1 0 ½ 2½", "9 Irish Yew 1680 2 bye 8"},
		paper.Certificates: {"Alder finished 1st of 18, with a score of 3½ Champion Best junior", "that Fig finished"},
	} {
		got := strings.Join(strings.Fields(tags.ReplaceAllString(write(t, kind, ""), " ")), " ")
		for _, want := range append(wants, "Autumn Open &lt;2026&gt;") {
			if !strings.Contains(got, want) {
				t.Errorf("%s lacks %q:\n%s", kind, want, got)
			}
		}
		if kind != paper.Certificates && strings.Contains(got, "Fig") {
			t.Errorf("%s gives away an alias", kind)
		}
	}
}

func TestEighteenPlayersFitOnePage(t *testing.T) {
	if os.Getenv("LOATOUR_TEST_BROWSER") != "1" {
		t.Skip("set LOATOUR_TEST_BROWSER=1 to test in Chromium")
	}
	ctx, cancel := chromedp.NewContext(t.Context())
	defer cancel()
	pdfPage := regexp.MustCompile(`/Type /Page\b`)
	for kind, want := range map[paper.Kind]int{paper.Pairings: 1, paper.Slips: 1, paper.Standings: 1, paper.WallChart: 1, paper.Certificates: 18} {
		for _, size := range []string{"A4", "letter"} {
			path := filepath.Join(t.ArtifactDir(), fmt.Sprintf("%s-%s.html", kind, size))
			must(t, os.WriteFile(path, []byte(write(t, kind, size)), 0o600))
			must(t, chromedp.Do(ctx, chromedp.Navigate("file://"+filepath.ToSlash(path))))
			pdf, err := chromedp.Call(ctx, page.PrintToPDF, page.PrintToPDFParams{PreferCSSPageSize: new(true)})
			must(t, err)
			must(t, os.WriteFile(path+".pdf", pdf.Data, 0o600)) // to look at, with go test -artifacts
			if got := len(pdfPage.FindAll(pdf.Data, -1)); got != want {
				t.Errorf("%s on %s takes %d pages, want %d", kind, size, got, want)
			}
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
