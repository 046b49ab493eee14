package export_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

const (
	hostileName = `<script>alert(1)</script>"'><img src=x onerror=alert(2)>]]>`
	hostileNote = `</q><script>alert(3)</script> & {{.}}`
	deskAddress = "desk@club.example"
)

// secrets are in the club's facts, and may not be in its site.
var secrets = []string{"example.org", "example-org", "juniper", "communis", "applicant"}

// club makes up an archive with generated games.
type club struct {
	testing.TB
	rng     *rand.Rand
	now     time.Time
	games   int
	archive []*tournament.Tournament
}

func newClub(tb testing.TB) *club {
	tb.Helper()
	return &club{TB: tb, rng: rand.New(rand.NewPCG(1, 2)), now: time.Date(2024, 10, 1, 12, 0, 0, 0, time.UTC)}
}

// exampleClub has one of every kind of event, and players who are awkward to publish.
func exampleClub(tb testing.TB) *club {
	tb.Helper()
	c := newClub(tb)
	var field []tournament.Entrant
	for i, name := range strings.Fields("Alder Birch Cedar Douglas_Fir Élm Ginkgo_銀杏 Hawthorn Larch Maple") {
		name = strings.ReplaceAll(name, "_", " ")
		handle := tournament.MakeHandle(name, func(string) bool { return false })
		field = append(field, tournament.Entrant{Handle: handle, Name: name, Email: handle + "@example.org", Rating: 1900 - 35*i})
	}
	field = append(field,
		tournament.Entrant{Handle: "juniper", Name: "Juniper Communis", Alias: "Night Owl", Email: "jc@example.org"},
		tournament.Entrant{Handle: "hostile", Name: hostileName},
		tournament.Entrant{Handle: "oak-example-org", Name: "oak@example.org"},
		tournament.Entrant{Handle: "long", Name: strings.Repeat("Sequoiadendron", 6)},
	)

	past := c.begin("past", "Imported Open", field[6:])
	imported := c.roundRobin(past, 1, "", past.Entrants, 99)
	for i := range imported.Games {
		imported.Games[i].Round, imported.Games[i].Board = 0, 0
	}
	imported.Paired, past.Finished = 0, c.now

	cup := c.begin("cup", "Cup in Stages", field[:10])
	cup.Stages = []tournament.Stage{{Name: "Sections", SectionSize: 5, Advance: 2}, {Name: "Final", Games: 2}}
	finalists := append(c.best(c.roundRobin(cup, 1, "Section A", field[:5], 99)), c.best(c.roundRobin(cup, 1, "Section B", field[5:10], 99))...)
	c.roundRobin(cup, 2, "Final", finalists, 99)
	cup.Finished = c.now

	secret := c.begin("secret", "Hidden Boards", field[:4])
	secret.HideLiveGames, secret.Rules.Variant = true, referee.ScrambledEggs
	c.roundRobin(secret, 1, "", secret.Entrants, 1)

	next := c.begin("next", "Next Season", append(field[:3:3], tournament.Entrant{Handle: "applicant", Name: "Applicant", Status: tournament.Pending}))
	next.Schedule.EntriesClose = time.Date(2027, 9, 28, 21, 59, 59, 0, time.UTC)
	next.Schedule.Timezone, next.Clock.DaysPerMove = "Europe/Paris", 3

	swiss := c.begin("swiss", "Winter Swiss", field)
	swiss.System, swiss.Rounds = tournament.Swiss, 6
	c.swiss(swiss, 5)
	c.rule(&swiss.Sections[0].Games[0], "JUNIPER (jc@example.org) says that Juniper Communis saw it. "+hostileNote)
	return c
}

func (c *club) begin(id, name string, field []tournament.Entrant) *tournament.Tournament {
	t := &tournament.Tournament{Settings: tournament.DefaultSettings(), Entrants: field, Created: c.now}
	t.ID, t.Name = id, name
	c.archive = append(c.archive, t)
	return t
}

func (c *club) open(t *tournament.Tournament, stage int, name string, field []tournament.Entrant) *tournament.Section {
	t.Sections = append(t.Sections, tournament.Section{Name: name, Stage: stage, Format: t.Format(stage), Players: tournament.Seed(field)})
	return &t.Sections[len(t.Sections)-1]
}

// roundRobin leaves the games after so many rounds unfinished.
func (c *club) roundRobin(t *tournament.Tournament, stage int, name string, field []tournament.Entrant, finished int) *tournament.Section {
	s := c.open(t, stage, name, field)
	for _, round := range pairing.RoundRobin(s) {
		c.play(t, s, round, round.Number <= finished)
	}
	return s
}

