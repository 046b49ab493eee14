package api

import (
	"cmp"
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/web/limit"
	"github.com/loatour/loatour/internal/web/route"
)

// The most streams that may be open at once.
const (
	maxStreams          = 8000
	maxStreamsByAddress = 500 // a hall full of players may share one
	maxStreamsByPerson  = 100
	maxSameStreams      = 16   // of one person, on one game or list
	maxNearbyStreams    = 4000 // by address and by person, for programs on this machine
)

// allowance limits something for each person and, more loosely, for each address.
type allowance struct{ person, address *limit.Rate }

func newAllowance(person, address int, period time.Duration) allowance {
	return allowance{limit.NewRate(person, period), limit.NewRate(address, period)}
}

func (a allowance) take(c *route.Call) error {
	if err := c.Limit(a.person, c.Who.Handle); err != nil || c.Nearby {
		return err
	}
	return c.Limit(a.address, c.From)
}

// guard counts each call of a handler.
func (a allowance) guard(handle func(*route.Call) error) func(*route.Call) error {
	return func(c *route.Call) error {
		if err := a.take(c); err != nil {
			return err
		}
		return handle(c)
	}
}

type limits struct {
	words, plans, challenges, computerGames allowance
	streams                                 limit.Count
}

func newLimits() *limits {
	return &limits{
		words:         newAllowance(20, 200, time.Minute),
		plans:         newAllowance(120, 600, time.Hour), // each change may cost a letter
		challenges:    newAllowance(60, 600, time.Hour),
		computerGames: newAllowance(30, 100, time.Hour),
	}
}

// holdStream takes a place for a stream on a topic, or refuses.
func (l *limits) holdStream(c *route.Call, on topic) (release func(), err error) {
	byAddress, byPerson := maxStreamsByAddress, maxStreamsByPerson
	if c.Nearby {
		byAddress, byPerson = maxNearbyStreams, maxNearbyStreams
	}
	shares := []limit.Share{{Key: "all", Most: maxStreams}, {Key: "from " + c.From, Most: byAddress}}
	if c.Who.SignedIn() {
		person := cmp.Or(c.Who.Handle, "the director")
		shares = append(shares, limit.Share{Key: "of " + person, Most: byPerson}, limit.Share{Key: fmt.Sprint("same ", person, on), Most: maxSameStreams})
	}
	release, ok := l.streams.Hold(shares...)
	if !ok {
		c.Writer.Header().Set("Retry-After", "10")
		return nil, problem.New("too many streams are open: close one, or try again later").WithCode(route.CodeTooMany)
	}
	return release, nil
}
