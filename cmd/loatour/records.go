package main

import "github.com/spf13/cobra"

func (a *app) recordCommands() []*cobra.Command {
	return nil
}
