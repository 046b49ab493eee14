//go:build !purego

package engine

//go:noescape
func prefetch(b *bucket)
