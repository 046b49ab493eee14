package background

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestOnlyLongWorkInAServerIsLowered(t *testing.T) {
	usual := niceness()
	want := func(want int) {
		t.Helper()
		var got int
		err := Do(func() error {
			got = niceness()
			return io.EOF
		})
		if got != want || !errors.Is(err, io.EOF) || niceness() != usual {
			t.Errorf("the work ran at %d and its caller at %d, want %d and %d; the error is %v", got, niceness(), want, usual, err)
		}
	}
	want(usual)
	stop := GiveWay()
	want(min(usual+10, 19))
	stop()
	want(usual)
}

func TestAPanicReachesTheCaller(t *testing.T) {
	defer GiveWay()()
	defer func() {
		if cause, _ := recover().(string); !strings.HasPrefix(cause, "bad page") {
			t.Errorf("recovered %q", cause)
		}
	}()
	_ = Do(func() error { panic("bad page") })
}
