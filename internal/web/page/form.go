package page

import (
	"net/http"
	"time"

	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/route"
)

// Next is where a browser goes once its form has been acted on, and what it is told there.
type Next struct{ Path, Message string }

// Action does what a form asks.
type Action func(*route.Call, *input.Fields) (Next, error)

// A message travels in a cookie, of which browsers keep 4 KiB.
const (
	longestMessage = 600
	messageLife    = time.Minute
)

// Form returns the handler of a form. A change is followed by a redirect, so that reloading does
// not repeat it. A refusal is shown at the top of the page that has the form.
//
// A form needs no hidden token: the server refuses every post that comes from another site.
func (f *Frame) Form(origin Builder, act Action) func(*route.Call) error {
	return func(c *route.Call) error {
		fields, err := c.Fields()
		if err != nil {
			return err
		}
		next, err := act(c, fields)
		if err != nil {
			return f.showRefusal(c, origin, err)
		}
		if words := []rune(next.Message); len(words) > 0 {
			f.SetCookie(c, message, string(words[:min(len(words), longestMessage)]), messageLife)
		}
		http.Redirect(c.Writer, c.Request, next.Path, http.StatusSeeOther)
		return nil
	}
}

func (f *Frame) showRefusal(c *route.Call, origin Builder, cause error) error {
	refusal := route.Explain(cause)
	if refusal.Code == route.CodeFailed {
		return cause
	}
	p, err := origin(c)
	if err != nil {
		return err
	}
	return f.write(c, refusal.Status, framed{Page: p, Refusal: &refusal})
}
