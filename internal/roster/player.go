// Package roster knows the club's players, and finds them by what people call them.
package roster

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/loatour/loatour/tournament"
)

// Player is a member of the club, in a tournament or not.
type Player struct {
	Handle, Name, Email, Alias string
	Challenges                 Challenges
	NoReceipts                 bool   // they want no letter for a move of their own
	MergedInto                 string // the handle of the player they proved to be
}

// Challenges says whether a player wants friendly games. The values are stored, so they never change.
type Challenges string

// The wishes. The zero value is taken for Unlisted.
const (
	Listed   Challenges = "listed"   // among those who want games
	Unlisted Challenges = "unlisted" // but can be challenged
	Refused  Challenges = "refused"
)

// AsEntrants returns the players who were not merged, as the tournament library knows people.
func AsEntrants(players []Player) (entrants []tournament.Entrant) {
	for _, p := range players {
		if p.MergedInto == "" {
			entrants = append(entrants, tournament.Entrant{Handle: p.Handle, Name: p.Name, Email: p.Email, Alias: p.Alias})
		}
	}
	return entrants
}

// PublicName is what the player is called to those whom they do not play: their alias, or their handle.
func (p Player) PublicName() string { return cmp.Or(p.Alias, p.Handle) }

// ParseChallenges reads a wish by its name.
func ParseChallenges(s string) (Challenges, error) {
	if wish := Challenges(strings.ToLower(s)); wish == Listed || wish == Unlisted || wish == Refused {
		return wish, nil
	}
	return "", fmt.Errorf("%q is not listed, unlisted or refused", s)
}
