package main

import (
	"testing"

	"github.com/loatour/loatour/internal/base/remedy"
)

func TestEveryRemedyHasWords(t *testing.T) {
	for action := remedy.Action(1); action < remedy.Count; action++ {
		if (commands[action] == "") == (hints[action] == "") {
			t.Errorf("remedy %d needs either a command or a hint", action)
		}
	}
}
