package roster

import "time"

// Credential is what the club keeps of a secret that lets somebody in at the web door.
type Credential struct {
	ID       int
	Kind     CredentialKind
	Player   string // a handle; empty for a director who does not play
	Director bool
	Address  string // to which a link was mailed. Whose that is, is looked up when it is spent
	Device   string // of a session, in a few words
	Made     time.Time
	Expires  time.Time // zero for a token
}

// CredentialKind says how a secret is used. The kinds are stored, so they never change.
type CredentialKind string

// The kinds of credential.
const (
	Link    CredentialKind = "link"    // is spent for a session
	Session CredentialKind = "session" // is kept by a browser
	Token   CredentialKind = "token"   // is kept by a program
)
