package desk_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	clubs "github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/play"
)

const (
	day = play.Day
	// shortest is a game that Black wins by connection.
	shortest = "d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5"
)

var tokenPattern = regexp.MustCompile(`loa[a-z2-7]{26}`)

// club is a desk on a real database, with a clock and the players' inboxes.
type club struct {
	testing.TB
	db    *clubs.Club
	d     *director.Director
	desk  *desk.Desk
	now   time.Time
	inbox map[string][]*letter // by the address's local part
	sent  int                  // messages from players
}

// letter is one of the desk's, as its recipient has it.
type letter struct {
	*mail.Message
	to  string
	raw []byte
}

// says reports whether the letter has the words, however its lines are broken.
func (l *letter) says(words string) bool {
	return strings.Contains(strings.Join(strings.Fields(l.FullText), " "), words)
}

func (l *letter) token() string { return tokenPattern.FindString(l.MessageID) }

// newClub makes a tournament with more settings, and entrants at NAME@example.org.
func newClub(tb testing.TB, settings string, entrants ...string) *club {
	tb.Helper()
	c := &club{TB: tb, now: time.Date(2026, 10, 1, 12, 0, 0, 0, time.UTC), inbox: map[string][]*letter{}}
	var err error
	c.db, err = clubs.Create(tb.Context(), filepath.Join(tb.TempDir(), "club.db"), c.time)
	c.ok(err)
	tb.Cleanup(func() { c.ok(c.db.Close()) })
	c.d, c.desk = director.New(c.db), desk.New(c.db, desk.Config{Address: "desk@example.org", Director: "td@example.org"})
	c.addTournament("Open", settings, entrants...)
	return c
}

// newGame starts game 1, in which alder is Black and birch White.
func newGame(t *testing.T, settings string) *club {
	t.Helper()
	c := newClub(t, settings, "alder", "birch")
	c.pair()
	c.sync()
	return c
}

func (c *club) addTournament(name, settings string, entrants ...string) {
	c.Helper()
	yaml := fmt.Appendf(nil, "name: %s\n%s\n", name, settings)
	if len(entrants) > 0 {
		yaml = append(yaml, "entrants:\n"...)
	}
	for _, e := range entrants {
		yaml = fmt.Appendf(yaml, "  - {handle: %[1]s, name: %[1]s, email: %[1]s@example.org}\n", e)
	}
	event, err := intake.Settings("event.yaml", yaml)
	c.ok(err)
	c.must(c.d.Init(c.Context(), "event.yaml", event))
}

