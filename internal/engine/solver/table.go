package solver

import (
	"slices"
	"unsafe"
)

// table remembers nodes under their whole position, so two are never mistaken for each other. It
// starts small, which keeps easy problems quick, and grows to a limit. Then it forgets cheap work.
type table[P comparable] struct {
	buckets    []bucket[P] // a power of two
	used       int
	maxBuckets int
	hash       func(P) uint64
}

// bucket fills from the front. An empty place has no work.
type bucket[P comparable] [bucketSize]node[P]

const (
	bucketSize   = 4
	firstBuckets = 1 << 10
	growth       = 4
)

// newTable makes a table that never takes more than so many bytes, even while it grows.
func newTable[P comparable](bytes int, hash func(P) uint64) table[P] {
	room := bytes / int(unsafe.Sizeof(bucket[P]{})) * (growth - 1) / growth
	t := table[P]{maxBuckets: 1, hash: hash}
	for 2*t.maxBuckets <= room {
		t.maxBuckets *= 2
	}
	first := t.maxBuckets
	for first > growth*firstBuckets {
		first /= growth
	}
	t.buckets = make([]bucket[P], first)
	return t
}

func (t *table[P]) bucket(p P) *bucket[P] {
	return &t.buckets[t.hash(p)&uint64(len(t.buckets)-1)]
}

// recall replaces what is known of n with what the table holds, if it holds anything.
func (t *table[P]) recall(n *node[P]) {
	b := t.bucket(n.position)
	for i := 0; i < bucketSize && b[i].work != 0; i++ {
		if b[i].position == n.position && b[i].turn == n.turn {
			*n = b[i]
			return
		}
	}
}

func (t *table[P]) store(n *node[P]) {
	if 3*t.used > bucketSize*len(t.buckets) && len(t.buckets) < t.maxBuckets {
		t.grow()
	}
	place := t.bucket(n.position).placeFor(n)
	if place.work == 0 {
		t.used++
	}
	*place = *n
}

// placeFor returns n's own place, or else an empty one, or else the one least worth keeping.
func (b *bucket[P]) placeFor(n *node[P]) *node[P] {
	least := &b[0]
	for i := range b {
		if b[i].work == 0 || b[i].position == n.position && b[i].turn == n.turn {
			return &b[i]
		}
		if b[i].worth() < least.worth() {
			least = &b[i]
		}
	}
	return least
}

// worth is highest for a long proof, which exhaustive search could not quickly find again.
func (n *node[P]) worth() uint64 {
	const quicklyFound = 5
	if n.proved() && n.plies > quicklyFound {
		return uint64(n.plies)<<32 | uint64(n.work)
	}
	return uint64(n.work)
}

func (t *table[P]) grow() {
	old := t.buckets
	t.buckets = make([]bucket[P], growth*len(old))
	for i := range old {
		for j := 0; j < bucketSize && old[i][j].work != 0; j++ {
			n := &old[i][j]
			*t.bucket(n.position).placeFor(n) = *n
		}
	}
}

// forget drops the nodes whose values meet a test.
func (t *table[P]) forget(test func(value) bool) {
	t.used = 0
	for i := range t.buckets {
		b := &t.buckets[i]
		t.used += len(slices.DeleteFunc(b[:], func(n node[P]) bool { return n.work == 0 || test(n.value) }))
	}
}

// capacity returns how many nodes the table can grow to hold.
func (t *table[P]) capacity() int { return t.maxBuckets * bucketSize }
