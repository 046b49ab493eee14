package loadtest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	patience   = time.Minute
	retryPause = 20 * time.Millisecond
)

// game has the fields that a player needs, of a game or of a challenge.
type game struct {
	ID, Plies int
	Turn      string
	Legal     []string
	You       struct{ Rematch struct{ Game int } }
	Game      int // that a challenge has led to
}

type client struct {
	http    *http.Client
	base    string
	persist bool // the server may be down, so ask until it answers
}

func newClient(address string, persist bool) *client {
	transport := &http.Transport{MaxIdleConnsPerHost: 1024, DisableCompression: true}
	return &client{http: &http.Client{Transport: transport}, base: "http://" + address, persist: persist}
}

// open sends a request as if through a proxy, from one of many addresses.
func (c *client) open(ctx context.Context, method, token, path, body string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.base+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", rand.N(256)))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	return c.http.Do(request)
}

func (c *client) request(ctx context.Context, method, token, path, body string) ([]byte, error) {
	for began := time.Now(); ; sleep(ctx, retryPause) {
		var answer []byte
		response, err := c.open(ctx, method, token, path, body)
		if err == nil {
			answer, err = io.ReadAll(response.Body)
			_ = response.Body.Close()
		}
		switch {
		case err == nil && response.StatusCode >= http.StatusMultipleChoices:
			return nil, fmt.Errorf("%s %s %s: %s: %s", method, path, body, response.Status, answer)
		case err == nil, !c.persist, ctx.Err() != nil, time.Since(began) > patience:
			return answer, err
		}
	}
}

func decode(answer []byte, err error) (g game, _ error) {
	if err == nil {
		err = json.Unmarshal(answer, &g)
	}
	return g, err
}

func (c *client) get(ctx context.Context, id int) (game, error) {
	return decode(c.request(ctx, "GET", "", fmt.Sprint("/api/games/", id), ""))
}

func (c *client) post(ctx context.Context, token, path, body string) (game, error) {
	return decode(c.request(ctx, "POST", token, path, body))
}

func (c *client) move(ctx context.Context, token string, g game, move string) (game, error) {
	return c.post(ctx, token, fmt.Sprintf("/api/games/%d/moves", g.ID), fmt.Sprintf(`{"move": %q, "ply": %d}`, move, g.Plies+1))
}

// watch keeps a game's stream open until ctx ends. Arrivals holds its latest event.
func (c *client) watch(ctx context.Context, token string, id int, arrivals chan arrival) {
	for ; ctx.Err() == nil; sleep(ctx, retryPause) {
		response, err := c.open(ctx, "GET", token, fmt.Sprintf("/api/games/%d/events", id), "")
		if err != nil {
			continue
		}
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			// Decoding it all would take the processor from the server that is being timed.
			_, rest, _ := bytes.Cut(lines.Bytes(), []byte(`"plies":`))
			digits, _, _ := bytes.Cut(rest, []byte(","))
			if plies, err := strconv.Atoi(string(digits)); err == nil {
				replace(arrivals, arrival{plies, time.Now()})
			}
		}
		_ = response.Body.Close()
	}
}

func replace(arrivals chan arrival, a arrival) {
	select {
	case <-arrivals:
	default:
	}
	arrivals <- a
}
