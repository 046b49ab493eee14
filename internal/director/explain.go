package director

import (
	"context"
	"errors"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

// Explain says why a Swiss round was paired as it was, by the scores known at the time.
func (d *Director) Explain(ctx context.Context, tournamentID, sectionName string, round int) (notes []pairing.Note, err error) {
	err = d.read(ctx, func(w *work) error {
		t, err := w.tournament(tournamentID)
		if err != nil {
			return err
		}
		swiss := slices.DeleteFunc(t.Sections, func(s tournament.Section) bool {
			return s.Format.System != tournament.Swiss || s.Paired < round
		})
		if len(swiss) == 0 || round < 1 {
			return problem.New("%s has no Swiss round %d to explain", t.ID, round).
				WithRemedy(remedy.Remedy{Do: remedy.ExplainNextRound})
		}
		s, err := FindSection(swiss, sectionName)
		if err != nil {
			return err
		}
		section, err := w.Section(t.ID, s)
		if err != nil {
			return err
		}
		if err = section.LoadExplanation(round, &notes); errors.Is(err, store.ErrNotFound) {
			notes, err = pairing.Explain(ctx, s, round) // paired elsewhere, and imported
		}
		return err
	})
	return notes, err
}

func explainRound(ctx context.Context, s *tournament.Section, round int, byHand pairing.Round) ([]pairing.Note, error) {
	notes, err := pairing.Explain(ctx, s, round)
	return creditDirector(notes, byHand), err
}

// creditDirector does not let the rules take the credit for what the director set by hand.
func creditDirector(notes []pairing.Note, byHand pairing.Round) []pairing.Note {
	for i, note := range notes {
		if note.Player == byHand.Bye {
			notes[i].Text = "The director gave " + note.Player + " the bye."
		}
		for _, pair := range byHand.Pairs {
			if note.Player == pair.Black || note.Player == pair.White {
				notes[i].Text = "The director set this game: " + roster.Colours(pair.Black, pair.White) + "."
			}
		}
	}
	return notes
}
