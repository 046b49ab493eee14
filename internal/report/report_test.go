package report_test

import (
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/report"
	"github.com/loatour/loatour/internal/shorthand"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func roundRobin(players, tiebreaks string, rounds ...string) *tournament.Section {
	return shorthand.Section(tournament.RoundRobin, players, tiebreaks, rounds...)
}

func write(t *testing.T, event *tournament.Tournament, format table.Format) string {
	t.Helper()
	var out strings.Builder
	if err := report.Write(&out, event, "https://example.org/", format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantAll(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("the report lacks %q:\n%s", want, got)
		}
	}
}

func TestHowTheTitleWasDecided(t *testing.T) {
	level := []string{"a>b c>d", "a>c b>d", "d>a b>c"}
	for want, sections := range map[string][]*tournament.Section{
		"A won outright with 2 points, 1½ points ahead of B and C.":                          {roundRobin("abc", "", "a>b", "a>c", "b=c")},
		"A and B finished level on 2 points. A won on the results between the tied players.": {roundRobin("abcd", "WIN DE", level...)},
		"A won on the tie-break Sonneborn-Berger, with 3 to B's 2.":                          {roundRobin("abcd", "WIN SB", level...)},
		"No tie-break separates A and B, who share first place.":                             {roundRobin("abcd", "WIN", level...)},
		"A and B were level after every tie-break, and met in a play-off. B won outright":    {roundRobin("abcd", "", level...), roundRobin("ab", "", "a=b", "b>a")},
		"Their play-off was never played, so they share the title.":                          {roundRobin("abcd", "", level...), roundRobin("ab", "", "a?b")},
		"closed before it had a champion":                                                    {roundRobin("ab", "", "a?b")},
	} {
		wantAll(t, write(t, shorthand.Tournament(sections...), table.Markdown), want)
	}
}

func TestARunningEventHasNoWinnersYet(t *testing.T) {
	event := shorthand.Tournament(roundRobin("abc", "", "a>b", "a?c"))
	event.Finished, event.Prizes = time.Time{}, []tournament.Prize{{Place: 1}}
	got := write(t, event, table.Text)
	if wantAll(t, got, "the event so far", "Standings"); strings.Contains(got, "Champion") || strings.Contains(got, "Prizes") {
		t.Error(got)
	}
}

func TestGamesWorthSeeing(t *testing.T) {
	event := shorthand.Tournament(roundRobin("abcd", "", "a>b c<d", "a>c b>d", "a>d b>c"))
	s := &event.Sections[0]
	s.Players[2].Rating, s.Players[3].Rating = 2000, 1500
	for i, plies := range []int{40, 41, 17, 90, 0, 30} {
		s.Games[i].Moves = make([]referee.Move, plies)
	}
	wantAll(t, write(t, event, table.Markdown),
		"runner-up: A v B (round 1, game 1), A won by connection after 20 moves. <https://example.org/games/1.html>",
		"upset: C (2000) v D (1500) (round 1, game 2)", "quickest win: A v C (2000) (round 2, game 3)", "longest game: B v D (1500) (round 2, game 4)")
}

func TestUsersTextStaysText(t *testing.T) {
	event := shorthand.Tournament(roundRobin("ab", "", "a>b"))
	event.Name, event.Description = "<i>Cup</i>", "# big\n\n1. [x](y)"
	event.Sections[0].Players[0].Name, event.Sections[0].Players[0].Club = "<script>", "*North*"
	event.Prizes = []tournament.Prize{{Place: 1, Award: "<b>"}}
	wantAll(t, write(t, event, table.Markdown), `\# big`, `1\. \[x\](y)`, `## Champion: &lt;script&gt; (\*North\*)`)
	for _, format := range []table.Format{table.Markdown, table.HTML} {
		if got := write(t, event, format); strings.Contains(got, "<script>") || strings.Contains(got, "<b>") || strings.Contains(got, "<i>") {
			t.Error(got)
		}
	}
}
