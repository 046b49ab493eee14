package desk_test

import (
	"fmt"
	"testing"
)

// newLargeClub starts a round robin of 200, which has 19,900 games, with 400 of them under way.
func newLargeClub(b *testing.B) *club {
	b.Helper()
	field := make([]string, 200)
	for i := range field {
		field[i] = fmt.Sprint("tree", i)
	}
	c := newClub(b, "schedule: {start: 2026-10-01, games-at-once: 4}\nclock: {days-per-move: 3, bank-days: 30, no-show-days: 7}", field...)
	c.sync()
	return c
}

func BenchmarkIdlePass(b *testing.B) {
	c := newLargeClub(b)
	for b.Loop() {
		c.wantLetters(c.sync(), "")
	}
}

func BenchmarkMove(b *testing.B) {
	c, game := newLargeClub(b), 0
	for b.Loop() {
		game++
		player := c.game(game).Black
		if r := c.receiveAt(c.now, c.replyFrom(player, c.about(player, game), "d1-b3")); r.Summary != fmt.Sprintf("move (game %d, done)", game) {
			b.Fatal(r)
		}
		if game == 400 {
			b.StopTimer()
			c, game = newLargeClub(b), 0
			b.StartTimer()
		}
	}
}
