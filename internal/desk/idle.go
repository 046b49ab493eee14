package desk

import (
	"cmp"
	"fmt"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

// tellIdle writes to those whom the latest pairings give nothing to play.
func (s *sitting) tellIdle(tournamentID string) error {
	t, err := s.d.Tournament(s.ctx, tournamentID)
	if err != nil || !t.Running() {
		return err
	}
	return cmp.Or(s.tellByes(t), s.tellWaiting(t), s.tellEliminated(t))
}

// informOnce gives a player news of a tournament, unless they have had a letter on the topic.
func (s *sitting) informOnce(topic, handle string, t *tournament.Settings, subject, news string) error {
	to, err := s.post.Player(handle)
	if err != nil {
		return err
	}
	d, err := s.draftOnce(topic, to, director.Notice, 0)
	if d != nil {
		d.about(t, subject).add(news)
	}
	return err
}

// tellByes writes to those left without an opponent in a Swiss's latest round.
func (s *sitting) tellByes(t *tournament.Tournament) error {
	for _, section := range t.Current() {
		for _, bye := range section.Byes {
			if bye.Round != section.Paired || bye.Kind != tournament.PairingBye {
				continue
			}
			err := s.informOnce(fmt.Sprintf("bye %s %d %d", t.ID, section.Stage, bye.Round), bye.Player, &t.Settings, "Your bye",
				fmt.Sprintf("You have the bye in round %d of %s, and score %s for it.", bye.Round, t.Name, section.Format.Points.Bye))
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// tellWaiting writes, once in a stage, to those whose opponents are all busy with other games.
func (s *sitting) tellWaiting(t *tournament.Tournament) error {
	open, err := s.post.OpenGames(t.ID)
	started := map[int]bool{}
	for _, g := range open {
		if g.Started {
			started[g.ID] = true
		}
	}
	if err != nil || len(started) == 0 || t.Schedule.GamesAtOnce == 0 {
		return err
	}
	games, playing := map[string]int{}, map[string]bool{}
	for _, g := range t.Games() {
		for _, handle := range []string{g.Black, g.White} {
			if playing[handle] = playing[handle] || started[g.ID]; !g.Outcome.Decided() {
				games[handle]++
			}
		}
	}
	return each(t.Entrants, nil)(func(e tournament.Entrant) error {
		if games[e.Handle] == 0 || playing[e.Handle] {
			return nil
		}
		return s.informOnce(fmt.Sprint("waiting ", t.ID, " ", t.Stage()), e.Handle, &t.Settings, "The pairings are made",
			fmt.Sprintf(`You have %s to play in %s. We will write as soon as an opponent is free. Reply "games" for the list.`,
				text.Count(games[e.Handle], "game"), t.Name))
	})
}

// tellEliminated writes to those who played in the stage before, and are not in this one.
func (s *sitting) tellEliminated(t *tournament.Tournament) error {
	lastStage := map[string]int{}
	for _, section := range t.Sections {
		for _, p := range section.Players {
			lastStage[p.Handle] = max(lastStage[p.Handle], section.Stage)
		}
	}
	stage := t.Stage()
	return each(t.Entrants, nil)(func(e tournament.Entrant) error {
		if stage < 2 || lastStage[e.Handle] != stage-1 || e.Status.Left() {
			return nil
		}
		return s.informOnce(fmt.Sprint("eliminated ", t.ID, " ", stage), e.Handle, &t.Settings, "Your stage is over",
			"The next stage of "+t.Name+" is paired, and you are not among those who go through. Thank you for playing.")
	})
}
