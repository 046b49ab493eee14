package export_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/loatour/loatour/tournament"
)

// BenchmarkSite renders every file for an archive of 1,000 players.
func BenchmarkSite(b *testing.B) {
	for _, events := range []int{1, 10} {
		c := newClub(b)
		c.crowd(events, 1000, 10, tournament.Swiss)
		b.Run(fmt.Sprintf("games=%d", c.games), func(b *testing.B) {
			for b.Loop() {
				for _, file := range c.files() {
					c.must(file.Write(io.Discard))
				}
			}
		})
	}
}

func (c *club) publish(dir string) {
	for name, content := range c.render() {
		path := filepath.Join(dir, name)
		c.must(os.MkdirAll(filepath.Dir(path), 0o777))
		c.must(os.WriteFile(path, []byte(content), 0o666))
	}
}
