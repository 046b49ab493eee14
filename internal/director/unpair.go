package director

import (
	"context"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/tournament"
)

// Unpair takes back the latest Swiss round, or a round robin's whole schedule, if nothing has
// been played in it. It returns a line for each section.
func (d *Director) Unpair(ctx context.Context, tournamentID, sectionName string) (summaries []string, err error) {
	err = d.change(ctx, tournamentID, func(w *work, t *tournament.Tournament) error {
		sections, err := latestPaired(t, sectionName)
		if err != nil {
			return err
		}
		for i := range sections {
			summary, err := w.unpair(t, &sections[i])
			if err != nil {
				return err
			}
			summaries = append(summaries, summary)
		}
		return nil
	})
	return summaries, err
}

// firstToUnpair returns the first round that unpairing a section removes.
func firstToUnpair(s *tournament.Section) int {
	if s.Format.System == tournament.Swiss {
		return s.Paired
	}
	return 1
}

func latestPaired(t *tournament.Tournament, sectionName string) ([]tournament.Section, error) {
	current, latest := t.Current(), 0
	if current[0].Paired == 0 {
		return nil, problem.New("%s has no pairings to take back", t.ID)
	}
	if sectionName == "" {
		for i := range current {
			latest = max(latest, firstToUnpair(&current[i]))
		}
		return slices.DeleteFunc(current, func(s tournament.Section) bool { return firstToUnpair(&s) < latest }), nil
	}
	s, err := FindSection(current, sectionName)
	if err != nil {
		return nil, err
	}
	if firstToUnpair(s) == 1 && len(current) > 1 {
		return nil, problem.New("a stage's first round is taken back for all its sections at once").WithRemedy(remedy.Remedy{Do: remedy.OmitSection})
	}
	return []tournament.Section{*s}, nil
}

func (w *work) unpair(t *tournament.Tournament, s *tournament.Section) (string, error) {
	first := firstToUnpair(s)
	games := slices.DeleteFunc(slices.Clone(s.Games), func(g tournament.Game) bool { return g.Round < first })
	begun := slices.DeleteFunc(slices.Clone(games), func(g tournament.Game) bool { return len(g.Moves) == 0 && !g.Outcome.Decided() })
	if len(begun) > 0 {
		return "", problem.New("unpairing would discard the moves or result of %s:\n%s", text.Count(len(begun), "game"), listGames(begun)).
			WithRemedy(remedy.Remedy{Do: remedy.UndoPlay})
	}
	section, err := w.Section(t.ID, s)
	if err != nil {
		return "", err
	}
	if err := section.DeleteRounds(first); err != nil {
		return "", err
	}
	if first == 1 {
		if err := section.Delete(); err != nil {
			return "", err
		}
	}
	for _, g := range games {
		if err := w.logCancelled(t, &g); err != nil {
			return "", err
		}
	}
	summary := fmt.Sprintf("Round %d unpaired: %s", first, text.Count(len(games), "game"))
	if first < s.Paired {
		summary = fmt.Sprintf("Rounds 1 to %d unpaired: %s", s.Paired, text.Count(len(games), "game"))
	}
	summary = inSection(s, summary)
	return summary, w.log(journal.Event{Kind: journal.Unpair, Tournament: t.ID}, "%s", summary)
}

func inSection(s *tournament.Section, summary string) string {
	if s.Name == "" {
		return summary
	}
	return s.Name + ": " + summary
}
