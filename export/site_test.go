package export_test

import (
	"encoding/json"
	"encoding/xml"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// document is what the tests ask of a page.
type document struct {
	text  string // without tags
	links []string
	ids   []string
}

func parse(t *testing.T, page string) document {
	t.Helper()
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	var doc document
	var words []string
	for node := range root.Descendants() {
		if node.Type == html.TextNode {
			words = append(words, strings.Fields(node.Data)...)
		}
		if node.Data == "script" && node.FirstChild != nil {
			t.Errorf("a page has the inline script %q", node.FirstChild.Data)
		}
		for _, attr := range node.Attr {
			switch {
			case attr.Key == "href" || attr.Key == "src":
				doc.links = append(doc.links, attr.Val)
			case attr.Key == "id":
				doc.ids = append(doc.ids, attr.Val)
			case strings.HasPrefix(attr.Key, "on"):
				t.Errorf("a page has the handler %s=%q", attr.Key, attr.Val)
			}
		}
	}
	doc.text = strings.Join(words, " ")
	return doc
}

func wantText(t *testing.T, site map[string]string, name string, wants ...string) {
	t.Helper()
	text := parse(t, site[name]).text
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%s does not say %q, but:\n%s", name, want, text)
		}
	}
}

func TestEveryLinkLeadsSomewhereAndEveryFileIsLinked(t *testing.T) {
	site := exampleClub(t).render()
	documents := map[string]document{}
	for name, content := range site {
		if path.Ext(name) == ".html" {
			documents[name] = parse(t, content)
		}
	}
	reached := map[string]bool{"index.html": true}
	for queue := []string{"index.html"}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if ids := slices.Sorted(slices.Values(documents[from].ids)); len(slices.Compact(ids)) < len(ids) {
			t.Errorf("%s repeats an id", from)
		}
		for _, link := range documents[from].links {
			u, err := url.Parse(link)
			if link == "mailto:"+deskAddress {
				continue
			} else if err != nil || u.IsAbs() || u.Host != "" || path.IsAbs(u.Path) {
				t.Fatalf("%s has the link %q, which is not relative", from, link)
			}
			to := from
			if u.Path != "" {
				to = path.Join(path.Dir(from), u.Path)
			}
			if _, ok := site[to]; !ok || u.Fragment != "" && !slices.Contains(documents[to].ids, u.Fragment) {
				t.Errorf("%s has the broken link %q", from, link)
			} else if !reached[to] {
				reached[to] = true
				queue = append(queue, to)
			}
		}
	}
	if diff := cmp.Diff(slices.Sorted(maps.Keys(site)), slices.Sorted(maps.Keys(reached))); diff != "" {
		t.Errorf("files (-published +reached):\n%s", diff)
	}
}

func TestNoFileGivesAwayAnAddressOrTheNameBehindAnAlias(t *testing.T) {
	for name, content := range exampleClub(t).render() {
		for _, secret := range secrets {
			if strings.Contains(strings.ToLower(name+content), secret) {
				t.Errorf("%s gives away %q", name, secret)
			}
		}
	}
}

func TestAnAliasChangesNoScore(t *testing.T) {
	c := exampleClub(t)
	rows, err := standings.Rank(&c.event("swiss").Sections[0])
	c.must(err)
	type line struct {
		Handle string
		Rank   int
		Points tournament.Points
	}
	var want []line
	renamed := strings.NewReplacer("juniper", "night-owl", "oak-example-org", "oak")
	for _, row := range rows {
		want = append(want, line{renamed.Replace(row.Player.Handle), row.Rank, row.Points})
	}
	var sections []struct{ Standings []line }
	site := c.render()
	if c.must(json.Unmarshal([]byte(site["cup/results.json"]), &sections)); len(sections) != 3 {
		t.Errorf("the cup has %d sections, want 3", len(sections))
	}
	c.must(json.Unmarshal([]byte(site["swiss/results.json"]), &sections))
	if diff := cmp.Diff(want, sections[0].Standings); diff != "" {
		t.Errorf("standings (-true +published):\n%s", diff)
	}
}

