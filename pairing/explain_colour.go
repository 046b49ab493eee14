package pairing

import "fmt"

func (s strength) String() string {
	return [...]string{mild: "mild", strong: "strong", absolute: "absolute"}[s]
}

func (a preference) String() string {
	if a.strength == indifferent {
		return ""
	}
	return a.strength.String() + " " + a.side.String()
}

// whyDue gives the cause of a preference.
func (p *player) whyDue() string {
	other := p.preference.side.Opponent()
	switch {
	case p.preference.strength == mild || len(p.sides) == 1:
		return fmt.Sprintf("after %s in the last game", other)
	case p.preference.strength == absolute && p.preference.deficit < 2:
		return fmt.Sprintf("after %s twice running", other)
	}
	ahead := (len(p.sides) + p.preference.deficit) / 2
	return fmt.Sprintf("having had %s in %d of %d games", other, ahead, len(p.sides))
}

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
		return fmt.Sprintf("%s and got %s: %s, ranked higher, is number %d of those who have taken part, and odd numbers start with %s.",
			due, got, higher.handle, higher.number, f.topSeed)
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
