package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Objections lists, in words, the absolute rules of a Swiss that some pairs or a pairing bye would
// break. The round may be partial; without a number it is the next one. Only earlier rounds are
// consulted, so it makes no difference whether the section holds these games yet.
func Objections(s *tournament.Section, round Round) []string {
	f := newField(s, max(cmp.Or(round.Number, s.Paired+1), 1))
	var objections []string
	placed := map[string]bool{}
	place := func(handle string) *player {
		p := f.byHandle[handle]
		switch {
		case p == nil:
			objections = append(objections, handle+" is not a player here")
		case placed[handle]:
			objections = append(objections, handle+" is paired more than once")
		}
		placed[handle] = true
		return p
	}
	for _, pair := range round.Pairs {
		if black, white := place(pair.Black), place(pair.White); black != nil && white != nil && black != white {
			objections = append(objections, f.objectionsTo(black, white)...)
		}
	}
	if round.Bye != "" {
		if p := place(round.Bye); p != nil && !p.mayHaveBye() {
			objections = append(objections, fmt.Sprintf(
				"%s may not have the bye, having had a pairing bye or a win without playing in round %d", p.handle, p.freeWin))
		}
	}
	return objections
}

func (f *field) objectionsTo(black, white *player) []string {
	var objections []string
	both := black.handle + " and " + white.handle
	if round := black.metIn(white); round > 0 {
		objections = append(objections, fmt.Sprintf("%s already played each other in round %d", both, round))
	}
	if slices.Contains(black.barred, white) {
		objections = append(objections, fmt.Sprintf("%s are forbidden to meet in round %d", both, f.round))
	}
	if black.preference.clashes(white.preference) && black.preference.strength == absolute && white.preference.strength == absolute {
		if black.insists() && white.insists() {
			objections = append(objections, fmt.Sprintf("%s must both have %s", both, black.preference.side))
		}
		return objections // top scorers are excused, and their opponents with them
	}
	for side, p := range [...]*player{referee.Black: black, referee.White: white} {
		if p.preference.strength == absolute && p.preference.side != referee.Side(side) {
			objections = append(objections, fmt.Sprintf("%s must have %s, %s", p.handle, p.preference.side, p.whyDue()))
		}
	}
	return objections
}
