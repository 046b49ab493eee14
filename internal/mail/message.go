// Package mail reads, writes, fetches and sends email. It knows nothing of tournaments.
//
// [Parse] decodes a message, [Message.Words] finds what its sender wrote, and [Compose] writes
// one. A [Mailbox] hands out new mail by cursor, and a [Sender] submits it.
package mail

import "time"

// MaxSize is the size in bytes of the largest message that is read.
const MaxSize = 25 << 20

// Message is an incoming message, decoded to printable UTF-8 with "\n" line ends.
// Message IDs are given without their angle brackets.
type Message struct {
	From Address // empty only in a message that is not Personal
	To   Address // the first recipient, if there is one
	Kind Kind

	Subject   string // one line, without its Re: and Fwd: prefixes
	IsReply   bool   // going by the subject's prefixes or the threading headers
	IsForward bool   // going by the subject's first prefix

	MessageID  string
	InReplyTo  string
	References []string // oldest first

	FullText    string // the body, with quoted lines marked by ">" where it was HTML; see Words
	HTMLText    string // likewise for the HTML that came as an alternative to FullText, if any
	Forwarded   string // the text of forwarded mail, inline or attached
	Attachments []Attachment
	Obstacle    string // why there is no text, as in "it is encrypted"; empty if nothing is in the way

	Bounce Failure // set if Kind is Bounce

	// Fingerprint is the same for every delivery of a message, whatever route it took.
	Fingerprint string

	telltaleSubject string // the subject, if nothing else makes the message an AutoReply
}

// Address is a mailbox and the name of its owner. Parse puts the address in lower case.
type Address struct {
	Name    string
	Address string
}

// Attachment is a file that came with a message.
type Attachment struct {
	Name string // as the sender gave it: not safe as a path, and possibly empty
	Type string // the media type, such as "text/plain"
	Data []byte
}

// Kind says who or what sent a message. Only Personal mail may be answered (RFC 3834).
type Kind string

// The kinds of message.
const (
	Personal  Kind = "personal"
	AutoReply Kind = "auto-reply" // out of office, receipts and other mail from programs
	List      Kind = "list"
	Bounce    Kind = "bounce"
)

// Failure is what a bounce says. A server may leave out any part of it.
type Failure struct {
	MessageID string // of the message that was not delivered
	Recipient string
	Reason    string
	Permanent bool // false while the server is still trying
	Account   bool // our own account is at fault, as when it is over its limit, and not the recipient
}

// Cursor marks how far a folder has been read.
type Cursor struct {
	UIDValidity uint32
	LastUID     uint32

	// Where the old mail ends that was there at the first connection: its last Ties messages
	// arrived in the second Since. These take over when the server renumbers the folder.
	Since time.Time
	Ties  int
}

// Delivery is a raw message as it arrived.
type Delivery struct {
	Raw        []byte
	Oversize   bool // the message exceeds MaxSize, and Raw is only its header
	ReceivedAt time.Time
	Folder     string // empty unless it came from a Mailbox
	Junk       bool   // the folder is for spam
	SetAside   bool   // reading it has failed before, so only its header is to be read
	Cursor     Cursor // where Folder stands once this message is handled
}
