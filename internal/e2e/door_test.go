//go:build unix

package e2e

import (
	"testing"
	"time"

	"github.com/loatour/loatour/internal/loadtest"
	"github.com/loatour/loatour/internal/longtest"
)

// Each start finds the clock a day on, so any time that an outage cost would make a flag fall.
func TestKilledUnderLoadTheDoorKeepsEachAcknowledgedMoveOnce(t *testing.T) {
	longtest.Require(t)
	t.Parallel()
	c := newClub(t)
	const kills = 100
	report, err := loadtest.Run(t.Context(), loadtest.Config{
		Binary: c.program, Dir: c.dir, Games: 6, Streams: 18, Interval: time.Millisecond, Minutes: 1, Kills: kills, Leap: true,
	})
	if c.check(err); report.Moves < kills {
		t.Errorf("only %d moves were played", report.Moves)
	}
	c.run("verify")
}
