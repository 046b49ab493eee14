package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
)

func TestServeFollowsTheDatabase(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("LOATOUR_DB", "")
	save := func(name, content string) {
		if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	run := func(ctx context.Context, stdout io.Writer, args ...string) {
		var stderr strings.Builder
		if code := (&app{stdout: stdout, stderr: &stderr}).run(ctx, args); code != 0 {
			t.Errorf("%v: exit %d: %s", args, code, &stderr)
		}
	}
	save("cup.yaml", "name: Cup")
	run(t.Context(), io.Discard, "init", "cup.yaml")

	ctx, stop := context.WithCancel(t.Context())
	output, stdout := io.Pipe()
	go func() {
		defer stdout.Close()
		run(ctx, stdout, "serve", "--port", "0")
	}()
	defer io.Copy(io.Discard, output) //nolint:errcheck // only waits for the server to end
	defer stop()
	line, _ := bufio.NewReader(output).ReadString('\n')
	site := strings.TrimSpace(strings.TrimPrefix(line, "Serving the site at "))
	if !strings.HasPrefix(site, "http://127.0.0.1:") {
		t.Fatalf("serve printed %q", line)
	}
	expect := func(path string, status int, want string) {
		t.Helper()
		response, err := http.Get(site + path)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if body, _ := io.ReadAll(response.Body); response.StatusCode != status || !strings.Contains(string(body), want) {
			t.Errorf("/%s: %s, want %d and %q in:\n%s", path, response.Status, status, want, body)
		}
	}

	expect("cup", http.StatusOK, "Nobody has entered yet.")
	expect("loatour.db", http.StatusNotFound, "")
	run(t.Context(), io.Discard, "entrant", "add", "Alder")
	expect("players/alder.html", http.StatusOK, "<h1>Alder</h1>")
	save("club.yaml", "site: {titel: Forest Club}")
	expect("", http.StatusInternalServerError, "titel")
	save("club.yaml", "site: {title: Forest Club}")
	expect("", http.StatusOK, "<h1>Forest Club</h1>")
}
