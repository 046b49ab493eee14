// Package route is what the web door's handlers have in common: who may call one, what it learns
// of a request, and how its refusals become statuses.
package route

import "github.com/loatour/loatour/internal/account"

// Route is one kind of request that the door answers.
type Route struct {
	Pattern string // as [net/http.ServeMux] takes it, with a method
	Access  Access
	// Handle writes the answer, or returns an error without having written anything.
	Handle func(*Call) error
}

// Access is who gets as far as a route's handler. The use case still checks what they may do.
type Access int

// The kinds of access. The zero value admits nobody, so that no route is open by oversight.
const (
	Anybody  Access = iota + 1
	SignedIn        // a member or the director
	Member
	Director
)

// Check says why a caller is not admitted, or returns nil.
func (a Access) Check(who account.Visitor) error {
	switch {
	case a == Anybody, a == SignedIn && who.SignedIn(), a == Member && who.Handle != "", a == Director && who.IsDirector():
		return nil
	case !who.SignedIn():
		return ErrStranger
	}
	return ErrForbidden
}
