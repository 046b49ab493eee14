package main

import (
	"github.com/spf13/cobra"

	"github.com/loatour/loatour/referee"
)

func (a *app) storedGame(*cobra.Command, string) (*referee.Game, error) {
	return nil, usagef("give the game's position with --position")
}

func (a *app) analyseStored(*cobra.Command, string, analyseOptions) error {
	return usagef("give the game's record")
}

func (a *app) analyseAll(*cobra.Command, int) error { return usagef("give the games' records") }
