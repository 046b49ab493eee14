package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
)

// reasonFlag is a reason for the log: one line, and never blank.
type reasonFlag string

func (r *reasonFlag) String() string { return string(*r) }
func (*reasonFlag) Type() string     { return "TEXT" }

func (r *reasonFlag) Set(value string) error {
	if *r = reasonFlag(text.Line(value)); *r == "" {
		return errors.New("a reason cannot be blank")
	}
	return nil
}

func optionalReason(cmd *cobra.Command, reason *string) {
	cmd.Flags().Var((*reasonFlag)(reason), "reason", "why, for the log and the players")
}

func requireReason(cmd *cobra.Command, reason *string) {
	optionalReason(cmd, reason)
	require(cmd, "reason")
}

func require(cmd *cobra.Command, flag string) { cobra.CheckErr(cmd.MarkFlagRequired(flag)) }

// positiveFlag is a number from 1, so that 0 can mean that the flag is absent.
type positiveFlag int

func (p *positiveFlag) String() string { return number(int(*p)) }
func (*positiveFlag) Type() string     { return "N" }

func (p *positiveFlag) Set(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 {
		return errors.New("give a whole number from 1")
	}
	*p = positiveFlag(n)
	return nil
}

func positiveVar(cmd *cobra.Command, n *int, name, usage string) {
	cmd.Flags().Var((*positiveFlag)(n), name, usage)
}

// gameArgs accepts so many arguments, of which the first is a game's number, and stores that.
func gameArgs(count int, game *int) cobra.PositionalArgs {
	return cobra.MatchAll(cobra.ExactArgs(count), func(_ *cobra.Command, args []string) error {
		if (*positiveFlag)(game).Set(strings.TrimPrefix(args[0], "#")) != nil {
			return usagef("%q is not a game's number", args[0])
		}
		return nil
	})
}

// parseFlag stores a flag's value as parsed, if the flag was given.
func parseFlag[T any](cmd *cobra.Command, name string, parse func(string) (T, error), into *T) (err error) {
	if flag := cmd.Flag(name); flag.Changed {
		if *into, err = parse(flag.Value.String()); err != nil {
			return fmt.Errorf("--%s: %w", name, err)
		}
	}
	return nil
}

// optional lets a parser accept the empty string, which clears a value.
func optional(parse func(string) (string, error)) func(string) (string, error) {
	return func(s string) (string, error) {
		if s == "" {
			return "", nil
		}
		return parse(s)
	}
}

func pointerTo[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(s string) (*T, error) {
		value, err := parse(s)
		return &value, err
	}
}

func completeFlag(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// plainFlagError puts plain words in place of strconv's, which name a Go function.
func plainFlagError(_ *cobra.Command, err error) error {
	cause, ok := errors.AsType[*strconv.NumError](err)
	if !ok {
		return err
	}
	advice := "give a whole number"
	switch {
	case cause.Func == "ParseBool":
		advice = "it takes no value"
	case errors.Is(cause, strconv.ErrRange):
		advice = "the number is out of range"
	}
	return errors.New(strings.Replace(err.Error(), cause.Error(), advice, 1))
}
