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
)

// Departed is an address that Postfix accepts and then cannot deliver to: its mail bounces.
const Departed = "departed@example.org"

//go:embed dovecot.conf main.cf master.cf
var configurations embed.FS

// setUp fills in the configurations.
type setUp struct {
	Dir, Host, Cert, Key, Junk, Departed string
	IMAP, IMAPS, SMTP, SMTPS, LMTP       int
	Users                                []string
}

// StartReal runs Dovecot 2.3 and Postfix, joined by LMTP, with a mailbox for each of the
// addresses. They need root, so the test is skipped unless LOATOUR_TEST_SERVERS is 1.
func StartReal(tb testing.TB, users ...string) *Servers {
	tb.Helper()
	if os.Getenv("LOATOUR_TEST_SERVERS") != "1" {
		tb.Skip("set LOATOUR_TEST_SERVERS=1 to test against Dovecot and Postfix, as root")
	}
	dir, err := os.MkdirTemp("", "mailtest") //nolint:usetesting // the servers' own users must be able to enter it
	must(tb, err)
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	must(tb, os.Chmod(dir, 0o755))
	must(tb, os.Mkdir(filepath.Join(dir, "mail"), 0o777))
	must(tb, os.Chmod(filepath.Join(dir, "mail"), 0o777))

	s := &Servers{t: tb, cert: newCertificate(tb, dir)}
	c := configure(tb, dir, s.cert, users)
	s.imap, s.smtp = ports{tls: c.IMAPS, clear: c.IMAP}, ports{tls: c.SMTPS, clear: c.SMTP}
	dovecotConf := filepath.Join(dir, "dovecot.conf")
	s.renumber = func(user, folder string) {
		validity := strconv.Itoa(int(time.Now().UnixMicro() % (1 << 31)))
		run(tb, "doveadm", "-c", dovecotConf, "mailbox", "update", "-u", user, "--uid-validity", validity, folder)
	}
	launch(tb, filepath.Join(dir, "dovecot.log"), c.IMAP, "dovecot", "-F", "-c", dovecotConf)
	makeQueue(tb, dir)
	master := filepath.Join(run(tb, "postconf", "-c", dir, "-h", "daemon_directory"), "master")
	launch(tb, filepath.Join(dir, "postfix.log"), c.SMTP, master, "-c", dir)
	return s
}

func configure(tb testing.TB, dir string, cert certificate, users []string) setUp {
	tb.Helper()
	c := setUp{
		Dir: dir, Host: host, Cert: cert.file, Key: cert.keyFile, Junk: Junk, Departed: Departed, Users: users,
	}
	for _, port := range []*int{&c.IMAP, &c.IMAPS, &c.SMTP, &c.SMTPS, &c.LMTP} {
		var l net.Listener
		l, *port = listen(tb)
		defer l.Close() // only once all are chosen, so that they differ
	}
	var logins strings.Builder
	for _, user := range users {
		fmt.Fprintf(&logins, "%s:{PLAIN}%s\n", user, Password)
	}
	must(tb, os.WriteFile(filepath.Join(dir, "users"), []byte(logins.String()), 0o644))
	for _, t := range template.Must(template.ParseFS(configurations, "*")).Templates() {
		var conf strings.Builder
		must(tb, t.Execute(&conf, c))
		file, longAgo := filepath.Join(dir, t.Name()), time.Now().Add(-time.Minute)
		must(tb, os.WriteFile(file, []byte(conf.String()), 0o644))
		must(tb, os.Chtimes(file, longAgo, longAgo)) // Postfix waits for a fresh file to settle
	}
	return c
}

// makeQueue does the part of "postfix check" that a new queue needs, in much less time.
func makeQueue(tb testing.TB, dir string) {
	tb.Helper()
	for name := range strings.FieldsSeq("active bounce corrupt defer deferred flush hold incoming pid private public saved trace ../data") {
		must(tb, os.MkdirAll(filepath.Join(dir, "queue", name), 0o755))
	}
	run(tb, "chown", "-R", "postfix", filepath.Join(dir, "queue"), filepath.Join(dir, "data"))
}

func run(tb testing.TB, command ...string) string {
	tb.Helper()
	out, err := exec.Command(command[0], command[1:]...).CombinedOutput()
	if err != nil {
		tb.Fatalf("%s: %v\n%s", command[0], err, out)
	}
	return strings.TrimSpace(string(out))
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
