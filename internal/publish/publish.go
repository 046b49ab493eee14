// Package publish makes a club's site from its database, at a cost that follows what has changed.
//
// It keeps an outline of the club (see package outline) with its own place in the log, in memory
// and in the site's folder. Each time, it reads the events since that place, and loads again only
// the games and tournaments that they name. It never writes to the database.
package publish

import (
	"bytes"
	"context"
	"io/fs"
	"math/rand/v2"
	"os"
	"sync"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/store"
)

// Publisher makes one club's site. It is safe for concurrent use, and holds up no writer.
type Publisher struct {
	club    *club.Club
	program stamp.Stamp

	mu     sync.Mutex
	latest *snapshot // nil at first
}

// New returns a publisher for a club.
func New(c *club.Club) *Publisher { return &Publisher{club: c, program: program()} }

// program tells this build of loatour from any other, which may make other pages of the same facts.
var program = sync.OnceValue(func() stamp.Stamp {
	path, _ := os.Executable() // if this fails, so does Stat
	info, err := os.Stat(path)
	if err != nil {
		return stamp.Stamp(rand.Uint64()) // trust nothing that another process left
	}
	return stamp.Of(path, info.Size(), info.ModTime())
})

// Render returns one file of the site as the club now stands, or fs.ErrNotExist.
func (p *Publisher) Render(ctx context.Context, opts Options, path string) ([]byte, error) {
	var b bytes.Buffer
	err := p.read(ctx, func(v *view) error {
		if err := v.catchUp(); err != nil {
			return err
		}
		site, err := v.site(opts)
		if err != nil {
			return err
		}
		file, ok := site.File(path)
		if !ok {
			return fs.ErrNotExist
		}
		return file.Write(&b)
	})
	return b.Bytes(), err
}

// view is the club as one transaction sees it.
type view struct {
	*snapshot
	publisher *Publisher
	games     *shelf
	unlock    func()
}

// read locks the publisher before the transaction begins, so that no view is older than the latest
// snapshot. The lock is held only until the view has caught up.
func (p *Publisher) read(ctx context.Context, fn func(*view) error) error {
	p.mu.Lock()
	unlock := sync.OnceFunc(p.mu.Unlock)
	defer unlock()
	return p.club.Read(ctx, func(tx *store.Tx) error {
		return fn(&view{snapshot: p.latest, publisher: p, games: newShelf(tx), unlock: unlock})
	})
}

// catchUp brings the view's snapshot up to date, and leaves it for the next.
func (v *view) catchUp() error {
	defer v.unlock()
	next, err := advance(v.snapshot, v.games)
	if err == nil {
		v.snapshot, v.publisher.latest = next, next
	}
	return err
}

func (v *view) site(opts Options) (*pages.Site, error) {
	opts.Club = v.mask.Club(opts.Club)
	return pages.New(&v.Archive, v.games.get, opts)
}
