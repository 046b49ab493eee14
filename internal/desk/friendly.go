package desk

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/internal/roster"
)

// needFriendlies lets a command about friendly games through, once, if the club has them.
func (in *incoming) needFriendlies(c *command) error {
	if in.NoFriendlies {
		return problem.New("this club plays no friendly games")
	}
	return in.once(c)
}

func (in *incoming) join(c *command) (*change, error) {
	who, err := in.applicant(c)
	if err = cmp.Or(err, in.needFriendlies(c)); err != nil {
		return nil, err
	}
	who.Name = redact.PublicName(who.Name) // or the handle would spell an address
	return in.admission("join the club as "+who.Name, func(club *club.Club) (roster.Player, error) { return members.Join(in.ctx, club, who) }), nil
}

// challenges turns the sender's challenges on or off, or lists those that are open.
func (in *incoming) challenges(c *command) (*change, error) {
	if c.details == "" {
		return in.players(c)
	}
	wanted := strings.EqualFold(c.details, "on")
	return &change{asks: "turn your challenges " + strings.ToLower(c.details), do: func(club *club.Club) error {
		return members.SetChallenges(in.ctx, club, in.Handle, wanted)
	}}, cmp.Or(in.needPlayer(), in.needFriendlies(c))
}

func (in *incoming) challenge(c *command) (*change, error) {
	if err := cmp.Or(in.needPlayer(), in.needFriendlies(c)); err != nil {
		return nil, err
	}
	if namesComputer(c.details) {
		return in.challengeComputer(c)
	}
	opponent, rest, err := in.cutOpponent(strings.Fields(c.details))
	if err != nil {
		return nil, err
	}
	colour, terms, err := readTerms(rest)
	return &change{asks: fmt.Sprintf("challenge %s (%s)", opponent.PublicName(), terms), do: func(club *club.Club) error {
		_, err := in.player(club, c).Challenge(in.ctx, opponent.Handle, colour, terms)
		return err
	}}, err
}

// cutOpponent finds the member whom the first words name, as the list of players shows them.
func (in *incoming) cutOpponent(words []string) (_ roster.Player, rest []string, err error) {
	if len(words) == 0 {
		return roster.Player{}, nil, problem.New(`say whom, as in "challenge alder". Write "players" for the list, or "seek" to ask anybody`)
	}
	all, err := in.club.Players(in.ctx)
	if err != nil {
		return roster.Player{}, nil, err
	}
	for n := len(words); n > 0; n-- {
		name := strings.Trim(strings.Join(words[:n], " "), `,:"`)
		if i := slices.IndexFunc(all, func(p roster.Player) bool {
			return strings.EqualFold(p.Handle, name) || strings.EqualFold(p.Alias, name)
		}); i >= 0 && name != "" {
			return all[i], words[n:], nil
		}
	}
	return roster.Player{}, nil, problem.New(`no member has the handle %q. Write "players" for the list`, words[0])
}

func (in *incoming) seek(c *command) (*change, error) {
	if err := cmp.Or(in.needPlayer(), in.needFriendlies(c)); err != nil {
		return nil, err
	}
	colour, terms, err := readTerms(strings.Fields(c.details))
	var seek *play.Challenge
	return &change{
		asks: fmt.Sprintf("seek a game with anybody (%s)", terms),
		do: func(club *club.Club) (err error) {
			seek, err = in.player(club, c).Seek(in.ctx, colour, terms)
			return err
		},
		done: func() error {
			in.acknowledge(seek.Game)
			return nil
		},
	}, err
}

func (in *incoming) accept(c *command) (*change, error) {
	if c.details == "" && in.letter.Challenge == 0 {
		if err := in.askIfOfferMeant(); err != nil {
			return nil, err
		}
	}
	challenge, err := in.chooseChallenge(c, func(open play.Challenge) bool { return open.IsFor(in.Handle) })
	if err != nil {
		return nil, err
	}
	open, err := games.As(in.onArrival(), in.Handle).OpenChallenges(in.ctx)
	if err != nil {
		return nil, err
	}
	asks := fmt.Sprintf("accept challenge %d", challenge)
	if i := slices.IndexFunc(open, func(open play.Challenge) bool { return open.ID == challenge }); i >= 0 {
		asks += fmt.Sprintf(" as it stands (%s)", open[i].Terms)
	}
	var g *play.Game
	return &change{
		asks: asks,
		do: func(club *club.Club) (err error) {
			g, err = in.player(club, c).Accept(in.ctx, challenge)
			return err
		},
		done: func() error {
			in.acknowledge(g.ID)
			return nil
		},
	}, nil
}

func (in *incoming) decline(c *command) (*change, error) {
	return in.closeChallenge(c, games.Player.Decline, func(open play.Challenge) bool { return open.To == in.Handle })
}

func (in *incoming) cancel(c *command) (*change, error) {
	return in.closeChallenge(c, games.Player.Cancel, func(open play.Challenge) bool { return open.From == in.Handle })
}

func (in *incoming) closeChallenge(c *command, answer func(games.Player, context.Context, int) error, fits func(play.Challenge) bool) (*change, error) {
	challenge, err := in.chooseChallenge(c, fits)
	return &change{asks: fmt.Sprintf("%s challenge %d", c.verb, challenge), do: func(club *club.Club) error {
		return answer(in.player(club, c), in.ctx, challenge)
	}}, err
}

// chooseChallenge fills in a command's challenge: the one that it names, or the one in the letter
// answered, or the only one that fits.
func (in *incoming) chooseChallenge(c *command, fits func(play.Challenge) bool) (id int, err error) {
	if err := in.needPlayer(); err != nil {
		return 0, err
	}
	m := whichChallenge().FindStringSubmatch(c.details)
	switch id = number(m[1]); {
	case id != 0:
	case m[2] == "" && in.letter.Challenge != 0:
		id = in.letter.Challenge
	case c.details == "" && in.letter.Game != 0: // it may be meant for an offer of a draw, or a claim
		c.game = in.letter.Game
		return 0, problem.New(`%q is for challenges, and that letter had none. To accept a draw, write "draw"; to decline one, just move`, c.verb)
	default:
		if id, err = in.onlyChallenge(c.verb, m[2], fits); err != nil {
			return 0, err
		}
	}
	c.details = strconv.Itoa(id)
	return id, in.needFriendlies(c)
}

// onlyChallenge finds the one open challenge that fits, with the other player if they are named.
func (in *incoming) onlyChallenge(v verb, name string, fits func(play.Challenge) bool) (int, error) {
	open, err := games.As(in.onArrival(), in.Handle).OpenChallenges(in.ctx)
	if err != nil {
		return 0, err
	}
	var other roster.Player
	if name != "" {
		if other, _, err = in.cutOpponent([]string{name}); err != nil {
			return 0, err
		}
	}
	var numbers []string
	for _, c := range open {
		if fits(c) && !c.Terms.Live() && (name == "" || c.From == other.Handle || c.To == other.Handle) {
			numbers = append(numbers, strconv.Itoa(c.ID))
		}
	}
	switch len(numbers) {
	case 0:
		return 0, problem.New(`there is no challenge for you to %s. Write "players" to see those that are open`, v)
	case 1:
		return number(numbers[0]), nil
	}
	return 0, problem.New(`there are challenges %s. Which do you mean? Give its number, as in "%s %s"`, text.List(numbers, "and"), v, numbers[0])
}
