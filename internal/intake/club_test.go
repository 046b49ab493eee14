package intake

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const fullClub = `mail:
  address: desk@example.org
  name: The Desk
  director: Director <td@example.org>
  imap: {host: "Mail.example.org:1993", user: desk, junk: Spam}
  smtp:
    host: smtp.example.org
    security: STARTTLS
  password-command: pass show "club mail"
  ca-file: C:\certs\ca.pem
  poll-seconds: 120
site:
  dir: ~/site
  url: https://example.org/loa
  title: Lines of Action
  intro: |
    “Welcome”
    name:here
  stylesheet: club.css
  upload:
    - rsync
    - host:/var/www
    - user:007
`

func mustClub(t *testing.T, source string) ClubConfig {
	t.Helper()
	club, err := Club("club.yaml", []byte(source))
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, source)
	}
	return club
}

func TestClub(t *testing.T) {
	want := ClubConfig{
		Mail: MailConfig{
			Address: "desk@example.org", Name: "The Desk", Director: "td@example.org",
			IMAP:            IMAPServer{Server{"mail.example.org", 1993, "desk", TLS}, "INBOX", "Spam"},
			SMTP:            Server{"smtp.example.org", 587, "desk@example.org", StartTLS},
			PasswordCommand: []string{"pass", "show", "club mail"}, CAFile: `C:\certs\ca.pem`, PollSeconds: 120,
		},
		Site: SiteConfig{
			Dir: "~/site", URL: "https://example.org/loa/", Title: "Lines of Action", Intro: "“Welcome”\nname:here",
			Stylesheet: "club.css", Upload: []string{"rsync", "host:/var/www", "user:007"},
		},
	}
	if diff := cmp.Diff(want, mustClub(t, fullClub)); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(ClubConfig{}, mustClub(t, "# nothing yet")); diff != "" {
		t.Error(diff)
	}
}

func TestServers(t *testing.T) {
	const user = "desk@example.org"
	for typed, want := range map[string]Server{
		"example.org":                                 {"example.org", 465, user, TLS},
		"example.org:587":                             {"example.org", 587, user, StartTLS},
		"{host: example.org:465, port: 465}":          {"example.org", 465, user, TLS},
		"{host: example.org, security: SSL/TLS}":      {"example.org", 465, user, TLS},
		"{host: localhost, security: none}":           {"localhost", 25, user, Plain},
		"{host: \"[::1]:2525\", security: none}":      {"::1", 2525, user, Plain},
		"{host: 127.0.0.1, port: 25, security: none}": {"127.0.0.1", 25, user, Plain},
	} {
		if got := mustClub(t, "mail:\n  address: "+user+"\n  smtp: "+typed).Mail.SMTP; got != want {
			t.Errorf("%s: got %+v, want %+v", typed, got, want)
		}
	}
}

func TestCommands(t *testing.T) {
	for typed, want := range map[string][]string{
		`rsync -a 'my site/' $HOME`:             {"rsync", "-a", "my site/", "$HOME"},
		`C:\bin\up.exe "C:\My Site\out"`:        {`C:\bin\up.exe`, `C:\My Site\out`},
		`cp my\ site x`:                         {"cp", "my site", "x"},
		`[sh, -c, "git add . && git push", 07]`: {"sh", "-c", "git add . && git push", "07"},
	} {
		if diff := cmp.Diff(want, mustClub(t, "site:\n  upload: "+typed).Site.Upload); diff != "" {
			t.Errorf("%s: %s", typed, diff)
		}
	}
}

func TestClubFaults(t *testing.T) {
	for typed, want := range map[string]string{
		"imap: {host: example.org, security: none}":           "club.yaml:3: mail.imap.security: none would send the password",
		"imap: {host: localhost.example.org, security: none}": "unprotected",
		"imap: {port: 993}":                            "mail.imap.host",
		"imap: {host: \"example.org:993\", port: 143}": "keep one of them",
		"imap: {host: example.org, port: 70000}":       "not a port",
		"password-env: A\n  token-env: B":              "club.yaml:4: mail.token-env: the secret already comes from mail.password-env",
		"password-command: pass show | head -1":        "no shell",
		"password-command: []":                         "empty",
		"director: DESK@example.org":                   "another mailbox",
		"poll-seconds: 0":                              "seconds",
		"host: example.org":                            "it belongs under mail.imap",
		"adress: a@example.org":                        `did you mean "address"?`,
		"\nsite: {url: example.org}":                   "https://",
	} {
		_, err := Club("club.yaml", []byte("mail:\n  address: desk@example.org\n  "+typed))
		wantFaults(t, err, want)
	}
	_, err := Club("club.yaml", []byte("mail: {director: td@example.org}"))
	wantFaults(t, err, "club.yaml:1: mail.address")
}

func TestSecretsAreNeverEchoed(t *testing.T) {
	for typed, want := range map[string]string{
		"password: sesame":                            "mail.password-env",
		"Password:sesame":                             "mail.password-env",
		"password: \"sesame\" #1sesame":               "mail.password-env",
		"token: sesame":                               "mail.token-env",
		"\npassword: sesame":                          "password-env",
		"pasword: sesame":                             "password-env",
		"password: *sesame":                           "not valid YAML",
		"password: !sesame":                           "mail.password-env",
		"password sesame":                             "not valid YAML",
		"password-env: sesame!":                       "not its value",
		"password-command: echo 'sesame":              "unclosed",
		"imap: {host: a.example, password: a,sesame}": "mail.password-env",
		"imap: {host: a.example, pass: a,sesame}":     "unknown key",
		"imap: {host: a.example, password sesame}":    "not a key",
		"imap: {host: a.example, password=sesame}":    "not a key",
		"imap: imaps://desk:sesame@example.org":       "name alone",
	} {
		_, err := Club("club.yaml", []byte("mail:\n  address: desk@example.org\n  "+typed))
		if err == nil || strings.Contains(err.Error(), "sesame") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", typed, err, want)
		}
	}
}
