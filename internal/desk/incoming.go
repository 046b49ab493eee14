package desk

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// incoming is one person's message while it is handled.
type incoming struct {
	*batch
	sender
	reading
	message     *mail.Message
	own         string    // its text, without what it quotes
	at          time.Time // when the mailbox received it
	tournaments []tournament.Tournament
	secrets     []string

	seen     map[string]bool     // commands, so that one in both subject and body counts once
	moved    map[int]play.View   // games in which it has made a move, as that left them
	heldMove map[int]*draft      // by game, the letter that asks whether its move is meant
	outlines map[int]planOutline // by game, its conditional moves so far
	done     []string            // for the receipt
}

// admit reads a message, and works out who it is from.
func (b *batch) admit(m *mail.Message, at time.Time) (in *incoming, err error) {
	in = &incoming{
		batch: b, message: m, at: at,
		seen: map[string]bool{}, moved: map[int]play.View{}, heldMove: map[int]*draft{}, outlines: map[int]planOutline{},
	}
	if in.tournaments, err = b.club.Headings(b.ctx); err != nil {
		return nil, err
	}
	owner, err := b.ownerOf(m.From.Address)
	if err != nil {
		return nil, err
	}
	refs, err := b.references(m, owner.Email)
	if err != nil {
		return nil, err
	}
	if in.own, err = b.ownWords(m, refs, owner.Email); err != nil {
		return nil, err
	}
	in.reading = read(m, in.own, in.tournamentNames())
	in.sender, err = in.identify(owner, refs)
	in.secrets = secrets(m, in.Handle)
	return in, err
}

// tournamentNames returns all that a player may call a tournament.
func (in *incoming) tournamentNames() (names []string) {
	for _, t := range in.tournaments {
		names = append(names, t.ID, t.Name)
	}
	return names
}

// onArrival returns the club as of the time that the message came, which is when its sender acts.
func (in *incoming) onArrival() *club.Club { return in.club.At(in.at) }

// serve answers each command.
func (in *incoming) serve() error {
	in.readAttempt()
	if len(in.commands) == 0 {
		if err := in.withoutCommand(); err != nil {
			return err
		}
	}
	for i := 0; i < len(in.commands); i++ { //nolint:intrange // a request that is confirmed may add commands
		c := in.commands[i]
		c.words = fitToPassOn(c.words, in.secrets)
		if err := in.consider(c); err != nil {
			return err
		}
	}
	in.keepPuzzleInHand()
	if err := in.holdClaims(); err != nil {
		return err
	}
	if in.excess {
		in.answer(0, fmt.Sprintf("Only the first %d commands and records of your message were read.", mostCommands))
	}
	if !in.proven || in.Handle == "" {
		return nil
	}
	// The address works now, so whatever failed to reach it can go again.
	if failed, err := in.office.HasFailed(in.Email); !failed {
		return err
	}
	return in.retell(in.Player, true)
}

// change is what a command asks to have done.
type change struct {
	asks string                 // as in "resign game 17"
	note string                 // a sentence to add when we ask
	do   func(*club.Club) error // calls a use case and nothing else, so that it can be rehearsed
	// done, if set, follows a change that was made. The log supplies the words of most answers.
	done func() error
}

// handler answers a command, or returns the change that it asks for. It fills in the command's game
// or tournament.
type handler func(*incoming, *command) (*change, error)

func handlerOf(v verb) handler {
	return map[verb]handler{
		verbHelp: (*incoming).help, verbGames: (*incoming).games, verbShow: (*incoming).show, verbStandings: (*incoming).standings,
		verbEnter: (*incoming).enter, verbWithdraw: (*incoming).withdraw, verbVacation: (*incoming).vacation,
		verbMove: (*incoming).move, verbResign: (*incoming).resign, verbDraw: (*incoming).draw,
		verbRecord: (*incoming).report, verbConfirm: (*incoming).confirm, verbDispute: (*incoming).dispute,
		verbJoin: (*incoming).join, verbPlayers: (*incoming).players, verbChallenges: (*incoming).challenges,
		verbChallenge: (*incoming).challenge, verbSeek: (*incoming).seek,
		verbAccept: (*incoming).accept, verbDecline: (*incoming).decline, verbCancel: (*incoming).cancel,
		verbPlan: (*incoming).plan, verbPlans: (*incoming).plans, verbCancelPlans: (*incoming).cancelPlans,
		verbSay: (*incoming).say, verbDirector: (*incoming).director, verbAddress: (*incoming).address,
		verbReceipts: (*incoming).receipts, verbSubscribe: (*incoming).subscribe, verbUnsubscribe: (*incoming).unsubscribe,
		verbPuzzle: (*incoming).puzzle, verbSolve: (*incoming).solve,
	}[v]
}

// errRepeated stops a command that the message has given already.
var errRepeated = errors.New("repeated")

// once lets a command through only the first time. Its game or tournament must be filled in.
func (in *incoming) once(c *command) error {
	key := strings.Replace(c.String(), "x", "-", 1) // a capture mark makes no other move
	if c.record != nil {
		key += strings.Join(strings.Fields(string(c.record.Source)), " ")
	}
	if in.seen[key] {
		return errRepeated
	}
	in.seen[key] = true
	return nil
}

// consider obeys a command that is plainly meant, and asks about one that is a guess.
func (in *incoming) consider(c command) error {
	if !c.doubtful && !in.mayMeanFriendly(c) {
		return in.obey(c)
	}
	seen := maps.Clone(in.seen)
	if asked, err := in.askAbout(c); asked || err != nil {
		return err
	}
	if in.seen = seen; c.loose { // it cannot be done, so it may well be a bad guess
		return in.answerUnclear(nil)
	}
	return in.obey(c) // to word the refusal
}

// obey carries out a command if the sender is proven, and otherwise asks them to confirm it.
func (in *incoming) obey(c command) error {
	asked, err := handlerOf(c.verb)(in, &c)
	outcome := "answered"
	switch {
	case err != nil || asked == nil:
	case in.proven:
		outcome, err = "done", in.carryOut(c, asked)
	default:
		if outcome, err = "awaits confirmation", in.onArrival().Rehearse(in.ctx, asked.do); err == nil {
			in.askToConfirm(c, asked)
		}
	}
	switch reason, refused := refusal(err); {
	case errors.Is(err, errRepeated):
		return nil
	case errors.Is(err, errAsked):
		outcome, err = "asked which tournament", nil
	case problem.CodeOf(err) == play.CodeNothingNew:
		outcome, err = "answered", in.answerCommand(c, text.Capitalised(fullStop(reason)))
	case refused:
		outcome, err = "refused", in.answerCommand(c, notDone(withoutTokens(reason)))
	}
	in.note(c, outcome)
	return err
}

// carryOut makes a change, and adds the news of it to the sender's answer and to the others' letters.
func (in *incoming) carryOut(c command, asked *change) error {
	if err := asked.do(in.onArrival()); err != nil {
		return err
	}
	if asked.done != nil {
		if err := asked.done(); err != nil {
			return err
		}
	} else {
		in.acknowledge(c.game)
	}
	return in.draftNews()
}

func (in *incoming) note(c command, outcome string) {
	if c.game != 0 {
		outcome = fmt.Sprintf("game %d, %s", c.game, outcome)
	}
	in.done = append(in.done, fmt.Sprintf("%s (%s)", c.verb, outcome))
}
