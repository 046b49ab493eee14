package mailtest

import (
	"context"
	"embed"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"text/template"
	"time"

	"github.com/gofrs/flock"
)

// Departed is an address that OpenSMTPD accepts and then cannot deliver to: its mail bounces.
const Departed = "departed@example.org"

//go:embed dovecot.conf smtpd.conf
var configurations embed.FS

// setUp fills in the configurations.
type setUp struct {
	Dir, Host, Cert, Key, Junk, Departed string
	IMAP, IMAPS, SMTP, LMTP              int
	Users                                []string
}

// StartReal runs Dovecot 2.3 and OpenSMTPD, joined by LMTP, with a mailbox for each of the
// addresses. They need root, so the test is skipped unless LOATOUR_TEST_SERVERS is 1.
func StartReal(tb testing.TB, users ...string) *Servers {
	tb.Helper()
	if os.Getenv("LOATOUR_TEST_SERVERS") != "1" {
		tb.Skip("set LOATOUR_TEST_SERVERS=1 to test against Dovecot and OpenSMTPD, as root")
	}
	dir, err := os.MkdirTemp("", "mailtest") //nolint:usetesting // the servers' own users must be able to enter it
	must(tb, err)
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	must(tb, os.Chmod(dir, 0o755))
	must(tb, os.Mkdir(filepath.Join(dir, "mail"), 0o777))
	must(tb, os.Chmod(filepath.Join(dir, "mail"), 0o777))

	smtpd := smtpdCommand(tb, filepath.Join(dir, "smtpd.conf"))
	s := &Servers{t: tb, cert: newCertificate(tb, dir)}
	c := configure(tb, dir, s.cert, users)
	s.imap, s.smtp = ports{tls: c.IMAPS, clear: c.IMAP}, ports{clear: c.SMTP}
	dovecotConf := filepath.Join(dir, "dovecot.conf")
	s.renumber = func(user, folder string) {
		validity := strconv.Itoa(int(time.Now().UnixMicro() % (1 << 31)))
		update := exec.Command("doveadm", "-c", dovecotConf, "mailbox", "update", "-u", user, "--uid-validity", validity, folder)
		if out, err := update.CombinedOutput(); err != nil {
			tb.Fatalf("doveadm: %v\n%s", err, out)
		}
	}
	launch(tb, filepath.Join(dir, "dovecot.log"), c.IMAP, "dovecot", "-F", "-c", dovecotConf)
	launch(tb, filepath.Join(dir, "smtpd.log"), c.SMTP, smtpd...)
	return s
}

func configure(tb testing.TB, dir string, cert certificate, users []string) setUp {
	tb.Helper()
	c := setUp{
		Dir: dir, Host: host, Cert: cert.file, Key: cert.keyFile, Junk: Junk, Departed: Departed, Users: users,
	}
	for _, port := range []*int{&c.IMAP, &c.IMAPS, &c.SMTP, &c.LMTP} {
		var l net.Listener
		l, *port = listen(tb)
		defer l.Close() // only once all are chosen, so that they differ
	}
	var logins strings.Builder
	for _, user := range users {
		fmt.Fprintf(&logins, "%s:{PLAIN}%s\n", user, Password)
	}
	must(tb, os.WriteFile(filepath.Join(dir, "users"), []byte(logins.String()), 0o644))
	for _, t := range template.Must(template.ParseFS(configurations, "*.conf")).Templates() {
		var conf strings.Builder
		must(tb, t.Execute(&conf, c))
		must(tb, os.WriteFile(filepath.Join(dir, t.Name()), []byte(conf.String()), 0o644))
	}
	return c
}

// smtpdCommand deals with the fixed places of OpenSMTPD's queue and socket. Where it can, it
// gives the server places of its own; otherwise tests take turns.
func smtpdCommand(tb testing.TB, conf string) []string {
	tb.Helper()
	const ownPlaces = "mount -t tmpfs none /var/spool && mount -t tmpfs none /var/run/"
	if exec.Command("unshare", "--mount", "sh", "-c", ownPlaces).Run() == nil {
		return []string{"unshare", "--mount", "sh", "-c", ownPlaces + ` && exec smtpd -d -f "$0"`, conf}
	}
	turn := flock.New(filepath.Join(os.TempDir(), "loatour-smtpd.lock"))
	must(tb, turn.Lock())
	tb.Cleanup(func() { _ = turn.Close() })
	return []string{"smtpd", "-d", "-f", conf}
}

// launch starts a server and waits for it to listen. Its log is shown if the test fails.
func launch(tb testing.TB, logFile string, port int, command ...string) {
	tb.Helper()
	log, err := os.Create(logFile)
	must(tb, err)
	defer log.Close()
	ctx, stop := context.WithCancel(context.Background())
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = log, log
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = 10 * time.Second
	tb.Cleanup(func() {
		stop()
		_ = cmd.Wait() // reports only that it was stopped
		if said, _ := os.ReadFile(logFile); tb.Failed() {
			tb.Logf("the end of %s:\n%s", filepath.Base(logFile), said[max(0, len(said)-4000):])
		}
	})
	must(tb, cmd.Start())
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		conn, err := net.Dial("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
		if err == nil {
			must(tb, conn.Close())
			return
		}
		if time.Now().After(deadline) {
			tb.Fatalf("%s is not listening: %v", strings.Join(command, " "), err)
		}
	}
}
