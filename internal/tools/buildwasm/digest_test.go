package main

import (
	"strings"
	"testing"
)

func TestOnlyAChangeOfMeaningMakesTheProgramStale(t *testing.T) {
	const source = "package p\n\n// n counts.\n//\n//go:embed a\nvar n = 1\n"
	essence := func(name, content string) string {
		var b strings.Builder
		writeEssence(&b, name, []byte(content))
		return b.String()
	}
	for _, change := range []struct {
		name, old, new string
		stale          bool
	}{
		{"p.go", "n counts.", "n is a count.", false},
		{"p.go", "n = 1", "n  =  1", false},
		{"p.go", "n = 1", "n = 2", true},
		{"p.go", "embed a", "embed b", true},
		{"weights.bin", "n counts.", "n is a count.", true},
	} {
		changed := strings.Replace(source, change.old, change.new, 1)
		if stale := essence(change.name, changed) != essence(change.name, source); stale != change.stale {
			t.Errorf("%+v: stale is %v", change, stale)
		}
	}
}
