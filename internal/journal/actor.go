package journal

import "strings"

// Actor is who did something.
type Actor struct {
	Role   Role
	Handle string // of a player
}

// Role is the part that an actor has in the club. Roles are stored, so they never change.
type Role string

// The roles.
const (
	DirectorRole Role = "director"
	DeskRole     Role = "desk"
	PlayerRole   Role = "player"
)

// The actors who have no handle.
var (
	Director = Actor{Role: DirectorRole}
	// Desk is loatour itself, when it acts by the calendar or a clock.
	Desk = Actor{Role: DeskRole}
)

// Player returns the actor with a handle.
func Player(handle string) Actor { return Actor{PlayerRole, handle} }

// String names the actor so that no player can be taken for the director or the desk.
func (a Actor) String() string {
	if a.Role != PlayerRole {
		return string(a.Role)
	}
	if role := Role(strings.ToLower(a.Handle)); role == DirectorRole || role == DeskRole {
		return "player " + a.Handle
	}
	return a.Handle
}
