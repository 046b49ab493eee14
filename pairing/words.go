package pairing

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

func points(p tournament.Points) string {
	if p == tournament.Point {
		return "1 point"
	}
	return p.String() + " points"
}

func names(players []*player) string {
	handles := make([]string, len(players))
	for i, p := range players {
		handles[i] = p.handle
	}
	return list(handles)
}

// list writes "a, b and c", and cuts a long list short.
func list(items []string) string {
	const longest = 12
	if len(items) > longest {
		items = append(slices.Clone(items[:longest-2]), fmt.Sprintf("%d more", len(items)-longest+2))
	}
	return text.List(items, "and")
}
