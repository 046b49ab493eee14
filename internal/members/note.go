package members

import (
	"context"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
)

// Note is a message for the director.
type Note struct {
	Player  string // empty for a stranger
	Address string // that it came from, if by mail
	Proven  bool   // the door knows that it is the player's
	Game    int    // that it may be about
	Words   string
	// Meant says that it was written for the director. Otherwise a door could not understand it.
	Meant bool
}

// The notes that reach the director in a day. Those of strangers, which may be spam, are limited as a whole.
const (
	dailyNotes          = 10
	dailyStrangersNotes = 8
)

// WriteToDirector puts a message before the director.
func WriteToDirector(ctx context.Context, c *club.Club, n Note) error {
	return c.Write(ctx, func(tx *store.Tx) error {
		e := journal.Event{At: c.Now(), By: journal.Desk, Kind: journal.Unclear, Player: n.Player, Address: n.Address, Message: n.Words}
		if n.Meant {
			e.Kind = journal.Note
		}
		if n.Proven && n.Player != "" {
			e.By = journal.Player(n.Player)
		}
		if err := checkNote(tx, e); err != nil {
			return err
		}
		switch g, err := club.FindGame(tx, n.Game); {
		case err == nil && g.Has(n.Player):
			e.Tournament, e.Game = g.Place.Tournament, g.ID
		case err != nil && !problem.Is(err):
			return err
		}
		return tx.Log(e)
	})
}

// checkNote counts a member's proven notes apart, so that a forger cannot use up their share.
func checkNote(tx *store.Tx, e journal.Event) error {
	today, err := tx.Notes(e.At.Add(-play.Day))
	if err != nil {
		return err
	}
	today = slices.DeleteFunc(today, func(old journal.Event) bool { return old.Kind != e.Kind || old.Player != e.Player })
	theirs := slices.DeleteFunc(slices.Clone(today), func(old journal.Event) bool {
		return old.By != e.By || e.Player == "" && !strings.EqualFold(old.Address, e.Address)
	})
	switch {
	case slices.ContainsFunc(theirs, func(old journal.Event) bool { return old.Message == e.Message }):
		return problem.New("the director has that message already").WithCode(play.CodeNothingNew)
	case len(theirs) >= dailyNotes, e.Player == "" && len(today) >= dailyStrangersNotes:
		return problem.New("the director has had as many messages as we pass on in a day. Write again tomorrow")
	}
	return nil
}
