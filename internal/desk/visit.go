package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/mail"
)

// visit is the handling of one person's message.
type visit struct {
	*sitting
	sender
	reading
	message     *mail.Message
	own         string    // its text, without what it quotes
	at          time.Time // when the mailbox received it
	tournaments []director.Heading
	secrets     []string

	seen  map[string]bool // commands, so that one in both subject and body counts once
	moved map[int]bool    // games
	done  []string        // for the receipt
}

// admit reads a message, and works out who it is from.
func (s *sitting) admit(m *mail.Message, at time.Time) (v *visit, err error) {
	v = &visit{sitting: s, message: m, at: at, seen: map[string]bool{}, moved: map[int]bool{}}
	if v.tournaments, err = s.d.Tournaments(s.ctx); err != nil {
		return nil, err
	}
	refs, err := s.references(m)
	if err != nil {
		return nil, err
	}
	if v.own, err = s.ownWords(m, refs); err != nil {
		return nil, err
	}
	v.reading = read(m, v.own, v.tournamentNames())
	enters := slices.ContainsFunc(v.commands, func(c command) bool { return c.verb == verbEnter })
	v.sender, err = s.identify(m.From.Address, refs, enters)
	v.secrets = secrets(m, v.Handle)
	return v, err
}

// tournamentNames returns all that a player may call a tournament.
func (v *visit) tournamentNames() (names []string) {
	for _, t := range v.tournaments {
		names = append(names, t.ID, t.Name)
	}
	return names
}

// as returns the director through which the sender acts, at the time their message came.
func (v *visit) as() *director.Director {
	if v.Handle == "" {
		return v.d.As(author, v.at)
	}
	return v.d.As(v.Handle, v.at)
}

// serve answers each command.
func (v *visit) serve() error {
	if len(v.commands) == 0 {
		if err := v.withoutCommand(); err != nil {
			return err
		}
	}
	for _, c := range v.commands {
		c.words = fitToPassOn(c.words, v.secrets)
		if err := v.obey(c); err != nil {
			return err
		}
	}
	if v.excess {
		v.answer(0, fmt.Sprintf("Only the first %d commands and records of your message were read.", mostCommands))
	}
	if !v.proven || v.Handle == "" {
		return nil
	}
	// The address works now, so whatever failed to reach it can go again.
	if failed, err := v.post.HasFailed(v.Email); !failed {
		return err
	}
	return v.retell(v.Handle, true)
}

// deed is a change that a command asks for, checked but not yet made.
type deed struct {
	asks string // as in "resign game 17"
	do   func() error
}

// handler answers a command, or returns the deed that it asks for. It fills in the command's game
// or tournament.
type handler func(*visit, *command) (*deed, error)

func handlerOf(v verb) handler {
	return map[verb]handler{
		verbHelp: (*visit).help, verbGames: (*visit).games, verbShow: (*visit).show, verbStandings: (*visit).standings,
		verbEnter: (*visit).enter, verbWithdraw: (*visit).withdraw, verbVacation: (*visit).vacation,
		verbMove: (*visit).move, verbResign: (*visit).resign, verbDraw: (*visit).draw,
		verbRecord: (*visit).report, verbConfirm: (*visit).confirm, verbDispute: (*visit).dispute,
	}[v]
}

// errRepeated stops a command that the message has given already.
var errRepeated = errors.New("repeated")

// once lets a command through only the first time. Its game or tournament must be filled in.
func (v *visit) once(c *command) error {
	key := strings.Replace(c.String(), "x", "-", 1) // a capture mark makes no other move
	if c.record != nil {
		key += strings.Join(strings.Fields(string(c.record.Source)), " ")
	}
	if v.seen[key] {
		return errRepeated
	}
	v.seen[key] = true
	return nil
}

// obey carries out a command if the sender is proven, and otherwise asks them to confirm it.
func (v *visit) obey(c command) error {
	deed, err := handlerOf(c.verb)(v, &c)
	outcome := "answered"
	switch {
	case err != nil || deed == nil:
	case v.proven:
		outcome, err = "done", deed.do()
	default:
		outcome = "awaits confirmation"
		v.askToConfirm(c, deed)
	}
	switch {
	case errors.Is(err, errRepeated):
		return nil
	case errors.Is(err, errAsked):
		outcome, err = "asked which tournament", nil
	}
	if reason, refused := refusal(err); refused {
		outcome, err = "refused", v.refuseCommand(c, reason)
	}
	v.note(c, outcome)
	return err
}

func (v *visit) note(c command, outcome string) {
	if c.game != 0 {
		outcome = fmt.Sprintf("game %d, %s", c.game, outcome)
	}
	v.done = append(v.done, fmt.Sprintf("%s (%s)", c.verb, outcome))
}

// refuseCommand answers with the game's board, if the command was about one of the sender's.
func (v *visit) refuseCommand(c command, reason string) error {
	game := 0
	if c.game != 0 {
		g, err := v.d.Live(v.ctx, c.game)
		if _, missing := refusal(err); err != nil && !missing {
			return err
		}
		if err == nil && g.Has(v.Handle) {
			game = g.ID
		}
	}
	v.refuse(game, withoutTokens(reason))
	return nil
}

func (v *visit) refuse(game int, reason string) { v.answer(game, "Not done: "+fullStop(reason)) }

// answer adds to the sender's letter about a game or, with 0, to their letter about anything else.
func (v *visit) answer(game int, paragraphs ...string) *draft {
	d := v.draftTo(v.Contact, game, "")
	v.thread(d)
	d.add(paragraphs...)
	return d
}

func (v *visit) thread(d *draft) {
	d.asked = v.at
	if strings.EqualFold(v.message.From.Address, v.Email) {
		d.inReplyTo = withoutTokens(v.message.MessageID)
	}
	if !v.proven {
		d.kind = director.Unproven
	}
}

// acknowledge is like answer for a command that changed something.
func (v *visit) acknowledge(game int, paragraphs ...string) *draft {
	d := v.answer(game, paragraphs...)
	d.kind = director.Notice
	return d
}

// hold starts a letter of its own for a request, so that its token stands for that alone.
func (v *visit) hold(c command, subject string) *draft {
	d := v.newDraft(v.Contact, c.game)
	v.thread(d)
	d.subject, d.tournament = subject, c.tournament
	d.request = &director.Request{Command: c.String(), Words: c.words}
	if c.record != nil {
		d.request = &director.Request{Record: c.record.Source}
	}
	return d
}

func (v *visit) askToConfirm(c command, deed *deed) {
	v.hold(c, "Your request needs confirming").add("A message in your name asks to "+fullStop(deed.asks),
		`Reply "confirm" to this message to do so. Until then nothing has changed. If it was not you, do nothing.`)
}
