// Package background keeps long work, such as a search or a publish, from delaying people's moves.
//
// Go's scheduler knows no priorities: a request waits for each busy goroutine's turn to end, and does
// so again after every call to SQLite. So in a process that serves people, long work gets threads of
// its own, which the system is told to interrupt for any other.
package background

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// kinds is how many kinds of long work may go on at once: the computer's moves live and by days,
// analysis, publishing, and a page for a visitor.
const kinds = 5

var serving atomic.Bool

// GiveWay makes long work yield to all else in this process, until stop is called.
func GiveWay() (stop func()) {
	if serving.Swap(true) {
		return func() {}
	}
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + kinds) // or else the long work could take all of Go's places
	return func() {
		runtime.SetDefaultGOMAXPROCS()
		serving.Store(false)
	}
}

// Workers returns among how many goroutines to share out long work.
func Workers() int {
	if serving.Load() {
		return 1
	}
	return runtime.GOMAXPROCS(0)
}

// Do does long work, and passes on its error or its panic. Goroutines that the work starts do not give way.
func Do(work func() error) (err error) {
	if !serving.Load() {
		return work()
	}
	failure := make(chan string)
	go func() {
		defer close(failure)
		defer func() {
			if cause := recover(); cause != nil {
				failure <- fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			}
		}()
		runtime.LockOSThread() // for good, so that the thread ends with the work: only root could raise it again
		lowerThread()
		err = work()
	}()
	if cause, panicked := <-failure; panicked {
		panic(cause)
	}
	return err
}
