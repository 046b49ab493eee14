package text

import "testing"

func TestLine(t *testing.T) {
	for in, want := range map[string]string{
		"  Red \t Oak\n":            "Red Oak",
		"Red\u00a0Oak":              "Red Oak",
		"E\u0301rable":              "Érable",
		"\x1b[32mOak\x1b[0m":        "Oak",
		"O\x07a\u202ek\u200b\u00ad": "Oak",
		"Oak 👩\u200d🌾":              "Oak 👩\u200d🌾",
	} {
		if got := Line(in); got != want {
			t.Errorf("Line(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestNameKey(t *testing.T) {
	// The names of a group are one name, and no two groups are.
	groups := [][]string{
		{"Érable O'Oak", "erable o’oak", "O'OAK, Erable", " Erable  OOak. "},
		{"Red-Oak Alder", "Alder, Red Oak"},
		{"Alder Birch", "Birch,Alder"},
		{"Birch Alder"},
		{"Alder Birch Jr.", "Alder Birch, Jr", "Birch, Alder, Jr."},
		{"Ash Aspen"}, {"Asha Spen"}, {"Alder 2"}, {"白桦"}, {"雪松"}, {"🌳"}, {"🌲"},
	}
	owner := map[string]string{}
	for _, names := range groups {
		key := NameKey(names[0])
		if other, taken := owner[key]; taken {
			t.Errorf("%q and %q share the key %q", names[0], other, key)
		}
		owner[key] = names[0]
		for _, name := range names[1:] {
			if got := NameKey(name); got != key {
				t.Errorf("NameKey(%q) = %q, want %q", name, got, key)
			}
		}
	}
}

func TestNearest(t *testing.T) {
	for word, want := range map[string]string{"sytem": "system", "ROUND": "rounds", "venue": ""} {
		if got, ok := Nearest(word, []string{"system", "rounds"}); got != want || ok != (want != "") {
			t.Errorf("Nearest(%q) = %q, %t", word, got, ok)
		}
	}
}

func TestCountAndList(t *testing.T) {
	got := List([]string{Count(1, "game"), Count(0, "entry"), Count(2, "day")}, "and")
	if want := "1 game, 0 entries and 2 days"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
