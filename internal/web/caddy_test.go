package web_test

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/web/webtest"
)

// caddyOptions keep Caddy to one port of loopback and one folder. It asks nobody for a certificate,
// and leaves the system's trust alone.
const caddyOptions = `{
	admin off
	skip_install_trust
	local_certs
	ocsp_stapling off
	auto_https disable_redirects
	default_bind 127.0.0.1
	https_port %s
	storage file_system %q
	servers {
		protocols h1 h2
	}
}
`

func TestBehindCaddy(t *testing.T) {
	t.Parallel()
	if os.Getenv("LOATOUR_TEST_SERVERS") == "" {
		t.Skip("set LOATOUR_TEST_SERVERS=1 to run Caddy")
	}
	host := "localhost:" + freePort(t)
	d := webtest.Open(t, fmt.Sprintf("mail: {address: desk@example.org}\nweb: {url: \"https://%s/\"}", host))
	d.AddMembers("alder", "birch")
	_, err := d.Director.StartFriendly(t.Context(), "alder", "birch", play.FriendlyTerms().WithLiveClock(5, 0))
	d.Must(err)
	transport := startCaddy(t, d, host)
	visitor := func() *webtest.Visitor {
		v := d.Stranger()
		v.Root, v.Client.Transport = d.Config.Web.URL, transport
		return v.StayPut()
	}

	alder := visitor()
	alder.Header.Set("Origin", "https://"+host)
	signedIn := alder.Post(d.Invitation("alder"), "").Want(http.StatusSeeOther)
	cookie, err := http.ParseSetCookie(signedIn.Header.Get("Set-Cookie"))
	if d.Must(err); !cookie.Secure || !cookie.HttpOnly || !strings.HasPrefix(cookie.Name, "__Host-") || signedIn.Header.Get("Strict-Transport-Security") == "" {
		t.Errorf("signing in gave %v", signedIn.Header)
	}
	alder.Get("/me").Want(http.StatusOK, "birch")

	// Each event must come through while the stream is still open.
	stream, err := visitor().Client.Get(d.Config.Web.URL + "api/games/1/events")
	d.Must(err)
	defer stream.Body.Close()
	events := webtest.NewEvents(stream.Body)
	_, err = events.Next()
	d.Must(err)
	alder.Post("/api/games/1/moves", `{"move": "d1-b3", "ply": 1}`).Want(http.StatusOK)
	for data := ""; !strings.Contains(data, `"plies":1`); {
		data, err = events.Next()
		d.Must(err)
	}
	if stream.ProtoMajor != 2 {
		t.Errorf("the stream came by %s, over which a browser has only six", stream.Proto)
	}

	alder.Header.Set("Origin", "https://elsewhere.example")
	alder.Post("/api/games/1/resign", "").Want(http.StatusForbidden)

	// Claiming another address each time wins nobody more letters.
	liar, status := visitor(), 0
	for i := 0; i < 30 && status != http.StatusTooManyRequests; i++ {
		liar.Header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", i))
		status = liar.Post("/sign-in", fmt.Sprintf("address=tree-%d@example.org", i)).Status
	}
	if status != http.StatusTooManyRequests {
		t.Errorf("the last request for a link got %d", status)
	}
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

// startCaddy runs the manual's own Caddyfile, and returns a transport that trusts its certificate.
func startCaddy(t *testing.T, d *webtest.Door, host string) *http.Transport {
	t.Helper()
	manual, err := os.ReadFile("../../docs/web.md")
	d.Must(err)
	_, site, _ := strings.Cut(string(manual), "```caddyfile\n")
	site, _, _ = strings.Cut(site, "```")
	site = strings.NewReplacer("play.example.org", host, "127.0.0.1:8080", d.Config.Web.Listen).Replace(site)
	if !strings.Contains(site, host) || !strings.Contains(site, d.Config.Web.Listen) {
		t.Fatalf("the manual's Caddyfile has other addresses than this test replaces:\n%s", site)
	}
	dir := t.TempDir()
	_, port, _ := net.SplitHostPort(host)
	d.Must(os.WriteFile(filepath.Join(dir, "Caddyfile"), []byte(fmt.Sprintf(caddyOptions, port, dir)+site), 0o600))

	var log bytes.Buffer
	caddy := exec.CommandContext(t.Context(), "caddy", "run", "--config", "Caddyfile")
	caddy.Dir, caddy.Env, caddy.Stderr = dir, []string{"HOME=" + dir}, &log
	d.Must(caddy.Start())
	t.Cleanup(func() {
		if _ = caddy.Wait(); t.Failed() { // it is killed as the test ends
			t.Log(log.String())
		}
	})
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		root, _ := os.ReadFile(filepath.Join(dir, "pki/authorities/local/root.crt")) // until it is there, the handshake fails
		config := &tls.Config{RootCAs: x509.NewCertPool()}
		config.RootCAs.AppendCertsFromPEM(root)
		if conn, err := tls.Dial("tcp4", host, config); err == nil {
			d.Must(conn.Close())
			return &http.Transport{TLSClientConfig: config, ForceAttemptHTTP2: true}
		}
	}
	t.Fatal("Caddy did not start")
	return nil
}
