package main

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"
)

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false // the help lists commands in the order of a season
	root := &cobra.Command{
		Use:   "loatour",
		Short: "Run Lines of Action tournaments, from entries to published results",
		Example: `  loatour demo
  loatour init event.yaml
  loatour pair
  loatour submit game.pgn
  loatour publish site`,
		Version:           versionText(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: a.start,
	}
	root.SetFlagErrorFunc(plainFlagError)
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)

	flags := root.PersistentFlags()
	flags.StringVar(&a.dbPath, "db", cmp.Or(os.Getenv("LOATOUR_DB"), "loatour.db"), "the club's database `FILE` (or LOATOUR_DB)")
	flags.StringVar(&a.configPath, "config", "", "the club's settings `FILE` (default club.yaml beside the database)")
	flags.StringVarP(&a.tournamentID, "tournament", "t", "", "the tournament's `ID` (default the one that is running)")
	flags.BoolVar(&a.json, "json", false, "report in JSON")

	addGroup(root, "Setting up", a.demoCommand(), a.initCommand(), a.settingsCommand(), a.entrantCommand(), a.tournamentCommand())
	addGroup(root, "Play", a.statusCommand(), a.pairCommand(), a.unpairCommand(), a.gamesCommand(), a.showCommand(),
		a.moveCommand(), a.submitCommand(), a.resultCommand(), a.reopenCommand(), a.takebackCommand())
	addGroup(root, "In a hall", a.checkInCommand(), a.printCommand(), a.resultsCommand(), a.tableCommand())
	addGroup(root, "Friendly games", a.playerCommand(), a.challengeCommand())
	addGroup(root, "Records", a.checkCommand(), a.convertCommand(), a.perftCommand())
	addGroup(root, "The computer", a.playCommand(), a.solveCommand(), a.adjudicateCommand(), a.analyseCommand(), a.puzzlesCommand(),
		a.matchCommand(), a.engineCommand())
	addGroup(root, "Results", a.standingsCommand(), a.crosstableCommand(), a.reportCommand(), a.ratingsCommand(), a.trfCommand())
	addGroup(root, "Site", a.publishCommand(), a.serveCommand())
	addGroup(root, "Mail", a.mailCommands()...)
	addGroup(root, "The web door", a.inviteCommand(), a.tokenCommand(), a.sessionCommand())
	addGroup(root, "Safekeeping", a.logCommand(), a.verifyCommand(), a.backupCommand())
	root.AddCommand(a.manCommand())
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// withSubcommands makes parent a command that does nothing by itself. Cobra alone would answer
// a mistyped subcommand with help and success.
func withSubcommands(parent *cobra.Command, children ...*cobra.Command) *cobra.Command {
	parent.Args = cobra.NoArgs
	parent.RunE = func(cmd *cobra.Command, _ []string) error {
		return usagef("%s needs a subcommand", cmd.CommandPath())
	}
	parent.AddCommand(children...)
	return parent
}
