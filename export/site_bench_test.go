package export_test

import (
	"fmt"
	"testing"

	"github.com/loatour/loatour/internal/site"
	"github.com/loatour/loatour/tournament"
)

// BenchmarkPublish writes an archive of 1,000 players to an empty folder, and to one that is up to
// date.
func BenchmarkPublish(b *testing.B) {
	for _, events := range []int{1, 10} {
		c := newClub(b)
		c.crowd(events, 1000, 10, tournament.Swiss)
		var dir string
		b.Run(fmt.Sprintf("games=%d/first", c.games), func(b *testing.B) {
			for b.Loop() {
				dir = c.TempDir()
				c.publish(dir)
			}
		})
		b.Run(fmt.Sprintf("games=%d/again", c.games), func(b *testing.B) {
			if dir == "" {
				dir = c.TempDir()
				c.publish(dir)
			}
			for b.Loop() {
				c.publish(dir)
			}
		})
	}
}

func (c *club) publish(dir string) {
	folder, err := site.Open(c.Context(), dir)
	c.must(err)
	defer folder.Close()
	_, err = folder.Sync(c.Context(), c.files(), nil)
	c.must(err)
}
