package desk

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/tournament"
)

// dailyLimit bounds, for each address, the letters that tell of no change. It keeps a forger from
// flooding anybody through us, and ends any loop with a robot.
var dailyLimit = map[post.Kind]int{post.Unproven: 10, post.NotUnderstood: 20, post.Answer: 200}

// draft is a letter in the making. It gathers all that one person is to hear about one game, and
// is written out last, from the game as it then stands.
type draft struct {
	to           roster.Player
	kind         post.Kind
	subject      string // of a letter that is about no game
	tournament   string
	game         int
	challenge    int
	body         letter.Letter
	topic        string
	request      *post.Request
	view         *play.View // that the request was made in, if not the game's present one
	subscription string     // the token of the subscriber whom it is for
	asked        time.Time  // when the message came that it answers, if any
	askedBy      string     // where it came from, if that address has yet to be proved
	lostToken    bool       // it was a reply, but brought no token back
	inReplyTo    string
}

type draftKey struct {
	address    string
	game       int
	tournament string // of news that is about no game
}

// add appends prose. It leaves out a paragraph that repeats the one before.
func (d *draft) add(paragraphs ...string) *draft {
	for _, p := range letter.Paragraphs(paragraphs...) {
		if p != letter.Paragraph("") && (len(d.body) == 0 || p != d.body[len(d.body)-1]) {
			d.show(p)
		}
	}
	return d
}

// show appends blocks of any kind, such as a board or a table.
func (d *draft) show(blocks ...letter.Block) *draft {
	d.body = append(d.body, blocks...)
	return d
}

// about names the subject of a letter that is about no game, and its tournament if it has one.
func (d *draft) about(t *tournament.Tournament, subject string) *draft {
	if d.subject = subject; t != nil {
		d.tournament, d.subject = t.ID, subject+" ("+t.Name+")"
	}
	return d
}

func (b *batch) newDraft(to roster.Player, game int) *draft {
	d := &draft{to: to, kind: post.Answer, game: game}
	b.drafts = append(b.drafts, d)
	return d
}

// draftTo returns somebody's draft about a game, or else about a tournament, or else the answer
// to their message. News of a tournament joins that answer if there is one.
func (b *batch) draftTo(to roster.Player, game int, tournamentID string) *draft {
	address := strings.ToLower(to.Email)
	if answer := b.byKey[draftKey{address: address}]; answer != nil && game == 0 && answer.kind == post.Notice {
		return answer
	}
	key := draftKey{address, game, tournamentID}
	if b.byKey[key] == nil {
		b.byKey[key] = b.newDraft(to, game)
	}
	return b.byKey[key]
}

// tell gives a player news of a game.
func (b *batch) tell(to roster.Player, game int, paragraphs ...string) *draft {
	if to.Email == "" {
		return &draft{} // which is never posted
	}
	d := b.draftTo(to, game, "")
	if d.kind != post.Reminder {
		d.kind = post.Notice
	}
	return d.add(paragraphs...)
}

// inform gives a player news of a tournament or, with nil, of the club.
func (b *batch) inform(to roster.Player, t *tournament.Tournament, subject string, paragraphs ...string) *draft {
	if to.Email == "" {
		return &draft{} // which is never posted
	}
	d := b.draftTo(to, 0, cmp.Or(t, &tournament.Tournament{}).ID).about(t, subject)
	d.kind = post.Notice
	return d.add(paragraphs...)
}

// draftOnce starts a letter on a topic, or returns nil if there has been one.
func (b *batch) draftOnce(topic string, to roster.Player, kind post.Kind, game int) (*draft, error) {
	drafted := topic != "" && slices.ContainsFunc(b.drafts, func(d *draft) bool { return d.topic == topic && d.to.Email == to.Email })
	if said, err := b.office.Said(topic, to.Email); err != nil || said || drafted || to.Email == "" {
		return nil, err
	}
	d := b.newDraft(to, game)
	d.kind, d.topic = kind, topic
	return d, nil
}

// alert writes to the director, if they have an address. With a topic, it does so only once.
func (b *batch) alert(topic, subject string, body ...letter.Block) error {
	d, err := b.draftOnce(topic, roster.Player{Email: b.Director}, post.Alert, 0)
	if d != nil {
		d.show(body...).subject = subject
	}
	return err
}

// postDrafts puts the drafts in the outbox.
func (b *batch) postDrafts() error {
	drafts := b.drafts
	b.drafts, b.byKey = nil, map[draftKey]*draft{}
	for _, d := range drafts {
		allowed, err := b.isWithinLimit(d)
		if err == nil && allowed {
			err = b.postDraft(d)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *batch) isWithinLimit(d *draft) (bool, error) {
	limit, limited := dailyLimit[d.kind]
	if !limited {
		return true, nil
	}
	written, err := b.office.CountLetters(d.to.Email, d.kind, b.now.Add(-play.Day))
	return written < limit, err
}

func (b *batch) postDraft(d *draft) error {
	l := post.Letter{
		Kind: d.kind, Address: d.to.Email, Player: d.to.Handle, Tournament: d.tournament, Challenge: d.challenge,
		Topic: d.topic, Asked: d.asked, Created: b.now,
	}
	o := mail.Outgoing{
		From: mail.Address{Name: b.Name, Address: b.Address}, To: mail.Address{Name: d.to.Name, Address: d.to.Email},
		Subject: cmp.Or(d.subject, "Your message to the tournament desk"), InReplyTo: d.inReplyTo,
		Date: b.now, Automatic: mail.AutoGenerated,
	}
	if !d.asked.IsZero() {
		o.Automatic = mail.AutoReplied
	}
	if d.game != 0 {
		if err := b.addGame(d, &l, &o); err != nil {
			return err
		}
	}
	if d.subscription != "" {
		b.offerToUnsubscribe(d, &o)
	}
	if err := b.seal(d, &l, &o); err != nil {
		return err
	}
	if err := b.addFooter(d, &l); err != nil {
		return err
	}
	o.Body, o.HTML = d.body.Text(), d.body.HTML()
	raw, err := mail.Compose(o)
	if err != nil {
		l.Failed, l.Failure = b.now, serverWords(err.Error())
	}
	id, err := b.office.AddLetter(l, raw)
	if err != nil || d.request == nil {
		return err
	}
	return b.office.AddRequest(id, *d.request)
}
