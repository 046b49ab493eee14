package desk

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// draftGameNews adds a notice to a player's letter about a game.
func (b *batch) draftGameNews(n notify.Notice) error {
	switch e := n.Event; e.Kind {
	case journal.Start:
		return b.introduce(n.Game, n.To)
	case journal.TimeIsShort:
		b.tell(n.To, n.Game.ID, "Reminder: your time is running out. Without your move by the deadline, you lose this game on time.").kind = post.Reminder
	case journal.EndDatePassed:
		_, err := b.draftOnce(e.Topic, n.To, post.Notice, n.Game.ID) // the game's own paragraph says it
		return err
	default:
		if news := gameNews(n); news != "" {
			d := b.tell(n.To, n.Game.ID, news)
			if note := wordsFor(n); note.Words != "" {
				d.show(note)
			}
		}
	}
	return nil
}

// wordsFor returns what the actor wrote with their action, unless it is to themselves or the director.
func wordsFor(n notify.Notice) letter.Note {
	if e := n.Event; e.By.Handle != n.To.Handle && e.Kind != journal.Dispute {
		return letter.Note{From: e.By.Handle, Words: e.Message}
	}
	return letter.Note{}
}

// either words news one way for the player whom it is about, and another for the rest.
func either(n notify.Notice, player, theirOwn, forOthers string) string {
	if n.To.Handle == player {
		return theirOwn
	}
	return forOthers
}

func gameNews(n notify.Notice) string {
	switch e := n.Event; e.Kind {
	case journal.Move:
		return moveNews(n)
	case journal.Offer:
		return either(n, e.Player, "You", e.Player) + " offered a draw."
	case journal.OfferLapsed:
		return either(n, e.Player, "Your", "The") + " offer of a draw has lapsed."
	case journal.Chat:
		return either(n, e.Player, "We have passed on your words.", "You have a message.")
	case journal.Plan:
		return "Your conditional moves are changed."
	case journal.Claim:
		return either(n, e.Player, "We have your record.", e.Player+" sent a record of this game.")
	case journal.Dispute:
		return disputeNews(n)
	case journal.Result:
		return resultNews(n)
	case journal.Accept:
		return either(n, e.Player, "You", e.Player) + " accepted the challenge."
	case journal.Vacation:
		return e.Player + "'s vacation has moved the deadline."
	case journal.Resume:
		return "The pause is over."
	case journal.Replace:
		return "The director has replaced the record of this game. The log says:\n" + fullStop(e.Detail)
	}
	if news := decisionNews(n); news != "" {
		return strings.TrimSpace(news + "\n" + reasonOf(n.Event))
	}
	return ""
}

// decisionNews words the events that come with a reason.
func decisionNews(n notify.Notice) string {
	switch e := n.Event; e.Kind {
	case journal.Submit:
		if e.Player == "" {
			return "The director has filed a record of this game."
		}
		return either(n, e.Player, "Your", e.Player+"'s") + " record of this game is filed."
	case journal.Resolve:
		return "The director accepts " + e.Player + "'s account."
	case journal.Reopen:
		return "The director has withdrawn the ruling on this game."
	case journal.Takeback:
		return "The director has taken moves back."
	case journal.Extend:
		return "The director has extended the time for this game."
	case journal.Unextend:
		return "The director has taken back the extension of this game."
	case journal.Pause:
		return "The director has stopped all clocks. You can still play."
	}
	return ""
}

func moveNews(n notify.Notice) string {
	e := n.Event
	if e.By == journal.Desk { // after a correction
		return either(n, e.Player, "You had no legal move, so we passed for you.", e.Player+" had no legal move, and passes.")
	}
	news := fmt.Sprintf("%s played %s.", either(n, e.Player, "You", e.Player), e.Moves[0])
	if e.By == journal.Director {
		news += " The director entered the move."
	}
	news += layoutNote(n.Game, e)
	if passes := len(e.Moves) - 1; passes > 0 && n.Game.Board.Position().Army() != referee.NoArmy {
		news += " Then " + text.Count(passes, "army") + " had no legal move, and passed."
	} else if passes > 0 {
		opponent := n.Game.Opponent(e.Player)
		news += either(n, opponent, " You then had no legal move, so we passed for you.", " "+opponent+" then had no legal move, and passes.")
	}
	return news
}

