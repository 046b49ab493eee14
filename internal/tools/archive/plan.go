package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// plan is the size and shape of an archive.
type plan struct {
	shape          string
	players, games int
}

// A season is a Swiss of this size, among players drawn from the whole club.
const seasonPlayers, seasonRounds = 100, 10

// events returns the settings file of each tournament.
func (p plan) events(rng *rand.Rand) ([]string, error) {
	gamesEach := 2 * p.games / max(p.players, 1)
	switch p.shape {
	case "sections", "unplayed":
		return []string{event(1, fmt.Sprintf("stages: [{name: Section, section-size: %d}]", gamesEach+1), rng.Perm(p.players))}, nil
	case "swiss":
		return []string{event(1, fmt.Sprintf("system: swiss\nrounds: %d", min(gamesEach, 99)), rng.Perm(p.players))}, nil
	case "seasons":
		field := min(p.players, seasonPlayers)
		events := make([]string, max(1, 2*p.games/(field*seasonRounds)))
		for i := range events {
			events[i] = event(i+1, fmt.Sprintf("system: swiss\nrounds: %d", seasonRounds), rng.Perm(p.players)[:field])
		}
		return events, nil
	}
	return nil, fmt.Errorf("unknown shape %q: choose seasons, sections, unplayed or swiss", p.shape)
}

func event(number int, format string, players []int) string {
	trees := []string{"Alder", "Birch", "Cedar", "Érable", "Hazel", "Larch", "Maple", "Rowan", "Weißtanne", "Willow"}
	var b strings.Builder
	fmt.Fprintf(&b, "id: generated-%d\nname: Generated Event %[1]d\n%s\nentrants:\n", number, format)
	for _, n := range players {
		fmt.Fprintf(&b, "  - {handle: tree%d, name: %s %[1]d, email: tree%[1]d@example.org, rating: %[3]d}\n", n, trees[n%len(trees)], 1200+n%1000)
	}
	return b.String()
}
