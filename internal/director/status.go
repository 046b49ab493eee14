package director

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Item is one thing that a director may want to know.
type Item struct {
	Tournament string // empty for the club as a whole
	Kind       string // stable, for programs
	Game       int    // 0 for none
	Message    string
	Next       remedy.Remedy // what to do about it, if anything
}

// Status says where each running tournament stands, and what in any of them needs attention.
// With an id, it covers that tournament alone.
func (d *Director) Status(ctx context.Context, id string) (items []Item, err error) {
	err = d.read(ctx, func(w *work) error {
		headings, err := w.Headings()
		if err != nil {
			return err
		}
		ids := []string{id}
		if id == "" {
			ids = nil
			for i, h := range headings {
				if h.Running() || i == len(headings)-1 && len(ids) == 0 {
					ids = append(ids, h.ID)
				}
			}
		}
		for _, id := range ids {
			t, err := w.tournament(id)
			if err != nil {
				return err
			}
			found := status(t, w.at)
			if slices.ContainsFunc(headings, func(h tournament.Tournament) bool { return h.Running() && h.ID != t.ID }) {
				nameTournament(found)
			}
			items = append(items, found...)
		}
		return nil
	})
	return items, err
}

// nameTournament completes the remedies that could mean another tournament.
func nameTournament(items []Item) {
	for i, item := range items {
		if item.Next.Do != 0 && item.Game == 0 && item.Next.Do != remedy.Publish {
			items[i].Next.Tournament = item.Tournament
		}
	}
}

func status(t *tournament.Tournament, now time.Time) []Item {
	message, next := progress(t)
	if next == remedy.Pair && checkEnd(&t.Settings, stageDue(t, now), now) != nil {
		message, next = message+", and the end date has passed", remedy.ChangeSettings
	}
	items := []Item{{Kind: "progress", Message: message, Next: remedy.Remedy{Do: next}}}
	for _, e := range t.Entrants {
		if e.Status == tournament.Pending && t.Running() {
			items = append(items, Item{
				Kind: "pending-entry", Message: e.Name + " is waiting for approval",
				Next: remedy.Remedy{Do: remedy.ApproveEntrant, Player: e.Handle},
			})
		}
	}
	items = append(items, unusableTiebreaks(t)...)
	for _, g := range t.Games() {
		switch onFile := overruled(g, t.Rules); {
		case !g.Outcome.Decided():
			items = append(items, Item{Kind: "open", Game: g.ID, Message: fmt.Sprintf("%s - %s, %s", g.Black, g.White, text.Count(len(g.Moves), "ply"))})
		case onFile.Decided():
			items = append(items, Item{
				Kind: "overruled", Game: g.ID, Next: remedy.Remedy{Do: remedy.WithdrawRuling, Game: g.ID},
				Message: fmt.Sprintf("%s, but by the record %s", g.Outcome.Describe(g.Black, g.White), onFile.Describe(g.Black, g.White)),
			})
		}
	}
	for i := range items {
		items[i].Tournament = t.ID
	}
	return items
}

// unusableTiebreaks warns of what would stop the standings, and so the next stage.
func unusableTiebreaks(t *tournament.Tournament) (items []Item) {
	if !t.Running() {
		return nil
	}
	sections := t.Current()
	for i := range sections {
		if _, err := standings.Rank(&sections[i]); err != nil {
			item := Item{Kind: "tiebreak", Message: text.Line(err.Error()), Next: remedy.Remedy{Do: remedy.ChangeSettings}}
			if !slices.Contains(items, item) {
				items = append(items, item)
			}
		}
	}
	return items
}

// overruled returns the outcome by a game's record, if a ruling keeps that record from counting.
func overruled(g *tournament.Game, rules referee.Rules) tournament.Outcome {
	if !slices.ContainsFunc(g.Rulings, func(r tournament.Ruling) bool { return r.Authority == tournament.ByDirector && !r.Withdrawn }) {
		return tournament.Outcome{}
	}
	played, err := g.Replay(rules)
	if err != nil {
		return tournament.Outcome{} // verify reports it
	}
	verdict := played.Verdict()
	onFile := play.ByRecord(tournament.NewOutcome(verdict.Result, verdict.Reason), g.Rulings)
	if onFile.Black == g.Outcome.Black && onFile.White == g.Outcome.White && onFile.Played == g.Outcome.Played {
		return tournament.Outcome{}
	}
	return onFile
}

// progress says how far a tournament has come, and gives the step that takes it further.
func progress(t *tournament.Tournament) (message string, next remedy.Action) {
	current := t.Current()
	switch {
	case !t.Running():
		return "finished", remedy.Publish
	case t.Stage() == 0 && len(current[0].Players) < 2:
		return text.Count(len(current[0].Players), "entrant") + " so far", remedy.AddEntrant
	case t.Stage() == 0:
		return text.Count(len(current[0].Players), "entrant") + ", not yet paired", remedy.Pair
	}
	games, open := 0, 0
	for i, s := range current {
		games, open = games+len(s.Games), open+len(current[i].Open())
	}
	message = fmt.Sprintf("%d of %s decided", games-open, text.Count(games, "game"))
	if s := &current[0]; s.Format.System == tournament.Swiss {
		message = fmt.Sprintf("round %d of %d, %s", s.Paired, s.Rounds(), message)
	}
	if name := t.Plan(t.Stage()).Name; name != "" {
		message = name + ", " + message
	}
	if open > 0 {
		return message, remedy.SubmitRecords
	}
	if Unpaired(t) != "" {
		return message, remedy.Pair
	}
	return message, remedy.Finish
}
