//go:build !cgo

package store

import "github.com/loatour/loatour/internal/base/problem"

func needCgo() error {
	return problem.New("this loatour was built without cgo, so it has no SQLite and cannot open a database").
		WithHint("install a C compiler, and build it again with CGO_ENABLED=1")
}

func isBusy(error) bool { return false }

func isDamage(error) bool { return false }

func explain(_ string, err error) error { return err }
