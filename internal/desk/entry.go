package desk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/schedule"
	"github.com/loatour/loatour/tournament"
)

// applicant returns the sender, under the name that a command gives if they are a newcomer.
func (in *incoming) applicant(c *command) (roster.Player, error) {
	name, err := intake.Name(cmp.Or(c.name, in.Player.Name, withoutTokens(in.message.From.Name)))
	if err != nil || name == "" {
		return roster.Player{}, problem.New(`we need a name to enter you under. Write %q and then your name, on one line`, c.verb)
	}
	who := in.Player
	c.name, who.Name = name, cmp.Or(who.Name, name)
	return who, nil
}

// admission is a change that may make a member of a newcomer, who is then answered as one.
func (in *incoming) admission(asks string, admit func(*club.Club) (roster.Player, error)) *change {
	var member roster.Player
	return &change{
		asks: asks,
		do: func(club *club.Club) (err error) {
			member, err = admit(club)
			return err
		},
		done: func() error {
			in.Player = member
			in.acknowledge(0).to = member
			return nil
		},
	}
}

func (in *incoming) enter(c *command) (*change, error) {
	who, err := in.applicant(c)
	if err != nil {
		return nil, err
	}
	open, err := members.TakingEntries(in.ctx, in.onArrival())
	if err != nil {
		return nil, err
	}
	invited, err := in.invitedTo(open)
	if err != nil {
		return nil, err
	}
	c.tournament = cmp.Or(c.tournament, invited)
	t, err := in.chooseTournament(c, open)
	switch {
	case err != nil:
		return nil, err
	case t == nil:
		return nil, problem.New("entries are closed")
	}
	asked := in.admission(fmt.Sprintf("enter %s as %s", t.Name, who.Name), func(club *club.Club) (roster.Player, error) {
		return members.Enter(in.ctx, club, t.ID, who)
	})
	if closing := t.Schedule.EntriesClose; !closing.IsZero() {
		asked.note = "Entries must be confirmed by " + text.Date(closing, t.Schedule.Timezone) + "."
	}
	return asked, nil
}

// invitedTo returns the tournament that the letter answered is about, if the sender has yet to enter it and can.
func (in *incoming) invitedTo(open []tournament.Tournament) (id string, err error) {
	id = in.letter.Tournament
	entries, err := in.club.Entries(in.ctx, in.Handle)
	if _, entered := entries[id]; entered || !slices.ContainsFunc(open, func(t tournament.Tournament) bool { return t.ID == id }) {
		return "", err
	}
	return id, err
}

// draftWelcome answers a player's own entry. Those whom the director enters hear nothing until they have a game.
func (b *batch) draftWelcome(n notify.Notice) error {
	if n.Event.By.Role != journal.PlayerRole {
		return nil
	}
	entries, err := b.club.Entries(b.ctx, n.To.Handle)
	if t, p := n.Tournament, n.To; entries[t.ID] == tournament.Pending {
		b.inform(p, t, "Your entry", fmt.Sprintf("Your entry for %s as %s now needs the director's approval. We will write when it is given.", t.Name, p.Name))
	} else {
		b.inform(p, t, "Your entry", fmt.Sprintf("You are entered in %s as %s, with the handle %s.", t.Name, p.Name, p.Handle)).
			show(b.whatComesNext(t))
	}
	return err
}

// whatComesNext tells a new entrant how and when they will play.
func (b *batch) whatComesNext(t *tournament.Tournament) letter.Letter {
	next := `We will write when you have a game. Write "help" for the players' guide.`
	if t.Clock.Minutes > 0 {
		next = "The games are played in the browser, and we do not write for each."
	}
	if start := schedule.StartOf(&t.Settings); start.After(b.now) {
		next = "Play starts on " + text.Date(start, t.Schedule.Timezone) + ". " + next
	}
	return append(letter.Paragraphs(describeClock(t.Clock), variationNote(t.Rules), next), b.eventLink(t))
}

func (in *incoming) withdraw(c *command) (*change, error) {
	t, err := in.ownTournament(c)
	if err != nil {
		return nil, err
	}
	return &change{asks: "withdraw from " + t.Name + ", losing any open games", do: func(club *club.Club) error {
		return members.Withdraw(in.ctx, club, t.ID, in.Handle, "asked for by mail")
	}}, nil
}

// mayMeanFriendly is true of "withdraw" in reply to a challenge or a friendly game, which its
// sender may want to leave, and not their tournament.
func (in *incoming) mayMeanFriendly(c command) bool {
	aboutFriendly := in.letter.Challenge != 0 || in.letter.Game != 0 && in.letter.Tournament == ""
	return c.verb == verbWithdraw && c.tournament == "" && aboutFriendly
}
