package intake

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/loatour/loatour/internal/base/text"

	"gopkg.in/yaml.v3"
)

// ClubConfig is what club.yaml says. Paths are left as written.
type ClubConfig struct {
	Mail MailConfig
	Site SiteConfig
	Web  WebConfig
	// NoFriendlies turns challenges, seeks and joining off, at every door but the director's.
	NoFriendlies bool
	Notes        []string
}

// MailConfig describes the desk's mailbox. It never holds a secret, only where to get one.
type MailConfig struct {
	Address  string // empty while mail is off
	Name     string // shown beside the address
	Director string // the director's address
	IMAP     IMAPServer
	SMTP     Server

	// At most one of these four is set.
	PasswordEnv     string
	PasswordCommand []string
	TokenEnv        string
	TokenCommand    []string

	CAFile      string
	PollSeconds int // 0 if not stated
	DailyLimit  int // letters in any 24 hours; 0 for no limit
}

// SiteConfig describes the published site.
type SiteConfig struct {
	Dir        string
	URL        string // ends with a slash, if set
	Title      string
	Intro      string
	Stylesheet string
	Upload     []string // a command

	UploadMinutes int // the least time between the mail desk's uploads
}

// Club reads and validates club.yaml.
func Club(name string, data []byte) (ClubConfig, error) {
	var c ClubConfig
	schema := []field{
		group("mail", c.Mail.fields()...), group("site", c.Site.fields()...), group("web", c.Web.fields()...),
		single("friendlies", &c.NoFriendlies, noOrYes),
		secret("password"), secret("token"),
	}
	// The only lists here are commands, in which host:path is one word.
	isKey := func(word string, afterDash bool) bool { return !afterDash && pathTo(schema, word) != "" }
	d, parsed := readDocument(name, data, schema, isKey)
	if parsed {
		c.Mail.complete(d)
		c.Web.complete()
	}
	if d.failed() {
		return ClubConfig{}, d.err()
	}
	c.Notes = d.notes
	return c, nil
}

func (m *MailConfig) fields() []field {
	return []field{
		single("address", &m.Address, Email),
		single("name", &m.Name, Name),
		single("director", &m.Director, Email),
		serverGroup("imap", &m.IMAP.Server, single("inbox", &m.IMAP.Inbox, oneLine), single("junk", &m.IMAP.Junk, oneLine)),
		serverGroup("smtp", &m.SMTP),
		single("password-env", &m.PasswordEnv, variableName),
		command("password-command", &m.PasswordCommand),
		single("token-env", &m.TokenEnv, variableName),
		command("token-command", &m.TokenCommand),
		single("ca-file", &m.CAFile, asWritten),
		single("poll-seconds", &m.PollSeconds, oneTo(24*60*60, "seconds")),
		single("daily-limit", &m.DailyLimit, oneTo(1_000_000, "letters")),
		secret("password"),
		secret("token"),
	}
}

func (s *SiteConfig) fields() []field {
	return []field{
		single("dir", &s.Dir, asWritten),
		single("url", &s.URL, siteURL),
		single("title", &s.Title, oneLine),
		single("intro", &s.Intro, asWritten),
		single("stylesheet", &s.Stylesheet, asWritten),
		command("upload", &s.Upload),
		single("upload-minutes", &s.UploadMinutes, oneTo(24*60, "minutes")),
	}
}

func (m *MailConfig) complete(d *document) {
	if m.Address == "" && d.has("mail") {
		d.failAt("mail.address", "the desk's address is required")
	}
	if m.Address != "" && strings.EqualFold(m.Address, m.Director) {
		d.failAt("mail.director", "this is the desk's own address: the director needs another mailbox")
	}
	m.IMAP.complete(d, "mail.imap", m.Address, imapPorts)
	m.SMTP.complete(d, "mail.smtp", m.Address, smtpPorts)
	if m.IMAP.Host != "" {
		m.IMAP.Inbox = cmp.Or(m.IMAP.Inbox, "INBOX")
	}
	var source string
	for _, key := range []string{"mail.password-env", "mail.password-command", "mail.token-env", "mail.token-command"} {
		if d.has(key) && source != "" {
			d.failAt(key, "the secret already comes from "+source+": keep one of them")
		} else if d.has(key) {
			source = key
		}
	}
}

// secret refuses a key whose value must not be in a file, nor in the message.
func secret(key string) field {
	return field{key: key, hidden: true, read: func(*document, *yaml.Node, string) error {
		return fmt.Errorf("a %s does not belong in a file: remove it, and name a variable that holds it in "+
			"mail.%[1]s-env, or a command that prints it in mail.%[1]s-command", key)
	}}
}

var variableSyntax = text.Pattern(`^\$?\{?([A-Za-z_]\w*)\}?$`)

// variableName does not quote what it refuses, which may well be the secret itself.
func variableName(s string) (string, error) {
	m := variableSyntax().FindStringSubmatch(s)
	if m == nil {
		return "", errors.New("this takes the name of an environment variable, such as LOATOUR_PASSWORD, not its value")
	}
	return m[1], nil
}

func oneTo(most int, things string) func(string) (int, error) {
	return func(s string) (int, error) {
		n, err := number(s)
		if err != nil || n < 1 || n > most {
			return 0, fmt.Errorf("%s is not a number of %s from 1 to %d", quote(s), things, most)
		}
		return n, nil
	}
}

func siteURL(s string) (string, error) {
	if s == "" {
		return "", nil
	}
	u, err := url.Parse(s)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || strings.ContainsAny(s, "?#") {
		return "", errors.New("this takes the address of the site's folder, such as https://example.org/loa/")
	}
	return strings.TrimSuffix(strings.TrimSuffix(u.String(), "/index.html"), "/") + "/", nil
}