func (c *club) ok(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// must takes the results of a use case, and fails on its error.
func (c *club) must(_ any, err error) {
	c.Helper()
	c.ok(err)
}

func (c *club) pair() {
	c.Helper()
	c.must(c.d.Pair(c.Context(), director.PairRequest{}))
}

func (c *club) time() time.Time { return c.now }

func (c *club) wait(d time.Duration) { c.now = c.now.Add(d) }

// sync does what "mail sync" does, and returns the letters that went out.
func (c *club) sync() []*letter {
	c.Helper()
	c.ok(c.desk.Advance(c.Context(), c.now))
	return c.deliver()
}

func (c *club) deliver() (letters []*letter) {
	c.Helper()
	outbox, err := c.desk.Outbox(c.Context())
	c.ok(err)
	for _, out := range outbox {
		m, err := mail.Parse(out.Raw)
		c.ok(err)
		l := &letter{m, strings.TrimSuffix(out.To, "@example.org"), out.Raw}
		c.inbox[l.to], letters = append(c.inbox[l.to], l), append(letters, l)
		c.ok(c.desk.MarkSent(c.Context(), out.ID))
		if t, ok := c.TB.(*testing.T); ok {
			t.Logf("%s, to %s: %s\n%s", c.now.Format(time.DateTime), l.to, m.Subject, m.FullText)
		}
	}
	return letters
}

// pass lets days go by, with a sync after each.
func (c *club) pass(days int) (letters []*letter) {
	c.Helper()
	for range days {
		c.wait(day)
		letters = append(letters, c.sync()...)
	}
	return letters
}

// message returns a raw message from NAME@example.org.
func (c *club) message(from, subject, body string, headers ...string) []byte {
	c.sent++
	headers = append(headers, "From: "+from+"@example.org", "Subject: "+subject, fmt.Sprintf("Message-ID: <%d@example.org>", c.sent))
	return []byte(strings.Join(headers, "\r\n") + "\r\n\r\n" + body + "\r\n")
}

// replyFrom returns a reply as a mail program writes it, with the words above the quotation.
func (c *club) replyFrom(from string, l *letter, words string, headers ...string) []byte {
	return c.message(from, "Re: "+l.Subject, words+quotation(l), append(headers, "In-Reply-To: <"+l.MessageID+">")...)
}

func quotation(l *letter) string {
	return "\n\nOn Thu, 1 Oct 2026 at 12:00, <desk@example.org> wrote:\n> " + strings.ReplaceAll(l.FullText, "\n", "\n> ")
}

func (c *club) receiveAt(at time.Time, raw []byte) desk.Receipt {
	c.Helper()
	r, err := c.desk.Receive(c.Context(), mail.Delivery{Raw: raw, ReceivedAt: at})
	c.ok(err)
	return r
}

// send hands the desk a message, and returns the letters that follow.
func (c *club) send(raw []byte) []*letter {
	c.Helper()
	c.receiveAt(c.now, raw)
	return c.sync()
}

// write sends a new message, which has no token.
func (c *club) write(from, subject, body string) []*letter {
	c.Helper()
	return c.send(c.message(from, subject, body))
}

func (c *club) reply(l *letter, words string) []*letter {
	c.Helper()
	return c.send(c.replyFrom(l.to, l, words))
}

// say replies to a player's latest letter.
func (c *club) say(player, words string) []*letter {
	c.Helper()
	return c.reply(c.last(player), words)
}

func (c *club) last(player string) *letter {
	c.Helper()
	if len(c.inbox[player]) == 0 {
		c.Fatalf("%s has no mail", player)
	}
	return c.inbox[player][len(c.inbox[player])-1]
}

// about returns a player's latest letter about a game.
func (c *club) about(player string, game int) *letter {
	c.Helper()
	for _, l := range slices.Backward(c.inbox[player]) {
		if strings.HasPrefix(l.Subject, fmt.Sprintf("Game %d:", game)) {
			return l
		}
	}
	c.Fatalf("%s has no mail about game %d", player, game)
	return nil
}

// play makes moves in a game, each by a reply from the player whose turn it is.
func (c *club) play(game int, moves string) {
	c.Helper()
	for move := range strings.FieldsSeq(moves) {
		before := c.game(game)
		c.reply(c.about(before.ToMove(), game), move)
		if c.game(game).Version == before.Version {
			c.Fatalf("%s was not played", move)
		}
	}
}

func (c *club) game(id int) *play.Game {
	c.Helper()
	g, err := c.db.Game(c.Context(), id)
	c.ok(err)
	return g
}

// wantGame checks a game's length, and its outcome in words.
func (c *club) wantGame(id, plies int, outcome string) {
	c.Helper()
	g := c.game(id)
	if got := g.Outcome.Describe(g.Black, g.White); len(g.Moves) != plies || got != outcome {
		c.Fatalf("game %d is %q after %d plies, want %q after %d", id, got, len(g.Moves), outcome, plies)
	}
}

// wantTold checks that a player's latest letter has all the words.
func (c *club) wantTold(player string, words ...string) {
	c.Helper()
	for _, w := range words {
		if !c.last(player).says(w) {
			c.Fatalf("%s was not told %q", player, w)
		}
	}
}

// wantLetters checks who got the letters, as in "alder birch".
func (c *club) wantLetters(letters []*letter, to string) {
	c.Helper()
	var got []string
	for _, l := range letters {
		got = append(got, l.to)
	}
	if slices.Sort(got); strings.Join(got, " ") != to {
		c.Fatalf("letters went to %q, want %q", got, to)
	}
}

// toPlayers leaves out the director's letters.
func toPlayers(letters []*letter) []*letter {
	return slices.DeleteFunc(letters, func(l *letter) bool { return l.to == "td" })
}

// wantOnlyNewsForDirector checks that the director has the final report, and was never asked to act.
func (c *club) wantOnlyNewsForDirector() {
	c.Helper()
	c.wantTold("td", "final report")
	for _, l := range c.inbox["td"] {
		if !strings.HasPrefix(l.Subject, "Finished:") && !strings.HasPrefix(l.Subject, "A new stage has opened:") {
			c.Fatalf("the director got %q", l.Subject)
		}
	}
}

// wantAttention checks the kinds of what "status" adds for mail.
func (c *club) wantAttention(kinds string) {
	c.Helper()
	items, err := c.d.Attention(c.Context(), "")
	c.ok(err)
	var got []string
	for _, item := range items {
		got = append(got, item.Kind)
	}
	if strings.Join(got, " ") != kinds {
		c.Fatalf("status has %+v, want %q", items, kinds)
	}
}

// unchanged checks that fn leaves the log, and so every tournament, as it is.
func (c *club) unchanged(fn func()) {
	c.Helper()
	before, err := c.db.Revision(c.Context())
	c.ok(err)
	fn()
	events, err := c.db.Log(c.Context(), journal.Filter{After: before})
	if c.ok(err); len(events) > 0 {
		c.Fatalf("something changed: %+v", events)
	}
}
