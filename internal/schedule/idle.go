package schedule

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// signalIdlePlayers names those whom the latest pairings give nothing to play.
func (p *pass) signalIdlePlayers(t *tournament.Tournament) error {
	open, err := p.tx.OpenGames(t.ID)
	if err != nil {
		return err
	}
	for _, e := range slices.Concat(pairingByes(t), waitingPlayers(t, open), eliminatedPlayers(t)) {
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

// eliminatedPlayers played in the stage before, and are not in this one.
func eliminatedPlayers(t *tournament.Tournament) (events []journal.Event) {
	lastStage := map[string]int{}
	for _, section := range t.Sections {
		for _, p := range section.Players {
			lastStage[p.Handle] = max(lastStage[p.Handle], section.Stage)
		}
	}
	stage := t.Stage()
	for _, e := range t.Entrants {
		if stage > 1 && lastStage[e.Handle] == stage-1 && !e.Status.Left() {
			events = append(events, journal.Event{Kind: journal.Eliminated, Player: e.Handle, Topic: fmt.Sprint("eliminated ", t.ID, " ", stage)})
		}
	}
	return events
}
