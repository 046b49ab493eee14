package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

const seasonSettings = `
id: season
name: Example Season
stages:
  - {name: Section, advance: 2}
  - {name: Final, games: 2}
schedule: {entries-close: 2025-09-28, start: 2025-10-01, games-at-once: 2}
clock: {days-per-move: 3}
`

// Generated games, in which both sides work for the same result.
var (
	winForBlack = strings.Fields("g1-e3 h6xf8 e8-e5 a6xc8 d8-d6 c8xg8 b8-f4 a3xd6 f1-e2")
	winForWhite = strings.Fields("f1xh3 h4-f6 f8xh6 h5-f7 h3xh7 f7-c4 d8xf6 h2-f4 c1xf4 a3-b3")
)

var seasonUsers = []string{deskAddress, directorAddress, addressOf("alder"), addressOf("birch"), addressOf("cedar"), addressOf("damson")}

// What the players' scripts must lead to, whoever has which colour. Of two players the one
// who is first in the alphabet wins, except that birch and cedar draw.
var (
	seasonResults = []string{
		"alder birch: alder by connection", "alder birch: alder by connection", "alder birch: alder by connection",
		"alder cedar: alder by resignation",
		"alder damson: alder by connection", // alder's record, which damson confirms
		"birch cedar: draw by agreement",
		"birch damson: birch by connection", // damson's own record of the loss
		"cedar damson: cedar by time",
	}
	seasonPoints = []string{"alder 2", "alder 3", "birch 0", "birch 1.5", "cedar 1.5", "damson 0"}
)

func TestSeasonByCron(t *testing.T) {
	mailtest.Each(t, seasonUsers, func(t *testing.T, servers *mailtest.Servers) { //nolint:thelper // it is the test
		s := newSeason(t, servers)
		s.play(func() { s.do("mail", "sync") })
		s.checkNothingCameTwice()
	})
}

func TestSeasonWithTwoDaemons(t *testing.T) {
	mailtest.Each(t, seasonUsers, func(t *testing.T, servers *mailtest.Servers) { //nolint:thelper // it is the test
		s := newSeason(t, servers)
		var since time.Time
		var stops [2]func()
		s.play(func() {
			if s.now.Equal(since) {
				return
			}
			since = s.now // a process reads LOATOUR_NOW only once
			for i := range stops {
				if stops[i] != nil {
					stops[i]()
				}
			}
			for i := range stops {
				_, stops[i] = s.daemon()
			}
		})
		s.checkNothingCameTwice()
	})
}

type season struct {
	*office
	players  []*correspondent
	director *correspondent
	played   map[string]bool // each game's positions, once they are answered
	stalled  bool            // damson is to move against cedar, and never will
}

func newSeason(t *testing.T, servers *mailtest.Servers) *season {
	t.Helper()
	o := newOffice(t, servers, seasonSettings)
	return &season{office: o, director: o.correspondent("td", nil), played: map[string]bool{}, players: []*correspondent{
		o.correspondent("alder", phoneReply), o.correspondent("birch", unthreadedReply),
		o.correspondent("cedar", htmlReply), o.correspondent("damson", replyBelow),
	}}
}

// play runs from the first entry to the final standings. Apart from work, which keeps the desk
// going, it only ever asks the program questions.
func (s *season) play(work func()) {
	step := func() (busy bool) {
		work()
		for _, p := range s.players {
			for _, m := range p.read() {
				s.answer(p, m)
				busy = true
			}
		}
		return busy
	}
	for _, p := range s.players {
		p.send("Subject: enter " + p.handle + "\n\nHello.")
	}
	s.await("four entries", func() bool {
		var entrants []any
		if !step() {
			s.query(&entrants, "entrant", "list")
		}
		return len(entrants) == len(s.players)
	})

	s.now = time.Date(2025, 10, 1, 9, 0, 0, 0, time.UTC)
	s.await("the season to end", func() bool {
		if step() {
			return false
		}
		games := s.games()
		open := slices.DeleteFunc(slices.Clone(games), func(g listedGame) bool { return g.Result != "unfinished" })
		if s.stalled && len(open) == 1 && pairOf(open[0].Black, open[0].White) == "cedar damson" {
			s.stalled = false
			s.waitOutDamson(work)
		}
		return len(games) == len(seasonResults) && len(open) == 0
	})
	final := s.do("standings")
	s.await("the site to show the final standings", func() bool {
		step()
		published, _ := os.ReadFile(filepath.Join(s.dir, "site", "season", "standings.txt"))
		return strings.Contains(string(published), final)
	})
	s.checkOutcome()
}

