//go:build !linux

package background

// lowerThread does nothing, as the same call would lower the whole process here.
func lowerThread() {}
