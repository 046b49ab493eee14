package main

import (
	"cmp"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/desk/courier"
	"github.com/loatour/loatour/internal/intake"
)

func (a *app) mailCommands() []*cobra.Command {
	mail := &cobra.Command{
		Use:   "mail",
		Short: "Check the mail set-up, and exchange mail with the players",
		Example: `  loatour mail test
  loatour mail sync`,
	}
	return []*cobra.Command{
		withSubcommands(mail,
			a.mailTestCommand(),
			a.mailReceiveCommand(),
			a.mailSyncCommand(),
			a.mailOutboxCommand(),
			a.mailResendCommand(),
			a.mailDropCommand(),
			a.mailPruneCommand(),
			a.mailDismissCommand(),
		),
		a.runCommand(), a.announceCommand(), a.resolveCommand(), a.extendCommand(), a.pauseCommand(), a.resumeCommand(),
	}
}

// mailAccount is the club's account, whose commands run beside the club's settings.
func (a *app) mailAccount(config intake.ClubConfig) courier.Account {
	return courier.Account{MailConfig: config.Mail, Dir: filepath.Dir(cmp.Or(a.configPath, a.dbPath))}
}

// configWithMail reads the club's settings, and refuses to go on while mail is off.
func (a *app) configWithMail() (intake.ClubConfig, error) {
	config, err := a.config()
	if err != nil || config.Mail.Address != "" {
		return config, err
	}
	return config, problem.New("mail is not set up").
		WithHint("write mail: {address: desk@example.org}, with the desk's own address, in %s", a.clubPath())
}