func TestHostileWordsStayText(t *testing.T) {
	c := exampleClub(t)
	swiss := c.event("swiss")
	swiss.Name = hostileName
	site := c.render()
	for name, content := range site {
		if path.Ext(name) == ".html" && slices.Contains(parse(t, content).links, "x") {
			t.Errorf("%s has the name's image", name)
		}
	}
	wantText(t, site, "players/hostile.html", hostileName)
	wantText(t, site, "swiss/index.html", hostileName, hostileNote)
	wantText(t, site, gamePath(swiss.Sections[0].Games[0], "html"), "Night Owl ([address removed]) says that Night Owl saw it. "+hostileNote)
	if entries := readFeed(t, site); !strings.Contains(entries[0].Title+entries[0].Summary, hostileName) {
		t.Errorf("the feed begins with %+v", entries[0])
	}
}

func TestSameFactsGiveSameBytes(t *testing.T) {
	if diff := cmp.Diff(exampleClub(t).render(), exampleClub(t).render()); diff != "" {
		t.Error(diff)
	}
}

func TestPagesTellTheResults(t *testing.T) {
	c := newClub(t)
	event := c.begin("trio", "Trio", []tournament.Entrant{
		{Handle: "alder", Name: "Alder"}, {Handle: "birch", Name: "Birch"}, {Handle: "cedar", Name: "Cedar"}, {Handle: "elm", Name: "Elm"},
	})
	event.Tiebreaks, event.Rules.Simultaneous = []tournament.Tiebreak{"DE"}, referee.SimultaneousDraw
	s := c.roundRobin(event, 1, "", event.Entrants, 0)
	decide := func(winners map[string]string) map[string]string {
		for i, g := range s.Games {
			side, _ := g.Side(winners[min(g.Black, g.White)[:1]+max(g.Black, g.White)[:1]])
			s.Games[i].Outcome = tournament.NewOutcome(referee.WinFor(side), referee.ByResignation)
		}
		return c.render()
	}

	site := decide(map[string]string{"ab": "birch", "ac": "alder", "ae": "alder", "bc": "cedar", "be": "birch", "ce": "elm"})
	wantText(t, site, "trio/index.html", "Birch Champion on Direct encounter 2 pts", "Alder 2nd place 2 pts",
		"If one move connects both sides, the game is drawn.", tournament.Tiebreak("DE").Description())
	wantText(t, site, "index.html", "Past tournaments Tournament Champion Players Games Trio Birch 4 6")
	wantText(t, site, "players/alder.html", "2nd of 4", "Birch 0 0–0–1", "Cedar 1 1–0–0")
	wantText(t, site, "games/1.html", "Alder v Elm", "Alder won by resignation.", s.Games[0].Moves[0].String())

	site = decide(map[string]string{"ab": "birch", "ac": "alder", "ae": "alder", "bc": "cedar", "be": "birch", "ce": "cedar"})
	wantText(t, site, "trio/index.html", "Alder Joint champion", "Birch Joint champion", "Cedar Joint champion", "1= Cedar")
	wantText(t, site, "index.html", "Alder , Birch , Cedar shared")
}

func TestDeadlinesAreInTheTournamentsZone(t *testing.T) {
	wantText(t, exampleClub(t).render(), "next/index.html", "Entries close 28 September 2027, 23:59 CEST", "At most 3 days.")
}

func TestAClubWithNothingYetHasASite(t *testing.T) {
	c := newClub(t)
	wantText(t, c.render(), "index.html", "No tournament has been announced")
	c.begin("empty", "Empty", nil)
	wantText(t, c.render(), "empty/index.html", "Nobody has entered yet.")
}

func TestHiddenMovesLeaveNoTrace(t *testing.T) {
	c := exampleClub(t)
	before := c.render()
	secret := c.event("secret")
	for _, g := range secret.Games() {
		if !g.Outcome.Decided() {
			g.Moves = g.Moves[:2]
			wantText(t, before, gamePath(*g, "html"), "The moves will be shown when the game ends.")
		}
	}
	if diff := cmp.Diff(before, c.render()); diff != "" {
		t.Errorf("the site depends on hidden moves:\n%s", diff)
	}
	finished := secret.Sections[0].Games[0]
	wantText(t, before, gamePath(finished, "html"), finished.Moves[0].String())
}

