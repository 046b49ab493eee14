package schedule

import (
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
)

// keepClocks looks at the games whose alarms have rung, and sets the alarms again. So a pass costs
// what is due, however many games are open.
func (p *pass) keepClocks(upTo time.Time) error {
	ids, err := p.tx.DueAlarms(upTo)
	if err != nil {
		return err
	}
	due, err := p.tx.Games(ids)
	if err != nil {
		return err
	}
	for _, g := range due {
		if g.Open() && !p.canPlay(g.Terms) {
			continue
		}
		if err := p.keepClock(g, upTo); err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) keepClock(g *play.Game, upTo time.Time) error {
	if err := p.leaveToDirector(g); err != nil {
		return err
	}
	g.Enforce(upTo)
	if err := p.tx.SaveGame(g); err != nil {
		return err
	}
	for _, e := range warnings(g, upTo) {
		if err := p.signal(e); err != nil {
			return err
		}
	}
	return p.tx.SetAlarm(g.ID, g.NextDeadline(upTo))
}

// leaveToDirector starts a turn's clock in a club that has no door but the director, who then
// passes the pairings and moves on.
func (p *pass) leaveToDirector(g *play.Game) error {
	if p.Mail || p.Web || g.Turn() == nil {
		return nil
	}
	if !g.Friendly() {
		if needMail, err := p.tx.ClocksNeedMail(g.Place.Tournament); needMail || err != nil {
			return err
		}
	}
	g.Show(play.ByDirector, g.ToMove(), p.now)
	return nil
}

// warnings returns the signals that an open game's time calls for.
func warnings(g *play.Game, at time.Time) (events []journal.Event) {
	id := g.Place.Tournament
	switch {
	case !g.Open() || g.Pending() != nil || g.Damage != nil || g.AwaitsAdjudication(at):
	case g.PastEnd(at):
		end := g.EndDate().Unix()
		if g.Started() {
			events = append(events, journal.Event{Kind: journal.EndDatePassed, Tournament: id, Game: g.ID, Topic: fmt.Sprint("ended ", g.ID, end)})
		}
		events = append(events, journal.Event{Kind: journal.GamesLeft, Tournament: id, Topic: fmt.Sprint("ended ", id, " ", end)})
	case g.NeedsReminder(at):
		// Any new letter makes a new topic, so a reminder that could not be written is tried again.
		topic := fmt.Sprint("reminder ", g.ID, g.LastTurn, len(g.Deliveries))
		events = append(events, journal.Event{Kind: journal.TimeIsShort, Tournament: id, Game: g.ID, Player: g.ToMove(), Topic: topic})
	}
	return events
}
