package desk

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/roster"
)

const howToChallenge = `Write "players" to see who wants a game, "challenge" and a handle to ask one of them, or "seek" to ask anybody.`

// draftMembership answers a player's own joining, or their wish for games or for none.
func (b *batch) draftMembership(n notify.Notice) {
	switch p := n.To; {
	case n.Event.By.Role != journal.PlayerRole:
	case p.Challenges == roster.Refused:
		b.inform(p, nil, "Your challenges are off", `Nobody can challenge you now. Write "challenges on" to change that.`)
	default:
		b.inform(p, nil, "Welcome to the club", fmt.Sprintf("You are a member as %s, with the handle %s, and are listed among those who want games.", p.Name, p.Handle),
			howToChallenge+` Write "help" for the players' guide.`)
	}
}

func (b *batch) draftChallengeNews(n notify.Notice) error {
	e, c := n.Event, n.Challenge
	from, err := b.club.Player(b.ctx, c.From)
	if err != nil {
		return err
	}
	to, err := b.club.Player(b.ctx, c.To)
	if err != nil {
		return err
	}
	sender, recipient := from.PublicName(), cmp.Or(to.PublicName(), "anybody")
	var news string
	switch e.Kind {
	case journal.Challenge:
		news = challengeNews(n, sender, recipient)
	case journal.Decline:
		news = either(n, c.To, "You declined "+sender+"'s challenge.", recipient+" declined your challenge.")
	case journal.Cancel:
		news = either(n, c.From, "You took back your challenge to "+recipient+".", sender+" took back their challenge.")
	case journal.Lapse:
		news = "Your challenge to " + recipient + " has lapsed without an answer."
	}
	// A letter of its own lets a bare "accept" name the challenge. Its sender's is their answer.
	d := b.byKey[draftKey{address: strings.ToLower(n.To.Email)}]
	if d == nil || d.challenge != 0 || e.By.Handle != n.To.Handle {
		d = b.newDraft(n.To, 0)
	}
	d.kind, d.challenge, d.subject = post.Notice, c.ID, fmt.Sprintf("Challenge %d: %s - %s", c.ID, sender, recipient)
	d.add(news).show(wordsFor(n))
	if e.Kind == journal.Challenge && n.To.Handle == c.To {
		d.add(variationNote(c.Terms.Rules), `Reply "accept" to play on these terms, or "decline". The challenge lapses on `+text.Date(c.Lapses, "")+
			`. If you want no challenges, reply "challenges off".`)
	}
	return nil
}

func challengeNews(n notify.Notice, sender, recipient string) string {
	c := n.Challenge
	if n.To.Handle != c.From {
		return fmt.Sprintf("%s challenges you to a friendly game (%s).", sender, termsOf(c, sender))
	}
	news := fmt.Sprintf("You have challenged %s to a friendly game (%s). We will write when it is answered.", recipient, termsOf(c, "you"))
	if c.IsSeek() {
		news = fmt.Sprintf("You have asked for a friendly game with anybody (%s). We will write when somebody takes it up.", termsOf(c, "you"))
	}
	return fmt.Sprintf(`%s It lapses on %s. To take it back, reply "cancel".`, news, text.Date(c.Lapses, ""))
}

// termsOf describes a challenge's terms, with the colour that its sender has asked for.
func termsOf(c *play.Challenge, sender string) string {
	if c.Colour == nil {
		return c.Terms.String()
	}
	return fmt.Sprintf("%s, with %s as %s", c.Terms, sender, c.Colour)
}

// players lists the members who want games, and the challenges that are open to the sender.
func (in *incoming) players(c *command) (*change, error) {
	if err := in.needFriendlies(c); err != nil {
		return nil, err
	}
	listed, err := members.WantingGames(in.ctx, in.club)
	if err != nil {
		return nil, err
	}
	wanting := letter.List{Title: "These members want games:"}
	for _, m := range listed[:min(len(listed), longestTable)] {
		wanting.Items = append(wanting.Items, describeMember(m))
	}
	open, err := in.openChallenges()
	d := in.answer(0)
	if len(listed) == 0 {
		d.add(`No member has asked for games yet. To be the first, write "join" and your name.`)
	}
	d.show(wanting, letter.List{Title: "These challenges are open:", Items: open}).add(howToChallenge).subject = "Players who want games"
	return nil, err
}

// describeMember gives no address, and no name of one who has an alias.
func describeMember(m members.Listing) string {
	line := m.PublicName()
	if m.Alias == "" && !strings.EqualFold(m.Name, m.Handle) {
		line += " (" + m.Name + ")"
	}
	switch {
	case m.Rating == 0:
		return line + ", unrated"
	case m.Provisional:
		return fmt.Sprintf("%s, rated %d (provisional)", line, m.Rating)
	}
	return fmt.Sprintf("%s, rated %d", line, m.Rating)
}

func (in *incoming) openChallenges() (lines []string, err error) {
	open, err := games.As(in.club, in.Handle).OpenChallenges(in.ctx)
	if err != nil {
		return nil, err
	}
	for _, c := range open {
		from, err := in.club.Player(in.ctx, c.From)
		if err != nil {
			return nil, err
		}
		switch name := from.PublicName(); {
		case c.Terms.Live():
		case c.From == in.Handle:
			lines = append(lines, fmt.Sprintf(`Yours (%s): "cancel %d"`, termsOf(&c, "you"), c.ID))
		default:
			lines = append(lines, fmt.Sprintf(`From %s (%s): "accept %d"`, name, termsOf(&c, name), c.ID))
		}
	}
	return lines, nil
}
