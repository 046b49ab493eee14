package games

import (
	"context"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
)

// Computer is the name by which players ask for the computer as an opponent.
const Computer = "computer"

// MaxComputerGames is how many games one player may have open against the computer.
const MaxComputerGames = 10

// ChallengeComputer starts a friendly game against the computer, which accepts at once. The colour
// is the player's; nil is Black. Package computer makes its moves.
func (p Player) ChallengeComputer(ctx context.Context, level engine.Level, colour *referee.Side, terms play.Terms) (*play.Game, error) {
	terms.Rules = terms.Rules.Normalized()
	switch err := terms.CheckFriendly(); {
	case err != nil:
		return nil, err
	case terms.Rated:
		return nil, problem.New("a game against the computer is never rated")
	case level < engine.Weakest || level > engine.Strongest:
		return nil, problem.New("the computer has levels %d to %d, not %d", engine.Weakest, engine.Strongest, level)
	}
	return club.Change(ctx, p.club, func(tx *store.Tx) (*play.Game, error) {
		person, computer, err := p.meetComputer(tx, level)
		if err != nil {
			return nil, err
		}
		black, white, now := person, computer, p.club.Now()
		if colour != nil && *colour == referee.White {
			black, white = computer, person
		}
		id, err := tx.AddFriendly(black, white, terms, now)
		if err != nil {
			return nil, err
		}
		paired := journal.Event{At: now, By: p.act.By, Kind: journal.Pair, Game: id, Detail: roster.Colours(black, white) + ": " + terms.String()}
		if err := tx.Log(paired); err != nil {
			return nil, err
		}
		return begin(tx, id, now)
	})
}

// meetComputer returns the handles of the player and of a level, if they may have another game.
func (p Player) meetComputer(tx *store.Tx, level engine.Level) (person, computer string, err error) {
	player, err := club.FindPlayer(tx, p.act.Player)
	if err != nil {
		return "", "", err
	}
	programs, err := tx.Programs()
	if err != nil {
		return "", "", err
	}
	isComputer := func(handle string) bool {
		_, found := programs.Find("", handle)
		return found
	}
	open, err := club.FindGamesOf(tx, player.Handle, true)
	open = slices.DeleteFunc(open, func(g *play.Game) bool { return !g.Friendly() || !isComputer(g.Opponent(player.Handle)) })
	switch {
	case err != nil:
		return "", "", err
	case isComputer(player.Handle):
		return "", "", problem.New("the computer does not play itself")
	case len(open) >= MaxComputerGames:
		return "", "", problem.New("%s has %d games open against the computer, which is the limit", player.Handle, len(open)).WithCode(CodeTooMany)
	}
	for _, program := range programs {
		if program.Tournament == "" && program.Level == int(level) {
			return player.Handle, program.Handle, nil
		}
	}
	computer, err = addComputer(tx, level)
	return player.Handle, computer, err
}

// addComputer makes a level a member of the club, the first time that it is challenged.
func addComputer(tx *store.Tx, level engine.Level) (handle string, err error) {
	handle = fmt.Sprintf("%s-%d", Computer, level)
	for n := 2; ; n++ {
		holder, err := tx.Player(handle)
		if err != nil {
			return "", err
		}
		if holder.Handle == "" {
			break
		}
		handle = fmt.Sprintf("%s-%d.%d", Computer, level, n)
	}
	if err := tx.SavePlayer(roster.Player{Handle: handle, Name: fmt.Sprint("Computer level ", level), Challenges: roster.Refused}); err != nil {
		return "", err
	}
	return handle, tx.SaveProgram(roster.Program{Handle: handle, Level: int(level)})
}
