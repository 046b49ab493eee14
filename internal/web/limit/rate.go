// Package limit keeps any one person or address from taking more than their share.
package limit

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// sweepInterval is how often a Rate forgets the keys that have their whole allowance back.
const sweepInterval = time.Minute

// Rate limits how often something is done under each key. It is safe for concurrent use.
type Rate struct {
	burst  int
	refill rate.Limit

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

// NewRate allows n at once, and gives them back evenly over a period.
func NewRate(n int, period time.Duration) *Rate {
	return &Rate{burst: n, refill: rate.Every(period / time.Duration(n)), buckets: map[string]*rate.Limiter{}}
}

// Take uses up one of a key's allowance. If there is none left, it returns how long to wait.
func (r *Rate) Take(key string, now time.Time) (wait time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sweep(now)
	bucket := r.buckets[key]
	if bucket == nil {
		bucket = rate.NewLimiter(r.refill, r.burst)
		r.buckets[key] = bucket
	}
	reservation := bucket.ReserveN(now, 1)
	if wait = reservation.DelayFrom(now); wait > 0 {
		reservation.CancelAt(now)
	}
	return wait
}

func (r *Rate) sweep(now time.Time) {
	if now.Sub(r.swept) < sweepInterval {
		return
	}
	r.swept = now
	maps.DeleteFunc(r.buckets, func(_ string, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= float64(r.burst) })
}
