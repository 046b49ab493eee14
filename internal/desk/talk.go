package desk

import (
	"cmp"
	"context"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/play"
)

var talk = text.Pattern(`(?is)^\s*(say|director)\b( ` + gameNumber + `\b)?([:,]?)\s*(.*)$`)

// parseTalk reads "say" or "director", with any words that follow. Capitalised and without a
// colon it may as well begin a sentence or a job title, so then it counts only at the top.
func parseTalk(line string, atTop bool) (command, bool) {
	m := talk().FindStringSubmatch(line)
	if m == nil {
		return command{}, false
	}
	c := command{verb: verb(strings.ToLower(m[1])), game: number(m[3]), words: m[5]}
	return c, atTop || m[1] == string(c.verb) || m[4] == ":"
}

func (in *incoming) say(c *command) (*change, error) {
	return in.actIn(c, "pass your words to your opponent in game %d", func(p games.Player, ctx context.Context, id int) (*play.Game, error) {
		return p.Say(ctx, id, c.words)
	})
}

// director passes words on at once. It needs no proof, since the director is told whether there was any.
func (in *incoming) director(c *command) (*change, error) {
	if err := in.once(c); err != nil {
		return nil, err
	}
	if c.words == "" {
		return nil, problem.New(`write your words for the director after "director", on the same line or below it`)
	}
	if err := in.noteForDirector(cmp.Or(c.game, in.gameInHand()), c.words, true); err != nil {
		return nil, err
	}
	in.answer(0, "Your message has gone to the director.").subject = "Your message to the director"
	return nil, nil
}

func (in *incoming) noteForDirector(game int, words string, meant bool) error {
	return members.WriteToDirector(in.ctx, in.onArrival(), members.Note{
		Player: in.Handle, Address: in.message.From.Address, Proven: in.proven, Game: game, Words: words, Meant: meant,
	})
}
