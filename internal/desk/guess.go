package desk

import (
	"errors"
	"slices"

	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
)

// askAbout asks the sender whether they meant a command, if it could be carried out. Nothing
// changes until they answer.
func (in *incoming) askAbout(c command) (asked bool, err error) {
	guessed, err := handlerOf(c.verb)(in, &c)
	if err == nil && guessed != nil {
		err = in.onArrival().Rehearse(in.ctx, guessed.do)
	}
	if errors.Is(err, errAsked) {
		in.note(c, "asked which tournament")
		return true, nil
	}
	if _, refused := refusal(err); refused || err != nil || guessed == nil {
		if refused || errors.Is(err, errRepeated) {
			err = nil
		}
		return false, err
	}
	in.askIfMeant(c, guessed)
	in.note(c, "asked if it was meant")
	return true, nil
}

func (in *incoming) askIfMeant(c command, guessed *change) {
	d := in.hold(c, "Is this what you meant?")
	if in.proven && c.loose {
		d.kind = post.NotUnderstood // for its lower limit, which ends a loop with a robot
	}
	if c.loose {
		d.add(noCommand)
	}
	d.add("Did you mean to "+guessed.asks+"?", guessed.note, `Reply "yes" to do so, or "no". Until then nothing has changed.`)
}

// questionedClaims returns the games whose claims await the sender, if their message may be a
// protest. Any may be, unless it confirms the claim or is a bare command about something else.
func (in *incoming) questionedClaims() ([]*play.Game, error) {
	mayProtest := len(in.commands) == 0 || !consistsOf(in.prose, courtesies) || slices.ContainsFunc(in.commands, func(c command) bool {
		return c.doubtful || slices.Contains([]verb{verbMove, verbDraw, verbPlan, verbSay, verbDirector, verbRecord, verbDecline, verbCancel}, c.verb)
	})
	if !mayProtest || in.Handle == "" {
		return nil, nil
	}
	open, err := in.club.GamesOf(in.ctx, in.Handle, true)
	return slices.DeleteFunc(open, func(g *play.Game) bool {
		return !g.Awaits(in.Handle) || g.Doubt() != nil || !in.mayBeAbout(g)
	}), err
}

// holdClaims keeps the claims that the message may protest against from counting by silence. The
// director gets its words.
func (in *incoming) holdClaims() error {
	questioned, err := in.questionedClaims()
	if err != nil {
		return err
	}
	for _, g := range questioned {
		if _, err := games.As(in.onArrival(), in.Handle).Saying(fitToPassOn(in.own, in.secrets)).Doubt(in.ctx, g.ID); err != nil {
			if _, refused := refusal(err); !refused {
				return err
			}
			continue
		}
		in.acknowledge(g.ID)
		in.note(command{verb: verbDispute, game: g.ID}, "the claim is held")
	}
	return in.draftNews()
}

// mayBeAbout is false if the message is plainly about other games.
func (in *incoming) mayBeAbout(g *play.Game) bool {
	if inHand := in.gameInHand(); inHand != 0 {
		return inHand == g.ID
	}
	return !slices.ContainsFunc(in.commands, func(c command) bool { return c.game != 0 && c.game != g.ID })
}