func TestRecordsReadBack(t *testing.T) {
	c := exampleClub(t)
	site := c.render()
	for _, id := range []string{"swiss", "past"} {
		event := c.event(id)
		for _, format := range []string{"pgn", "sgf"} {
			games := event.Sections[0].Games
			all := record.Read(id, []byte(site[id+"/games."+format]))
			if len(all) != len(games) {
				t.Fatalf("%s/games.%s has %d games, want %d", id, format, len(all), len(games))
			}
			for i, g := range games {
				for _, r := range []record.Record{all[i], record.Read(id, []byte(site[gamePath(g, format)]))[0]} {
					j, err := r.Judge(event.Rules)
					if err != nil || r.Game != g.ID || !slices.Equal(j.Moves, g.Moves) || g.Rulings == nil && j.Verdict.Result != g.Outcome.Result() {
						t.Errorf("game %d reads back from %s as %+v, %v", g.ID, format, j, err)
					}
				}
			}
		}
	}
}

type feedEntry struct {
	ID      string `xml:"id"`
	Title   string `xml:"title"`
	Summary string `xml:"summary"`
	Link    struct {
		Href string `xml:"href,attr"`
	} `xml:"link"`
}

func readFeed(t *testing.T, site map[string]string) []feedEntry {
	t.Helper()
	var feed struct {
		Entries []feedEntry `xml:"http://www.w3.org/2005/Atom entry"`
	}
	if err := xml.Unmarshal([]byte(site["feed.xml"]), &feed); err != nil {
		t.Fatal(err)
	}
	return feed.Entries
}

func TestFeedIDsOutlastCorrectionsAndRenaming(t *testing.T) {
	c := exampleClub(t)
	links := func() map[string]string {
		site := c.render()
		byID := map[string]string{}
		for _, e := range readFeed(t, site) {
			if page, _, _ := strings.Cut(e.Link.Href, "#"); site[page] == "" || byID[e.ID] != "" {
				t.Errorf("%+v has a broken link or another's id", e)
			}
			byID[e.ID] = e.Link.Href
		}
		return byID
	}
	before := links()
	swiss := c.event("swiss")
	swiss.Name, swiss.Entrants[0].Alias = "Renamed", "Wren"
	c.rule(&swiss.Sections[0].Games[1], "corrected")
	if diff := cmp.Diff(before, links()); diff != "" || len(before) < 50 {
		t.Errorf("%d entries (-before +after):\n%s", len(before), diff)
	}
}

func TestTheLongestGameStaysUnder100kB(t *testing.T) {
	c := exampleClub(t)
	swiss := c.event("swiss")
	g := &swiss.Sections[0].Games[0]
	g.Moves = nil
	for word := range strings.FieldsSeq(strings.Repeat("b1-b3 h2-f2 b3-b1 f2-h2 ", referee.MaxPlies/4)) {
		move, err := referee.ParseMove(word)
		c.must(err)
		g.Moves = append(g.Moves, move)
	}
	site := c.render()
	size := len(site[gamePath(*g, "html")])
	for name, content := range site {
		if path.Dir(name) == "assets" {
			size += len(content)
		}
	}
	if size >= 100_000 {
		t.Errorf("the page and its assets come to %d bytes", size)
	}
}

func TestALargeFieldsPageIsNotQuadratic(t *testing.T) {
	for _, system := range []tournament.System{tournament.Swiss, tournament.RoundRobin} {
		size := func(players int) int {
			c := newClub(t)
			c.crowd(1, players, 3, system)
			for _, file := range c.files() {
				var b strings.Builder
				if file.Path == "event-1/index.html" {
					c.must(file.Write(&b))
					return b.Len()
				}
			}
			return 0
		}
		if small, large := size(100), size(1000); small == 0 || large > 11*small {
			t.Errorf("%s: ten times the players took %d bytes for %d", system, large, small)
		}
	}
}
