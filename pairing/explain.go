package pairing

import (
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
// first. It works from today's results, and says so where the round departs from the rules for
// colours or the bye, as after a correction or a pairing by hand.
func Explain(s *tournament.Section, round int) []Note {
	if round < 1 {
		return nil
	}
	f := newField(s, round)
	paired := f.rank(func(p *player) bool { return p.now.paired() })
	groupSize := map[tournament.Points]int{}
	for _, p := range paired {
		groupSize[p.score]++
	}
	var notes []Note
	for _, p := range slices.SortedFunc(slices.Values(f.players), byRank) {
		var float float
		var sentences []string
		switch {
		case p.now.opponent != nil:
			float = floatAgainst(p, p.now.opponent)
			sentences = []string{describeGroup(p, groupSize[p.score]), f.describeOpponent(p, groupSize[p.score]), f.describeColour(p)}
		case p.hasPairingBye():
			float = downfloat
			sentences = []string{describeGroup(p, groupSize[p.score]), f.describeBye(p, paired)}
		case p.now.settled():
			if f.scoring.ForBye(p.now.bye) > f.scoring.Loss {
				float = downfloat
			}
			sentences = []string{fmt.Sprintf("%s had %s, and was not paired, having a %s-point bye.", p.handle, points(p.score), p.now.bye)}
		default:
			continue
		}
		notes = append(notes, Note{
			Player: p.handle, Points: p.score, Preference: p.preference.String(), Float: float.String(),
			Text: strings.Join(sentences, " "),
		})
	}
	return notes
}

func (f float) String() string { return [...]string{downfloat: "down", upfloat: "up"}[f] }

func (s strength) String() string {
	return [...]string{mild: "mild", strong: "strong", absolute: "absolute"}[s]
}

func (a preference) String() string {
	if a.strength == indifferent {
		return ""
	}
	return a.strength.String() + " " + a.side.String()
}

func points(p tournament.Points) string {
	if p == tournament.Point {
		return "1 point"
	}
	return p.String() + " points"
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func describeGroup(p *player, size int) string {
	if size == 1 {
		return fmt.Sprintf("%s was alone on %s.", p.handle, points(p.score))
	}
	return fmt.Sprintf("%s was one of %d players on %s.", p.handle, size, points(p.score))
}

func (f *field) describeOpponent(p *player, groupSize int) string {
	q := p.now.opponent
	switch floatAgainst(p, q) {
	case downfloat:
		return fmt.Sprintf("%s floated down to meet %s, on %s%s.", p.handle, q.handle, points(q.score), f.whyDown(p, groupSize))
	case upfloat:
		return fmt.Sprintf("%s floated up to meet %s, who came down from %s.", p.handle, q.handle, points(q.score))
	}
	return fmt.Sprintf("%s met %s, of the same group.", p.handle, q.handle)
}

// whyDown gives the cause of a downfloat, where one can be told from the score group alone.
func (f *field) whyDown(p *player, groupSize int) string {
	group := those(f.players, func(q *player) bool { return q != p && q.rank != unranked && q.score == p.score })
	staying := those(group, func(q *player) bool { return q.now.opponent == nil || q.now.opponent.score <= q.score })
	switch {
	case groupSize == 1:
		return ""
	case !slices.ContainsFunc(group, p.mayMeet):
		return ", since earlier games, forbidden pairs or colours ruled out everyone in the group"
	case len(staying)%2 == 0 && len(staying) == len(group):
		return ", since the group was odd in number"
	case len(staying)%2 == 0:
		return ", since an odd number were left once the players from above had opponents"
	}
	return ""
}

// mayMeet is C1, C3 and the director's bans.
func (p *player) mayMeet(q *player) bool {
	sameSide := p.insists() && q.insists() && p.preference.side == q.preference.side
	return p.metIn(q) == 0 && !slices.Contains(p.barred, q) && !sameSide
}

// whyDue gives the cause of a preference.
func (p *player) whyDue() string {
	other := p.preference.side.Opponent()
	switch {
	case p.preference.strength == mild:
		return fmt.Sprintf("after %s in the last game", other)
	case p.preference.strength == absolute && p.preference.deficit < 2:
		return fmt.Sprintf("after %s twice running", other)
	}
	return fmt.Sprintf("after %s more with %s", count(p.preference.deficit, "game"), other)
}

const departure = "the round was set by hand, or a result has changed since"

func (f *field) describeColour(p *player) string {
	q, got := p.now.opponent, p.now.side
	if !f.coloursCount() {
		return "They play each colour equally often, so colours had no part in the pairing."
	}
	due := p.handle + " had no colour preference"
	if p.preference.strength != indifferent {
		due = fmt.Sprintf("%s was due %s (%s preference, %s)", p.handle, p.preference.side, p.preference.strength, p.whyDue())
	}
	side, rule := f.allocate(p, q)
	switch {
	case side != got:
		return fmt.Sprintf("%s and got %s, where the rules give %s: %s.", due, got, side, departure)
	case rule == initialColour:
		higher, _ := higherFirst(p, q)
		return fmt.Sprintf("%s and got %s: %s, ranked higher, has an %s number, and odd numbers start with %s.",
			due, got, higher.handle, [...]string{"even", "odd"}[higher.number%2], f.topSeed)
	case p.preference.strength == indifferent:
		return fmt.Sprintf("%s and got %s, since %s was due %s.", due, got, q.handle, got.Opponent())
	case rule == bothPreferences:
		return due + " and got it."
	case got == p.preference.side:
		return fmt.Sprintf("%s and got it: %s was due it too, but %s.", due, q.handle, rule.favouring(p))
	}
	return fmt.Sprintf("%s but got %s: %s was due %s too, and %s.", due, got, q.handle, got.Opponent(), rule.favouring(q))
}

// favouring says why a rule gave a contested side to a player.
func (r colourRule) favouring(p *player) string {
	switch r {
	case strongerPreference:
		return p.handle + "'s preference was stronger"
	case widerDifference:
		return p.handle + "'s colours were further out of balance"
	case alternation:
		return fmt.Sprintf("%s had %s when their colours last differed", p.handle, p.preference.side.Opponent())
	default:
		return p.handle + " was ranked higher"
	}
}

// describeBye goes through C2, C5 and C9.
func (f *field) describeBye(p *player, paired []*player) string {
	pool, err := newPool(f, paired)
	if err != nil || !pool.hasBye() || !pool.allowed.Joined(p.rank, pool.byeVertex()) {
		return fmt.Sprintf("%s had the bye, which the rules would not give them: %s.", p.handle, departure)
	}
	text := "The players were odd in number, and the bye goes to the lowest score that can take it."
	lower := those(paired, func(q *player) bool { return q.score < p.score })
	if had := those(lower, func(q *player) bool { return !q.mayHaveBye() }); len(had) > 0 {
		text += fmt.Sprintf(" Lower down, %s had already had a pairing bye or a win without playing.", names(had))
	}
	if needed := those(lower, (*player).mayHaveBye); len(needed) > 0 {
		text += fmt.Sprintf(" Lower down, %s had to play for the rest to be paired.", names(needed))
	}
	rivals := those(paired, func(q *player) bool { return q != p && pool.allowed.Joined(q.rank, pool.byeVertex()) })
	switch {
	case len(rivals) == 0:
		return text + fmt.Sprintf(" Nobody else on %s could take it.", points(p.score))
	case !slices.ContainsFunc(rivals, func(q *player) bool { return q.unplayed <= p.unplayed }):
		return text + fmt.Sprintf(" Of the %d who could, %s had the fewest unplayed rounds.", len(rivals)+1, p.handle)
	case !slices.ContainsFunc(rivals, func(q *player) bool { return q.unplayed <= p.unplayed && q.rank > p.rank }):
		return text + fmt.Sprintf(" Of the %d who could, %s was the lowest ranked with so few unplayed rounds.", len(rivals)+1, p.handle)
	}
	return text + fmt.Sprintf(" Among the %d who could, it is decided by unplayed rounds, then by what suits the others' colours and floats.", len(rivals)+1)
}
