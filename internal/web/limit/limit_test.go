package limit

import (
	"errors"
	"io"
	"net"
	"strconv"
	"testing"
	"time"
)

var noon = time.Date(2026, 10, 1, 12, 0, 0, 0, time.UTC)

func TestRateGivesTheAllowanceBackOverItsPeriod(t *testing.T) {
	r := NewRate(3, time.Hour)
	for i := range 3 {
		if wait := r.Take("alder", noon); wait != 0 {
			t.Fatalf("take %d must wait %v", i+1, wait)
		}
	}
	for range 10 { // a refusal costs nothing
		if wait := r.Take("alder", noon).Round(time.Second); wait != 20*time.Minute {
			t.Fatalf("the fourth must wait %v, want 20m", wait)
		}
	}
	if r.Take("birch", noon) != 0 {
		t.Error("one key used up another's allowance")
	}
	if later := noon.Add(21 * time.Minute); r.Take("alder", later) != 0 || r.Take("alder", later) == 0 {
		t.Error("after a third of the period, exactly one should be allowed")
	}
}

func TestRateForgetsIdleKeys(t *testing.T) {
	r := NewRate(3, time.Hour)
	for i := range 1000 {
		r.Take(strconv.Itoa(i), noon)
	}
	if r.Take("late", noon.Add(time.Hour)); len(r.buckets) != 1 {
		t.Errorf("%d keys are kept, want 1", len(r.buckets))
	}
}

func TestCountTakesFromAllSharesOrNone(t *testing.T) {
	var c Count
	all, alder := Share{"all", 2}, Share{"alder", 1}
	release, _ := c.Hold(all, alder)
	if _, ok := c.Hold(all, alder); ok {
		t.Fatal("alder holds two")
	}
	if _, ok := c.Hold(all); !ok {
		t.Fatal("the refusal took from the other share")
	}
	release()
	release()
	if _, ok := c.Hold(all, alder); !ok {
		t.Error("the release gave nothing back")
	}
	if _, ok := c.Hold(all); ok {
		t.Error("releasing twice gave back two")
	}
}

func TestListenerClosesWhatIsOverTheShare(t *testing.T) {
	inner, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	l := Listener(inner, func(net.Addr) []Share { return []Share{{"all", 1}} })
	defer l.Close()
	accepted := make(chan net.Conn, 3)
	go func() {
		for conn, err := l.Accept(); err == nil; conn, err = l.Accept() {
			accepted <- conn
		}
	}()
	dial := func() net.Conn {
		conn, err := net.Dial("tcp", l.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.Close() })
		return conn
	}

	dial()
	first := <-accepted
	if _, err := dial().Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("the second connection reads %v, want EOF", err)
	}
	first.Close()
	third := dial()
	if conn := <-accepted; conn.RemoteAddr().String() != third.LocalAddr().String() {
		t.Errorf("accepted %v, want the third connection", conn.RemoteAddr())
	}
}
