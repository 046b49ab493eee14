package main

import (
	"context"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
)

// quotedCommand finds the quoted commands that act on one tournament, and do not tell it by a game's number.
var quotedCommand = text.Pattern(`'loatour (pair|unpair|settings|entrant|tournament finish|games|results|table|check-in|resume|standings)\b[^']*'`)

// inTournament adds -t to the commands that some advice quotes, so that they work as written.
func inTournament(advice, id string) string {
	return quotedCommand().ReplaceAllStringFunc(advice, func(command string) string {
		if id == "" || strings.Contains(command, " -t ") {
			return command
		}
		return strings.TrimSuffix(command, "'") + " -t " + id + "'"
	})
}

// unlessDefault returns a tournament's ID, or "" if commands take it without -t.
func unlessDefault(ctx context.Context, c *club.Club, id string) string {
	if t, err := c.Heading(ctx, ""); err == nil && t.ID == id {
		return ""
	}
	return id
}