func disputeNews(n notify.Notice) string {
	e := n.Event
	if c := n.Game.Claim(e.Claim); c != nil && c.Kind == play.Doubt {
		return either(n, e.Player, "Your message does not confirm the record, so we hold it, and have shown your message to the director.",
			e.Player+" has answered without confirming your record.")
	}
	if n.To.Handle != e.Player {
		return "There is a dispute: " + fullStop(e.Detail)
	}
	if c := n.Game.Claim(e.Claim); c != nil && c.HasRecord() {
		return "Your record is not filed: " + c.Detail + ". It has gone to the director."
	}
	return "Your dispute has gone to the director."
}

// playersWord is what a player did, by the reason of the result that came of it.
var playersWord = map[referee.Reason]string{
	referee.ByResignation: " resigned.",
	referee.ByAgreement:   " accepted the offer of a draw.",
	referee.ByRepetition:  " claimed a draw by repetition.",
}

func resultNews(n notify.Notice) string {
	switch e, g, r := n.Event, n.Game, n.Event.Ruling; {
	case r == nil:
		return ""
	case r.Authority == tournament.ByPlayers && e.By.Role == journal.PlayerRole:
		return either(n, e.By.Handle, "You", e.By.Handle) + playersWord[r.Outcome.Reason]
	case r.Authority == tournament.ByReport:
		return "The director has entered the result of this game."
	case r.Authority == tournament.ByDirector && r.Outcome.Reason == referee.ByRuling:
		return "The director has ruled on this game.\nReason: " + fullStop(r.Note)
	case r.Authority == tournament.ByDirector:
		return "The director has ruled: " + r.Outcome.Describe(g.Black, g.White) + ".\nReason: " + fullStop(r.Note)
	default:
		return "This game is over, because " + fullStop(r.Note)
	}
}

// introduce tells a player that a game of theirs has started. If they have no address, their
// opponent would wait in vain, so the director is told.
func (b *batch) introduce(g *play.Game, to roster.Player) error {
	opponent, err := b.club.Player(b.ctx, g.Opponent(to.Handle))
	if err != nil {
		return err
	}
	if to.Email == "" && opponent.Email != "" {
		return b.reportUnreachable(g.Place.Tournament, to, fmt.Sprintf("Game %d has started, but %s has no address.", g.ID, to.Handle))
	}
	who := opponent.Handle
	if !strings.EqualFold(opponent.Name, who) {
		who += " (" + opponent.Name + ")"
	}
	side, _ := g.Side(opponent.Handle)
	who = text.Join(" and ", who, g.Partners[side])
	if g.Friendly() {
		b.tell(to, g.ID, fmt.Sprintf("Game %d, a friendly, has started (%s). You play %s.", g.ID, g.Terms, who), variationNote(g.Terms.Rules))
		return nil
	}
	where := strings.Trim(fmt.Sprintf("%s, round %d", g.Place.Section, g.Place.Round), ", ")
	b.tell(to, g.ID, fmt.Sprintf("Game %d of %s has started (%s). You play %s.%s", g.ID, g.Place.Name, where, who, unusualRules(g.Terms.Rules)),
		describeClock(g.Terms.Clock), variationNote(g.Terms.Rules)).show(teamsNote(g, to.Handle))
	return nil
}

// unusualRules names the rules that are not the defaults.
func unusualRules(rules referee.Rules) (notes string) {
	usual := referee.DefaultRules()
	if rules.Simultaneous != usual.Simultaneous {
		notes += " A move that connects both sides is a draw."
	}
	if rules.Blocked != usual.Blocked {
		notes += " Having no legal move is a " + string(rules.Blocked) + "."
	}
	return notes
}
