package pairing

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/tournament"
)

// Note tells one player why they were paired as they were.
type Note struct {
	Player     string            // handle
	Points     tournament.Points // before the round: the player's score group
	Preference string            // such as "mild Black" or "absolute White"; empty for none
	Float      string            // "up" or "down"; empty for none
	Text       string            // all of this in sentences, with the reasons
}

// Explain returns a note for each player who has a game or a bye in a Swiss round, highest ranked
// first. It pairs the round again from today's results, and says so where that comes out otherwise,
// as after a correction or a pairing by hand. It fails only if ctx ends first.
func Explain(ctx context.Context, s *tournament.Section, round int) ([]Note, error) {
	if round < 1 {
		return nil, nil
	}
	r := newReview(ctx, newField(s, round))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var notes []Note
	for _, p := range slices.SortedFunc(slices.Values(r.players), byRank) {
		if p.now.settled() {
			notes = append(notes, Note{
				Player: p.handle, Points: p.score, Preference: p.preference.String(), Float: r.floatOf(p).String(),
				Text: strings.Join(slices.DeleteFunc(r.sentences(p), func(s string) bool { return s == "" }), " "),
			})
		}
	}
	return notes, nil
}

const departure = "part of the round was set by hand, or a result has changed since"

func (f float) String() string { return [...]string{downfloat: "down", upfloat: "up"}[f] }

// floatOf is the float that a round gives a player, if their game is played.
func (r *review) floatOf(p *player) float {
	if p.now.opponent != nil {
		return floatAgainst(p, p.now.opponent)
	}
	return r.floatUnplayed(p.now.bye, r.perRound(r.scoring.ForBye(p.now.bye)))
}

func (r *review) sentences(p *player) []string {
	switch {
	case p.now.opponent != nil:
		return []string{r.describeGroup(p), r.describeOpponent(p), r.describeRival(p), r.describeColour(p)}
	case p.hasPairingBye():
		return slices.Concat([]string{r.describeGroup(p)}, r.describeBye(p), []string{r.describeRival(p)})
	}
	return []string{fmt.Sprintf("%s, on %s, had a %s-point bye and was not paired.", p.handle, points(p.score), p.now.bye)}
}

func (r *review) describeGroup(p *player) string {
	if size := len(r.groups[p.score]); size > 1 {
		return fmt.Sprintf("%s was one of %d players on %s.", p.handle, size, points(p.score))
	}
	return fmt.Sprintf("%s was alone on %s.", p.handle, points(p.score))
}

func (r *review) describeOpponent(p *player) string {
	q := p.now.opponent
	text := fmt.Sprintf("%s met %s, of the same group", p.handle, q.handle)
	switch floatAgainst(p, q) {
	case downfloat:
		text = fmt.Sprintf("%s floated down to meet %s, on %s%s", p.handle, q.handle, points(q.score), r.whyDown(p))
	case upfloat:
		text = fmt.Sprintf("%s floated up to meet %s, who came down from %s", p.handle, q.handle, points(q.score))
	}
	if r.afresh[p] != q {
		return fmt.Sprintf("%s. The rules alone would not pair them: %s.", text, departure)
	}
	return text + "."
}

// whyDown says why somebody had to leave a player's score group.
func (r *review) whyDown(p *player) string {
	group := r.groups[p.score]
	left := those(group, func(q *player) bool { return r.floatOf(q) != upfloat })
	leaving := those(group, func(q *player) bool { return r.floatOf(q) == downfloat })
	switch {
	case len(group) == 1 || !r.regular:
		return ""
	case !slices.ContainsFunc(group, func(q *player) bool { return q != p && p.mayMeet(q) }):
		return ", since earlier games, forbidden pairs or colours ruled out everyone in the group"
	case len(leaving) > 1:
		return fmt.Sprintf(", since the group could not be paired without sending %d down", len(leaving))
	case len(left) == len(group):
		return ", since the group was odd in number"
	}
	return ", since an odd number were left once the players from above had opponents"
}

// describeRival says why a player left the group rather than somebody ranked lower.
func (r *review) describeRival(p *player) string {
	rival, ok := r.rivals[p]
	if !ok || !r.regular {
		return ""
	}
	verb := "Floating"
	if rival.forBye {
		verb = "Giving it to"
	}
	return fmt.Sprintf("%s %s, who is ranked lower, would have %s.", verb, rival.handle, rival.harm)
}

// describeBye goes through C2, C4 and C5.
func (r *review) describeBye(p *player) []string {
	if instead, ok := r.afresh[p]; !ok || instead != nil {
		return []string{fmt.Sprintf("%s had the bye, which the rules alone would not give them: %s.", p.handle, departure)}
	}
	sentences := []string{p.handle + " had the bye, which goes to the lowest score that can take it."}
	lower := those(r.paired, func(q *player) bool { return q.rank > p.rank })
	if len(lower) == 0 {
		return append(sentences, "Nobody was ranked lower.")
	}
	if had := those(lower, func(q *player) bool { return !q.mayHaveBye() }); len(had) > 0 {
		sentences = append(sentences, fmt.Sprintf("Lower down, %s had already had a pairing bye or a win without playing.", names(had)))
	}
	if needed := those(lower, func(q *player) bool { return q.mayHaveBye() && !r.couldRest[q] }); len(needed) > 0 {
		sentences = append(sentences, fmt.Sprintf("Lower down, %s had to play for the rest to be paired.", names(needed)))
	}
	return sentences
}
