// Package loatour carries the files that the loatour command is built with.
//
// The rules engine is in package referee, and the pairing engine in package pairing.
package loatour

import _ "embed"

// Schema is the SQL that creates a club's database.
//
//go:embed schema.sql
var Schema string
