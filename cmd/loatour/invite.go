package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
)

func (a *app) inviteCommand() *cobra.Command {
	var director bool
	cmd := &cobra.Command{
		Use:   "invite [HANDLE]",
		Short: "Print a link that signs a member in at the web door",
		Long: `Print a link that signs a member in at the web door. It works once, within 7 days, for whoever
has it, so pass it on in private. With --director it also opens the director's page, and
needs no HANDLE.

The link leads to web.url, or else to where the door was last open.`,
		Example: "  loatour invite alder\n  loatour invite --director",
		Args:    cobra.MaximumNArgs(1),
		RunE: a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
			if len(args) == 0 && !director {
				return usagef("say whom to invite: give a HANDLE, --director or both")
			}
			return a.invite(ctx, c, append(args, "")[0], director)
		}),
	}
	cmd.Flags().BoolVar(&director, "director", false, "let them in as the director")
	return cmd
}

func (a *app) invite(ctx context.Context, c *club.Club, handle string, director bool) error {
	door, err := a.doorAddress(ctx, c)
	if err != nil {
		return err
	}
	invite := account.Invite
	if director {
		invite = account.InviteDirector
	}
	secret, err := invite(ctx, c, handle)
	if err != nil {
		return err
	}
	return a.printSecret("link", account.LinkTo(door, secret))
}

// doorAddress prefers where the door was last open to web.listen, since --listen outranks that.
func (a *app) doorAddress(ctx context.Context, c *club.Club) (string, error) {
	config, err := a.config()
	if err != nil {
		return "", err
	}
	last, err := c.DoorAddress(ctx)
	config.Web.Listen = cmp.Or(config.Web.Listen, intake.DefaultListen)
	return cmp.Or(config.Web.URL, last, config.Web.Address()), err
}

func (a *app) tokenCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "token HANDLE",
		Short: "Print a token with which a program plays for a member",
		Long: `Print a new token for the web door's API, to send as "Authorization: Bearer TOKEN". It is shown
only this once, and lasts until 'loatour session end' ends it.`,
		Example: "  loatour token alder",
		Args:    cobra.ExactArgs(1),
		RunE: a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
			token, err := account.NewToken(ctx, c, args[0])
			if err != nil {
				return err
			}
			return a.printSecret("token", token)
		}),
	}
}

// printSecret writes nothing else, so that a script can take the whole output.
func (a *app) printSecret(field, secret string) error {
	if a.json {
		return printJSON(a, []map[string]string{{field: secret}})
	}
	a.printf("%s", secret)
	return nil
}
