package desk

import (
	"fmt"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

// startWaiting starts the games that were paired before mail was on or before their start date,
// so that a message which comes ahead of the next Advance finds them under way.
func (s *sitting) startWaiting() error {
	err := each(s.d.Tournaments(s.ctx))(func(t director.Heading) (err error) {
		if t.Running() {
			_, err = s.startIfIdle(&t.Settings)
		}
		return err
	})
	if err != nil {
		return err
	}
	return s.postDrafts()
}

// startIfIdle reports whether any game is open. While some are under way, only news in the log
// can make room for another.
func (s *sitting) startIfIdle(t *tournament.Settings) (playing bool, err error) {
	if busy, err := s.post.HasTurns(t.ID); err != nil || busy {
		return true, err
	}
	open, err := s.startGames(t)
	if err == nil && open > 0 && s.Address != "" {
		err = s.tellIdle(t.ID)
	}
	return open > 0, err
}

// startGames starts, by round, each waiting game whose players both have room for it. It returns
// how many games are open.
func (s *sitting) startGames(t *tournament.Settings) (int, error) {
	open, err := s.post.OpenGames(t.ID)
	if err != nil || s.Address == "" || s.now.Before(t.Schedule.Start) {
		return len(open), err
	}
	if paused, err := s.d.Paused(s.ctx, t.ID); paused || err != nil {
		return len(open), err
	}
	playing := map[int]int{}
	for _, g := range open {
		if g.Started {
			playing[g.Black]++
			playing[g.White]++
		}
	}
	return len(open), each(open, nil)(func(g director.OpenGame) error {
		if most := t.Schedule.GamesAtOnce; g.Started || most > 0 && max(playing[g.Black], playing[g.White]) >= most {
			return nil
		}
		if end := t.Schedule.End; !end.IsZero() && s.now.After(end) {
			if live, err := s.d.Live(s.ctx, g.ID); err != nil || live.PastEnd(s.now) {
				return unlessRefused(err)
			}
		}
		playing[g.Black]++
		playing[g.White]++
		return s.startGame(g.ID)
	})
}

func (s *sitting) startGame(id int) error {
	g, err := s.d.KeepTurn(s.ctx, id)
	if err != nil {
		return unlessRefused(err)
	}
	return each([]string{g.Black, g.White}, nil)(func(handle string) error {
		if err := s.reportAddressless(g, handle); err != nil {
			return err
		}
		news, err := s.pairingNews(g, handle)
		if err != nil {
			return err
		}
		return s.tell(handle, id, news)
	})
}

// reportAddressless tells the director of a player whose opponent would wait for them in vain.
func (s *sitting) reportAddressless(g *director.LiveGame, handle string) error {
	player, err := s.post.Player(handle)
	if err != nil || player.Email != "" {
		return err
	}
	opponent, err := s.post.Player(g.Opponent(handle))
	if err != nil || opponent.Email == "" {
		return err
	}
	return s.reportUnreachable(g.Tournament, player, fmt.Sprintf("Game %d has started, but %s has no address.", g.ID, handle))
}
