package courier

import (
	"context"
	"errors"
	"time"

	"github.com/loatour/loatour/internal/computer"
)

// advance keeps the calendar, and has the computer make the moves that are then due. If it made any,
// the desk goes round again, to write of them and to act on any game that they ended.
func (c *Courier) advance(ctx context.Context, upTo time.Time) error {
	if err := c.Desk.Advance(ctx, upTo); err != nil {
		return err
	}
	moves, err := computer.NewOpponent(c.Club).AnswerAll(ctx)
	if moves == 0 {
		return err
	}
	return errors.Join(err, c.Desk.Advance(ctx, upTo))
}
