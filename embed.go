// Package loatour carries the files that the loatour command is built with. It is no library:
// the rules engine is in package referee, and the pairing engine in package pairing.
package loatour

import "embed"

//go:generate go run ./internal/tools/examples

// Schema is the SQL that creates a club's database.
//
//go:embed schema.sql
var Schema string

// Examples holds the folder of that name: the events that "loatour demo" plays through.
//
//go:embed examples
var Examples embed.FS

// PlayersGuide is the page of the manual that the mail desk sends in answer to "help".
//
//go:embed docs/players.md
var PlayersGuide string
