package export_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/tournament"
)

func ExampleSite() {
	event := &tournament.Tournament{Settings: tournament.DefaultSettings()}
	event.ID, event.Name = "spring", "Spring Open"
	event.Entrants = []tournament.Entrant{
		{Handle: "alder", Name: "Alder"},
		{Handle: "birch", Name: "Birch", Alias: "Night Owl"},
	}

	files, err := export.Site([]*tournament.Tournament{event}, export.SiteOptions{Title: "Forest Club"})
	if err != nil {
		log.Fatal(err)
	}
	for _, file := range files {
		if strings.HasSuffix(file.Path, ".html") && !strings.HasPrefix(file.Path, "puzzles/") {
			fmt.Println(file.Path) // file.Write renders it
		}
	}
	// Output:
	// players/alder.html
	// players/night-owl.html
	// players.html
	// spring/index.html
	// play.html
	// variations.html
	// how-to-play.html
	// openings.html
	// puzzles.html
	// how-to-enter.html
	// index.html
}
