package limit

import "sync"

// Share is the most that may be held at once under a key.
type Share struct {
	Key  string
	Most int
}

// Count limits how many things are held at once. Its zero value is ready, and safe for concurrent use.
type Count struct {
	mu   sync.Mutex
	held map[string]int
}

// Hold takes one from every share or, if any is used up, from none.
func (c *Count) Hold(shares ...Share) (release func(), ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, share := range shares {
		if c.held[share.Key] >= share.Most {
			return nil, false
		}
	}
	if c.held == nil {
		c.held = map[string]int{}
	}
	for _, share := range shares {
		c.held[share.Key]++
	}
	return sync.OnceFunc(func() { c.release(shares) }), true
}

func (c *Count) release(shares []Share) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, share := range shares {
		if c.held[share.Key]--; c.held[share.Key] == 0 {
			delete(c.held, share.Key)
		}
	}
}
