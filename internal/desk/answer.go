package desk

import (
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/post"
)

// answerCommand answers with the game's board, if the command was about one of the sender's.
func (in *incoming) answerCommand(c command, paragraph string) error {
	game := 0
	if c.game != 0 {
		g, err := in.club.Game(in.ctx, c.game)
		if err != nil && !problem.Is(err) {
			return err
		}
		if err == nil && g.Has(in.Handle) {
			game = g.ID
		}
	}
	in.answer(game, paragraph)
	return nil
}

func notDone(reason string) string { return "Not done: " + fullStop(reason) }

func (in *incoming) refuse(game int, reason string) { in.answer(game, notDone(reason)) }

// answer adds to the sender's letter about a game or, with 0, to their letter about anything else.
func (in *incoming) answer(game int, paragraphs ...string) *draft {
	d := in.draftTo(in.Player, game, "")
	in.thread(d)
	d.add(paragraphs...)
	return d
}

func (in *incoming) thread(d *draft) {
	d.asked, d.lostToken = in.at, in.message.IsReply && in.letter.ID == 0
	if in.proven || mail.SameAddress(in.message.From.Address, in.Email) {
		d.inReplyTo = withoutTokens(in.message.MessageID)
	}
	if !in.proven {
		d.kind = post.Unproven
	}
}

// acknowledge is like answer for a command that changed something.
func (in *incoming) acknowledge(game int, paragraphs ...string) *draft {
	d := in.answer(game, paragraphs...)
	d.kind = post.Notice
	return d
}

// hold starts a letter of its own for a request, so that its token stands for that alone.
func (in *incoming) hold(c command, subject string) *draft {
	d := in.newDraft(in.Player, c.game)
	in.thread(d)
	d.subject, d.tournament = subject, c.tournament
	d.request = &post.Request{Command: c.String(), Words: c.words}
	if c.verb == verbMove {
		in.heldMove[c.game] = d
	}
	if c.record != nil {
		d.request = &post.Request{Record: c.record.Source}
	}
	return d
}

func (in *incoming) askToConfirm(c command, asked *change) {
	in.hold(c, "Your request needs confirming").add(strings.TrimSpace("A message in your name asks to "+fullStop(asked.asks)+" "+asked.note),
		`Reply "confirm" to this message to do so. Until then nothing has changed. If it was not you, do nothing.`)
}
