package engine

import (
	"math/bits"
	"sync/atomic"

	"github.com/loatour/loatour/internal/board"
)

// table remembers what searches found. Threads share it without locks, since an entry is one word.
type table struct {
	memory  []bucket // all that may be used, of which the system backs only what is touched
	buckets []bucket // the part in use: a short search is much quicker in a part that fits a cache
	age     uint8
}

type bucket [4]atomic.Uint64

const bucketsInMiB = 1 << 20 / 32

func newTable(mebibytes int) *table {
	t := &table{memory: make([]bucket, mebibytes*bucketsInMiB)}
	preferLargePages(t.memory)
	t.clear()
	return t
}

func (t *table) clear() {
	clear(t.buckets)
	t.buckets, t.age = t.memory[:1], 0
}

// prepare starts a search of about so many nodes. The table grows only in large steps, because
// growing loses its entries.
func (t *table) prepare(nodes int64) {
	t.age = (t.age + 1) % ages
	if needed := min(nodes/8, int64(len(t.memory))); needed > int64(len(t.buckets)) {
		t.buckets = t.memory[:min(4*needed, int64(len(t.memory)))]
	}
}

// bound says on which side of an entry's score the truth lies.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// entry packs, from its lowest bit: a score (16), a move (12), a depth (7), a bound (2), an age (4)
// and the low bits of the position's hash (23). The zero entry has no bound, and so says nothing.
type entry uint64

const (
	ages      = 16
	checkBits = 23
)

func (e entry) score() int { return int(int16(e)) }
func (e entry) move() board.Move {
	return board.Move{From: board.Square(e >> 16 & 63), To: board.Square(e >> 22 & 63)}
}
func (e entry) depth() int   { return int(e >> 28 & 127) }
func (e entry) bound() bound { return bound(e >> 35 & 3) }
func (e entry) age() uint8   { return uint8(e >> 37 & (ages - 1)) }

func (e entry) isFor(hash uint64) bool { return uint64(e)^hash<<(64-checkBits) < 1<<(64-checkBits) }

// settles reports whether a bound on a score puts it on one side of a limit.
func (b bound) settles(score, limit int) bool {
	if score >= limit {
		return b&atLeast != 0
	}
	return b&atMost != 0
}

func hashOf(p board.Position) uint64 {
	ownHigh, ownLow := bits.Mul64(uint64(p.Own)^0x243f6a8885a308d3, 0x9e3779b97f4a7c15)
	high, low := bits.Mul64(uint64(p.Enemy)^ownHigh^ownLow, 0xbf58476d1ce4e5b9)
	return high ^ low
}

func (t *table) bucket(hash uint64) *bucket {
	i, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[i]
}

// prefetch starts to fetch a position's bucket from memory, while other work goes on.
func (t *table) prefetch(hash uint64) { prefetch(t.bucket(hash)) }

func (t *table) find(hash uint64) entry {
	b := t.bucket(hash)
	for i := range b {
		if e := entry(b[i].Load()); e.isFor(hash) {
			return e
		}
	}
	return 0
}

// store replaces the position's own entry, or else the one that is shallowest for its age.
func (t *table) store(hash uint64, m board.Move, score, depth int, limit bound) {
	b := t.bucket(hash)
	victim, least := 0, maxPly
	for i := range b {
		e := entry(b[i].Load())
		if e.isFor(hash) {
			victim = i
			break
		}
		if worth := e.depth() - 4*int((t.age-e.age())%ages); worth < least {
			victim, least = i, worth
		}
	}
	b[victim].Store(uint64(uint16(score)) | uint64(m.From)<<16 | uint64(m.To)<<22 | uint64(min(depth, 127))<<28 |
		uint64(limit)<<35 | uint64(t.age)<<37 | hash<<(64-checkBits))
}