// waitOutDamson lets the days pass one by one, until damson has lost on time. Nobody reads their
// mail meanwhile, so the clock stops before another deadline can fall.
func (s *season) waitOutDamson(work func()) {
	for range 10 {
		s.now = s.now.AddDate(0, 0, 1)
		work()
		s.do("mail", "sync")
		if slices.ContainsFunc(s.games(), func(g listedGame) bool { return g.Reason == "time" }) {
			return
		}
	}
	s.t.Fatalf("damson has not lost on time:\n%s", s.do("log"))
}

var (
	gameSubject = regexp.MustCompile(`^Game (\d+): (\w+) - (\w+)`)
	movesSoFar  = regexp.MustCompile(`(?s)Moves so far:.*?(\n\n|$)`)
	writtenMove = regexp.MustCompile(`[a-h][1-8][-x][a-h][1-8]`)
	letterToken = regexp.MustCompile(`loa[a-z2-7]{26}`)
)

func pairOf(a, b string) string { return min(a, b) + " " + max(a, b) }

// answer is the players' script. They go by their letters alone.
func (s *season) answer(p *correspondent, m *mail.Message) {
	if strings.Contains(m.FullText, `Reply "confirm"`) {
		p.reply(m, "confirm")
		return
	}
	if strings.Contains(m.FullText, "birch offered a draw") {
		p.reply(m, "draw")
		return
	}
	game := gameSubject.FindStringSubmatch(m.Subject)
	if game == nil || !strings.Contains(m.FullText, "It is your move") {
		return
	}
	black, white := game[2], game[3]
	ply := len(writtenMove.FindAllString(movesSoFar.FindString(m.FullText), -1))
	position := fmt.Sprint(game[1], " ", ply)
	if s.played[position] {
		return
	}
	s.played[position] = true
	moves := winForBlack
	if white < black {
		moves = winForWhite
	}
	record := fmt.Sprintf("[Black %q]\n[White %q]\n\n%s", black, white, strings.Join(moves, " "))

	switch p.handle + " in " + pairOf(black, white) {
	case "cedar in alder cedar":
		p.reply(m, "resign")
	case "alder in alder damson":
		p.reply(m, record)
	case "damson in birch damson":
		p.send(replyWithFile(m, record))
	case "birch in birch cedar":
		p.reply(m, moves[ply]+"\ndraw")
	case "damson in cedar damson":
		s.stalled = true
	default:
		p.reply(m, moves[ply]+"\nYour turn!")
	}
}

func (s *season) checkOutcome() {
	var results []string
	for _, g := range s.games() {
		winner := map[string]string{"black": g.Black, "white": g.White, "draw": "draw"}[g.Result]
		results = append(results, fmt.Sprintf("%s: %s by %s", pairOf(g.Black, g.White), winner, g.Reason))
	}
	if slices.Sort(results); !slices.Equal(results, seasonResults) {
		s.t.Errorf("results:\n%s\n%s", strings.Join(results, "\n"), s.do("log"))
	}

	var rows []struct {
		Handle string
		Points float64
	}
	s.query(&rows, "standings")
	var points []string
	for _, row := range rows {
		points = append(points, fmt.Sprint(row.Handle, " ", row.Points))
	}
	if slices.Sort(points); !slices.Equal(points, seasonPoints) {
		s.t.Errorf("standings:\n%s", s.do("standings"))
	}

	s.do("verify")
	for _, m := range s.director.read() {
		if isNews := strings.HasPrefix(m.Subject, "Finished:") || strings.HasPrefix(m.Subject, "A new stage has opened:"); !isNews {
			s.t.Errorf("the director was troubled with %q:\n%s", m.Subject, m.FullText)
		}
	}
	s.checkTokensArePrivate()
}

func (s *season) checkTokensArePrivate() {
	owners := map[string]string{}
	note := func(reader, text string) {
		for _, token := range letterToken.FindAllString(text, -1) {
			if owner, known := owners[token]; known && owner != reader {
				s.t.Errorf("%s's token has reached %s", owner, reader)
			}
			owners[token] = reader
		}
	}
	for _, p := range s.players {
		for _, m := range p.letters {
			note(p.handle, fmt.Sprint(m.MessageID, m.InReplyTo, m.References, m.FullText))
		}
	}
	if len(owners) < len(s.players) {
		s.t.Errorf("only %d tokens were found", len(owners))
	}
	site := os.DirFS(filepath.Join(s.dir, "site"))
	s.must(fs.WalkDir(site, ".", func(path string, _ fs.DirEntry, _ error) error {
		page, _ := fs.ReadFile(site, path) // a folder has no text
		note("the site", string(page))
		return nil
	}))
}

func (s *season) checkNothingCameTwice() {
	for _, p := range s.players {
		if p.read(); p.repeats > 0 {
			s.t.Errorf("%s got %d letters twice", p.handle, p.repeats)
		}
	}
}
