//go:build !linux

package engine

func preferLargePages([]bucket) {}
