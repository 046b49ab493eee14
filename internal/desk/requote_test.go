package desk_test

import (
	"flag"
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
)

var (
	requotings  = flag.Int("requotings", 6, "how many turns of each game to answer with a mangled quotation")
	requoteSeed = flag.Uint64("requote-seed", 0, "chooses the manglings")
)

// conversion turns a page into text as some mail program does. Its fields replace the end tags of
// cells, the links, and the figures of the board.
type conversion struct{ cellEnd, link, figure string }

var (
	headPattern   = regexp.MustCompile(`(?s)^.*<body[^>]*>|</body>.*$`)
	linkPattern   = regexp.MustCompile(`<a href="([^"]*)">([^<]*)</a>`)
	figurePattern = regexp.MustCompile(`[⚫⚪◼◻×◎]\x{fe0f}?`)
	breakPattern  = regexp.MustCompile(`<br>|</(p|div|tr|li|h2)>`)
	tagPattern    = regexp.MustCompile(`<[^>]*>`)
)

func (c conversion) text(page string) string {
	s := strings.NewReplacer("\n", " ", "</td>", c.cellEnd, "</th>", c.cellEnd).Replace(page)
	s = figurePattern.ReplaceAllString(linkPattern.ReplaceAllString(s, c.link), c.figure)
	s = html.UnescapeString(tagPattern.ReplaceAllString(breakPattern.ReplaceAllString(s, "\n"), ""))
	return strings.TrimSpace(strings.ReplaceAll(s, "\n ", "\n"))
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func randomConversion(r *rand.Rand) conversion {
	return conversion{
		cellEnd: oneOf(r, "", " ", "\t", "\n", "\n\n", " | "),
		link:    oneOf(r, "$2", "$2&lt;$1&gt;", "$2\n&lt;$1&gt;", "$2 [$1]", "$2 ( $1 )", "[$2]($1)", "$2[1]"),
		figure:  oneOf(r, "$0", "$0", "?", "[image: $0]", "[$0]", "", "âš«"),
	}
}

// breakLines wraps at a width, and gives the new lines no margin.
func breakLines(s string, width int) string {
	var b strings.Builder
	for line := range strings.Lines(s) {
		column := 0
		for word := range strings.SplitAfterSeq(line, " ") {
			if column += len(word); column > width && column > len(word) {
				b.WriteString("\n")
				column = len(word)
			}
			b.WriteString(word)
		}
	}
	return b.String()
}

// requote returns a reply's type and body: some words, and either part of the letter, mangled.
func (c *club) requote(r *rand.Rand, l *letter, words string) (mediaType, body string) {
	const wrote, header = "On Thu, 1 Oct 2026 at 12:00, desk@example.org wrote:", "From: desk@example.org\nSent: Thursday\nSubject: Game 1\n"
	page := headPattern.ReplaceAllString(c.page(l), "")
	if r.IntN(4) == 0 {
		page = oneOf(r, page, figurePattern.ReplaceAllString(page, `<img alt="$0" src="cid:emoji">`))
		return "text/html", "<div>" + words + "</div>" + oneOf(r,
			`<div class="gmail_quote">`+wrote+"<blockquote>"+page+"</blockquote></div>",
			`<hr><div id="divRplyFwdMsg">`+strings.ReplaceAll(header, "\n", "<br>")+"</div>"+page,
			"<br>"+page)
	}
	margin := oneOf(r, "> ", "> ", "")
	quotation := margin + strings.ReplaceAll(oneOf(r, l.FullText, randomConversion(r).text(page)), "\n", "\n"+margin)
	quotation = oneOf(r, "", wrote+"\n", header+"\n") + breakLines(quotation, 20+r.IntN(70))
	return "text/plain", oneOf(r, words+"\n\n"+quotation, words+"\n\n"+quotation, quotation+"\n\n"+words)
}

func (c *club) replyRequoting(r *rand.Rand, l *letter, words string) (body string) {
	c.Helper()
	mediaType, body := c.requote(r, l, words)
	c.send(c.message(l.to, "Re: "+l.Subject, body, "In-Reply-To: <"+l.MessageID+">", "Content-Type: "+mediaType+"; charset=utf-8"))
	return body
}

// wantQuotationIgnored checks that a letter sent back with no words leaves no trace in the log.
func (c *club) wantQuotationIgnored(r *rand.Rand, l *letter) {
	c.Helper()
	before, err := c.db.Revision(c.Context())
	c.ok(err)
	latest := c.last(l.to)
	body := c.replyRequoting(r, l, "")
	events, err := c.db.Log(c.Context(), journal.Filter{After: before})
	c.ok(err)
	events = slices.DeleteFunc(events, func(e journal.Event) bool { return e.Kind == journal.Reached })
	if answer := c.last(l.to); len(events) > 0 || answer != latest && !answer.says("We found no command") {
		c.Fatalf("a quotation brought %+v and the answer\n%s\nIt was:\n%s", events, answer.FullText, body)
	}
}

var commandInGuide = regexp.MustCompile("`([a-z]+)[` ]")

// baitedNote has each command of the players' guide, and a move that its reader could play.
func baitedNote(r *rand.Rand, move referee.Move) string {
	baits := []string{move.String(), "yes", "vacation 3", "if h5-g4 then b1-b4"}
	for _, m := range commandInGuide.FindAllStringSubmatch(loatour.PlayersGuide, -1) {
		baits = append(baits, m[1])
	}
	var note strings.Builder
	for _, i := range r.Perm(len(baits)) {
		note.WriteString(oneOf(r, "", "", "I shall have to ", "perhaps ") + baits[i] + oneOf(r, " ", "\n"))
	}
	return strings.TrimSpace(note.String())
}

func TestOnlyThePlayersWordsAreReadHoweverANoteIsRequoted(t *testing.T) {
	for i, variant := range []string{"standard", "gemma", "black-hole"} {
		t.Run(variant, func(t *testing.T) {
			t.Parallel()
			c := newLinkedClub(t, directed+"rules: {variant: "+variant+"}\nclock: {days-per-move: 3, vacation-days: 9}", "alder", "birch")
			c.pair()
			c.sync()
			r := rand.New(rand.NewPCG(*requoteSeed, uint64(i)))
			for turn := 0; turn < *requotings && c.game(1).Open(); turn++ {
				c.takeBaitedTurn(r)
				c.wait(day)
			}
		})
	}
}

// takeBaitedTurn sends the player to move a note. They answer it with nothing, and then with a move.
func (c *club) takeBaitedTurn(r *rand.Rand) {
	c.Helper()
	g := c.game(1)
	mover, waiting, legal := g.ToMove(), g.Opponent(g.ToMove()), g.Board.Position().LegalMoves()
	bait := oneOf(r, legal...)
	c.must(games.As(c.db, waiting).Say(c.Context(), 1, baitedNote(r, bait)))
	c.sync()
	c.wantTold(mover, waiting+" writes:", "resign", "withdraw", "unsubscribe", "decline")
	baited := c.last(mover)
	c.wantQuotationIgnored(r, baited)

	move := oneOf(r, c.example(baited), bait.String(), oneOf(r, legal...).String())
	body := c.replyRequoting(r, baited, move)
	if after := c.game(1); len(after.Moves) <= len(g.Moves) || after.Moves[len(g.Moves)].String() != move || c.last(waiting).says("writes:") {
		c.Fatalf("%s alone was not read from:\n%s", move, body)
	}
}