// swiss leaves the last round unfinished.
func (c *club) swiss(t *tournament.Tournament, rounds int) {
	s := c.open(t, 1, "", t.Entrants)
	for range rounds {
		round, err := pairing.Swiss(c.Context(), s, pairing.Options{})
		c.must(err)
		c.play(t, s, round, round.Number < rounds)
		if round.Bye != "" {
			s.Byes = append(s.Byes, tournament.Bye{Round: round.Number, Player: round.Bye, Kind: tournament.PairingBye})
		}
	}
}

func (c *club) play(t *tournament.Tournament, s *tournament.Section, round pairing.Round, finish bool) {
	s.Paired = round.Number
	paired := c.now
	for board, pair := range round.Pairs {
		c.games++
		c.now = c.now.Add(20 * time.Hour)
		plies := referee.MaxPlies
		if !finish {
			plies = 8 + board
		}
		played := c.generate(t.Rules, plies)
		s.Games = append(s.Games, tournament.Game{
			ID: c.games, Round: round.Number, Board: board + 1, Black: pair.Black, White: pair.White, Moves: played.Moves(),
			Outcome: tournament.NewOutcome(played.Verdict().Result, played.Verdict().Reason), Paired: paired, Updated: c.now,
		})
	}
}

// generate plays moves that lean towards the centre, and so end a game about as soon as people do.
func (c *club) generate(rules referee.Rules, plies int) *referee.Game {
	remoteness := func(s referee.Square) int { return (2*s.File()-7)*(2*s.File()-7) + (2*s.Rank()-7)*(2*s.Rank()-7) }
	g := referee.NewGame(rules.Variant.Start(), rules)
	for g.Verdict().Result == referee.Unfinished && g.Verdict().Plies < plies {
		choice, best := referee.Pass(), -1000
		for _, m := range g.Position().AppendMoves(nil) {
			if gain := remoteness(m.From()) - remoteness(m.To()) + c.rng.IntN(24); gain > best {
				choice, best = m, gain
			}
		}
		c.must(g.Play(choice))
	}
	return g
}

func (c *club) best(s *tournament.Section) []tournament.Entrant {
	rows, err := standings.Rank(s)
	c.must(err)
	return []tournament.Entrant{rows[0].Player.Entrant, rows[1].Player.Entrant}
}

func (c *club) rule(g *tournament.Game, note string) {
	g.Outcome = tournament.NewOutcome(referee.WhiteWins, referee.ByForfeit)
	g.Rulings = append(g.Rulings, tournament.Ruling{Outcome: g.Outcome, Authority: tournament.ByDirector, Author: "director", Note: note, At: c.now})
}

func (c *club) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *club) event(id string) *tournament.Tournament {
	return c.archive[slices.IndexFunc(c.archive, func(t *tournament.Tournament) bool { return t.ID == id })]
}

func gamePath(g tournament.Game, extension string) string {
	return fmt.Sprintf("games/%d.%s", g.ID, extension)
}

func (c *club) files() []export.File {
	files, err := export.Site(c.archive, export.SiteOptions{
		Title: "Forest Club", Intro: "An example club, whose games were generated.", Desk: deskAddress,
		Stylesheet: []byte(".brand { letter-spacing: 1px; }"),
		TRF: func(name string, s *tournament.Section) []byte {
			var b bytes.Buffer
			_ = trf.Write(&b, name, s) // writes nothing of a section that it cannot hold
			return b.Bytes()
		},
	})
	c.must(err)
	return files
}

// render returns the site's content by path.
func (c *club) render() map[string]string {
	site := map[string]string{}
	for _, file := range c.files() {
		var b strings.Builder
		c.must(file.Write(&b))
		site[file.Path] = b.String()
	}
	return site
}

// crowd adds events in which everybody plays every round, paired at random and reusing a few games.
func (c *club) crowd(events, players, rounds int, system tournament.System) {
	var field []tournament.Entrant
	for n := range players {
		field = append(field, tournament.Entrant{Handle: fmt.Sprint("tree-", n), Name: fmt.Sprint("Tree ", n), Rating: 1000 + n})
	}
	var pool []*referee.Game
	for range 50 {
		pool = append(pool, c.generate(referee.DefaultRules(), referee.MaxPlies))
	}
	for n := range events {
		t := c.begin(fmt.Sprint("event-", n+1), fmt.Sprint("Event ", n+1), field)
		t.System, t.Rounds = system, rounds
		s := c.open(t, 1, "", field)
		for s.Paired < rounds {
			s.Paired++
			for pair := range slices.Chunk(c.rng.Perm(players), 2) {
				c.games++
				played := pool[c.games%len(pool)]
				s.Games = append(s.Games, tournament.Game{
					ID: c.games, Round: s.Paired, Black: field[pair[0]].Handle, White: field[pair[1]].Handle, Moves: played.Moves(),
					Outcome: tournament.NewOutcome(played.Verdict().Result, played.Verdict().Reason), Paired: c.now, Updated: c.now,
				})
			}
		}
	}
}
