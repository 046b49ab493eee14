package loatour_test

import (
	"fmt"
	"io/fs"

	"github.com/loatour/loatour"
)

func Example() {
	events, _ := fs.Glob(loatour.Examples, "examples/*/event.yaml")
	fmt.Println(events)
	// Output: [examples/round-robin/event.yaml examples/swiss/event.yaml]
}
