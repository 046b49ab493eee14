package schedule

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// signalPairings names those whom the latest pairings give nothing to play, and those whom they
// take into a new stage.
func (p *pass) signalPairings(t *tournament.Tournament) error {
	open, err := p.tx.OpenGames(t.ID)
	if err != nil {
		return err
	}
	for _, e := range slices.Concat(pairingByes(t), waitingPlayers(t, open), stageOpening(t)) {
		e.Tournament = t.ID
		if err := p.signal(e); err != nil {
			return err
		}
	}
	return nil
}

// pairingByes are for those left without an opponent in a Swiss's latest round.
func pairingByes(t *tournament.Tournament) (events []journal.Event) {
	for _, section := range t.Current() {
		for _, bye := range section.Byes {
			if bye.Round == section.Paired && bye.Kind == tournament.PairingBye {
				events = append(events, journal.Event{
					Kind: journal.PairingBye, Player: bye.Player, Topic: fmt.Sprint("bye ", t.ID, " ", section.Stage, bye.Round),
					Detail: fmt.Sprintf("the bye in round %d of %s", bye.Round, t.Name),
				})
			}
		}
	}
	return events
}

// waitingPlayers are those whose opponents are all busy with other games.
func waitingPlayers(t *tournament.Tournament, open []store.OpenGame) (events []journal.Event) {
	started := map[int]bool{}
	for _, g := range open {
		if g.Started {
			started[g.ID] = true
		}
	}
	if len(started) == 0 || t.Schedule.GamesAtOnce == 0 {
		return nil
	}
	hasGames, playing := map[string]bool{}, map[string]bool{}
	for _, g := range t.Games() {
		for _, handle := range []string{g.Black, g.White} {
			hasGames[handle] = hasGames[handle] || !g.Outcome.Decided()
			playing[handle] = playing[handle] || started[g.ID]
		}
	}
	for _, e := range t.Entrants {
		if hasGames[e.Handle] && !playing[e.Handle] {
			events = append(events, journal.Event{Kind: journal.Waiting, Player: e.Handle, Topic: fmt.Sprint("waiting ", t.ID, " ", t.Stage())})
		}
	}
	return events
}

// stageOpening says who of the stage before is in this one, and who is not. Once play in the stage
// has begun, that is no longer news.
func stageOpening(t *tournament.Tournament) (events []journal.Event) {
	stage := t.Stage()
	if stage < 2 || slices.ContainsFunc(t.Current(), hasBegun) {
		return nil
	}
	lastStage := map[string]int{}
	for _, section := range t.Sections {
		for _, p := range section.Players {
			lastStage[p.Handle] = max(lastStage[p.Handle], section.Stage)
		}
	}
	topic := func(news string) string { return fmt.Sprint(news, " ", t.ID, " ", stage) }
	for _, e := range t.Entrants {
		switch {
		case e.Status.Left():
		case lastStage[e.Handle] == stage:
			events = append(events, journal.Event{Kind: journal.Qualified, Player: e.Handle, Topic: topic("qualified")})
		case lastStage[e.Handle] == stage-1:
			events = append(events, journal.Event{Kind: journal.Eliminated, Player: e.Handle, Topic: topic("eliminated")})
		}
	}
	return append(events, journal.Event{Kind: journal.StageOpened, Topic: topic("stage")})
}

func hasBegun(s tournament.Section) bool {
	return slices.ContainsFunc(s.Games, func(g tournament.Game) bool { return g.Outcome.Played || len(g.Moves) > 0 })
}
