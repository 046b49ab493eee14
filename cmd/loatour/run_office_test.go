package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

const (
	deskAddress     = "desk@example.org"
	directorAddress = "td@example.org"
)

// office is a club's folder, in which the program runs against a pair of mail servers.
type office struct {
	t          *testing.T
	dir        string
	now        time.Time // in the past, so that no server's clock is behind it
	servers    *mailtest.Servers
	imap, smtp *mailtest.Line
}

func newOffice(t *testing.T, servers *mailtest.Servers, event string) *office {
	t.Helper()
	o := &office{
		t: t, dir: t.TempDir(), now: time.Date(2025, 9, 20, 12, 0, 0, 0, time.UTC), servers: servers,
		imap: mailtest.NewLine(t, servers.IMAP(deskAddress, mail.TLS)),
		smtp: mailtest.NewLine(t, servers.SMTP(deskAddress, mail.StartTLS)),
	}
	o.write("event.yaml", event)
	o.write("club.yaml", fmt.Sprintf(`
mail:
  address: %s
  director: %s
  imap: {host: %q, security: %s}
  smtp: {host: %q, security: %s}
  ca-file: %q
  password-env: DESK_PASSWORD
site: {dir: site}
`, deskAddress, directorAddress, o.imap.Server, o.imap.Server.Security, o.smtp.Server, o.smtp.Server.Security, o.imap.Server.CAFile))
	o.do("init", "event.yaml")
	o.do("mail", "sync")
	return o
}

func (o *office) must(err error) {
	o.t.Helper()
	if err != nil {
		o.t.Fatal(err)
	}
}

func (o *office) write(name, content string) {
	o.t.Helper()
	o.must(os.WriteFile(filepath.Join(o.dir, name), []byte(content), 0o600))
}

// process is the program at work.
type process struct {
	*exec.Cmd
	stdout, stderr sharedBuffer
}

func (o *office) start(args ...string) *process {
	o.t.Helper()
	p := &process{Cmd: exec.Command("loatour", args...)}
	p.Dir, p.Stdout, p.Stderr = o.dir, &p.stdout, &p.stderr
	p.Env = append(os.Environ(), "LOATOUR_DB=", "LOATOUR_NOW="+o.now.Format(time.RFC3339), "DESK_PASSWORD="+mailtest.Password)
	p.Env = append(p.Env, "GORACE=atexit_sleep_ms=0") // or under -race each command takes a second
	o.must(p.Start())
	return p
}

// do runs a command that must succeed.
func (o *office) do(args ...string) string {
	o.t.Helper()
	p := o.start(args...)
	if err := p.Wait(); err != nil {
		o.t.Fatalf("loatour %s: %v\n%s", strings.Join(args, " "), err, &p.stderr)
	}
	return p.stdout.String()
}

func (o *office) query(rows any, args ...string) {
	o.t.Helper()
	o.must(json.Unmarshal([]byte(o.do(append(args, "--json")...)), rows))
}

// daemon starts "loatour run", and returns it with a function that stops it as systemd would.
func (o *office) daemon() (p *process, stop func()) {
	o.t.Helper()
	if runtime.GOOS == "windows" {
		o.t.Skip("Windows cannot ask a process to stop")
	}
	p = o.start("run")
	stop = sync.OnceFunc(func() {
		_ = p.Process.Signal(syscall.SIGTERM) // if it has died, Wait says so
		if err := p.Wait(); err != nil || strings.Contains(p.stderr.String(), mailtest.Password) {
			o.t.Errorf("loatour run: %v\n%s", err, &p.stderr)
		}
	})
	o.t.Cleanup(stop)
	o.await("run to start", func() bool { return strings.Contains(p.stderr.String(), "started") })
	return p, stop
}

// await tries until it is done. The limit is only there to end a test that has failed.
func (o *office) await(what string, done func() bool) {
	o.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			o.t.Fatalf("gave up waiting for %s\n%s", what, o.do("log"))
		}
	}
}

type listedGame struct {
	ID                           int
	Black, White, Result, Reason string
	Plies                        int
}

func (o *office) games() (games []listedGame) {
	o.t.Helper()
	o.query(&games, "games")
	return games
}

type sharedBuffer struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (b *sharedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.Write(p)
}

func (b *sharedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.String()
}
