package desk

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

// gameNews words a line of the log for a game's players. It is empty for what a player did by
// mail, which was told at the time.
func gameNews(e director.Event, g *director.LiveGame) string {
	var news string
	switch e.Action {
	case director.ActionResult:
		return rulingNews(e, g)
	case director.ActionReplace:
		return "The director has replaced the record of this game. The log says:\n" + fullStop(e.Detail)
	case director.ActionSubmit:
		if e.Player == "" {
			return "The director has filed a record of this game."
		}
		news = e.Player + "'s record of this game is filed."
	case director.ActionResolve:
		news = "The director accepts " + e.Player + "'s account."
	case director.ActionReopen:
		news = "The director has withdrawn the ruling on this game."
	case director.ActionTakeback:
		news = "The director has taken moves back."
	case director.ActionExtend, director.ActionUnextend:
		if !g.Started() && g.Pending() == nil {
			return ""
		}
		news = "The director has extended the time for this game."
		if e.Action == director.ActionUnextend {
			news = "The director has taken back the extension of this game."
		}
	default:
		return ""
	}
	return strings.TrimSpace(news + "\n" + reasonOf(e))
}

// rulingNews tells of the last ruling that an event's author made at its time.
func rulingNews(e director.Event, g *director.LiveGame) string {
	for _, r := range slices.Backward(g.Rulings) {
		switch {
		case r.Author != e.Author || !r.At.Equal(e.At):
		case r.Authority == tournament.ByDirector:
			return "The director has ruled: " + r.Outcome.Describe(g.Black, g.White) + ".\nReason: " + fullStop(r.Note)
		case r.Authority != tournament.ByPlayers:
			return "This game is over, because " + fullStop(r.Note)
		case g.Has(r.Author):
			return ""
		}
	}
	return ""
}
