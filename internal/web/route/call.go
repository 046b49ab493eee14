package route

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/limit"
)

// MaxBody is the most bytes that a request's body may have.
const MaxBody = 64 << 10

// Call is one request, with the means to answer it.
type Call struct {
	Writer  http.ResponseWriter
	Request *http.Request
	Who     account.Visitor
	From    string // the sender's network, as a key for limits
	Nearby  bool   // the sender is on this machine, and came through no proxy
}

// Context ends when the caller goes away.
func (c *Call) Context() context.Context { return c.Request.Context() }

// ForProgram reports whether the request is one of the JSON API.
func (c *Call) ForProgram() bool { return strings.HasPrefix(c.Request.URL.Path, "/api/") }

// Number returns the positive number that stands for a wildcard of the route's pattern.
func (c *Call) Number(name string) (int, error) {
	n, err := strconv.ParseUint(c.Request.PathValue(name), 10, 31)
	if err != nil || n == 0 {
		return 0, ErrNotFound
	}
	return int(n), nil
}

// Fields reads the body. For the API that is JSON whatever its declared type, since curl calls
// anything a form. Elsewhere it is a form, unless it is plainly JSON.
func (c *Call) Fields() (*input.Fields, error) {
	body, err := io.ReadAll(http.MaxBytesReader(c.Writer, c.Request.Body, MaxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, problem.New("the body is larger than %d KiB", MaxBody>>10).WithCode(CodeTooLarge)
	} else if err != nil {
		return nil, problem.New("the body did not arrive whole").WithCode(input.CodeMalformed)
	}
	if c.ForProgram() || bytes.HasPrefix(body, []byte("{")) {
		return input.JSON(body)
	}
	return input.Form(body)
}

// Limit uses up one of a key's allowance, or refuses the call and says when to try again.
func (c *Call) Limit(rate *limit.Rate, key string) error {
	wait := rate.Take(key, time.Now())
	if wait == 0 {
		return nil
	}
	seconds := int(math.Ceil(wait.Seconds()))
	c.Writer.Header().Set("Retry-After", strconv.Itoa(seconds))
	return problem.New("that is too often: try again in %v", time.Duration(seconds)*time.Second).WithCode(CodeTooMany)
}

// JSON answers with a value.
func (c *Call) JSON(status int, value any) error {
	body, err := json.Marshal(value)
	if err == nil {
		c.Send(status, "application/json", append(body, '\n'))
	}
	return err
}

// Send answers with a body that no cache may keep.
func (c *Call) Send(status int, contentType string, body []byte) {
	header := c.Writer.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	header.Set("Cache-Control", "no-store")
	c.Writer.WriteHeader(status)
	_, _ = c.Writer.Write(body) // it fails only if the caller has gone
}
