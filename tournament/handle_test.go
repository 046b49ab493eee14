package tournament

import (
	"strings"
	"testing"
)

func TestCheckHandle(t *testing.T) {
	for _, handle := range []string{"a", "007", "no", "Red.Oak-2", "oak_", "conifer", strings.Repeat("a", maxHandleLength)} {
		if err := CheckHandle(handle); err != nil {
			t.Error(err)
		}
	}
	for _, handle := range []string{"", "-oak", ".oak", "oak.", "a/b", "..", "red oak", "érable", "oak\n", "CON", "com1.x", strings.Repeat("a", maxHandleLength+1)} {
		if CheckHandle(handle) == nil {
			t.Errorf("%q is accepted", handle)
		}
	}
}

func TestMakeHandle(t *testing.T) {
	taken := map[string]bool{}
	long := strings.Repeat("a", 26) + " oak"
	for _, c := range []struct{ name, want string }{
		{"Érable O'Oak", "erable-ooak"},
		{"erable o’oak", "erable-ooak-2"},
		{"Weißdorn, Røn", "weissdorn-ron"},
		{"白桦", "player"},
		{"../", "player-2"},
		{"Con", "con-2"},
		{long, long[:26]},
		{long, long[:26] + "-2"},
	} {
		got := MakeHandle(c.name, func(handle string) bool { return taken[handle] })
		if taken[got] = true; got != c.want {
			t.Errorf("%q: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestMakeHandleAmongNamesakes(t *testing.T) {
	handles, asked := map[string]bool{}, 0
	for range 1000 {
		handles[MakeHandle("楓", func(handle string) bool { asked++; return handles[handle] })] = true
	}
	if len(handles) != 1000 || !handles["player-1000"] || asked > 25*len(handles) {
		t.Errorf("made %d handles with %d questions", len(handles), asked)
	}
}
