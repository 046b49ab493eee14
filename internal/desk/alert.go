package desk

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/play"
)

// draftAlert words a notice for the director, with the commands that would settle it.
func (b *batch) draftAlert(n notify.Notice) error {
	switch e, t := n.Event, n.Tournament; e.Kind {
	case journal.Dispute:
		return b.alertDispute(e, n.Game)
	case journal.Note, journal.Unclear:
		return b.alertNote(e)
	case journal.Enter:
		p, err := b.club.Player(b.ctx, e.Player)
		if err != nil {
			return err
		}
		return b.alert("", "An entry needs your approval: "+t.Name, fmt.Sprintf("%s <%s> asks to enter %s.", p.Name, p.Email, t.Name),
			fmt.Sprintf("  loatour entrant approve %[1]s -t %[2]s\n  loatour entrant withdraw %[1]s -t %[2]s", p.Handle, t.ID))
	case journal.GamesLeft:
		return b.alertGamesLeft(n)
	case journal.RoundsLeft:
		return b.alert(e.Topic, "The end date has passed: "+t.Name,
			t.Name+" has reached its end date with rounds still to play. Move the date, or close the tournament:",
			fmt.Sprintf("  loatour settings FILE.yaml -t %[1]s\n  loatour tournament finish -t %[1]s", t.ID))
	case journal.CannotPair:
		return b.alert(e.Topic, "Nothing can be paired: "+t.Name, "The schedule calls for pairings in "+t.Name+", but:", e.Reason,
			"This says what you can do:", "  loatour pair --dry-run -t "+t.ID)
	case journal.Invited:
		return b.alertEntriesOpen(t)
	case journal.FinishedEarly:
		return b.alert("", "Finished early: "+t.Name,
			upperFirst(e.Reason)+" of "+t.Name+", so it is finished, and the players have the final report.")
	}
	return nil
}

func (b *batch) alertNote(e journal.Event) error {
	who := cmp.Or(e.Player, e.Address)
	subject, origin := "A message from "+who, "This message is for you."
	if e.Kind == journal.Unclear {
		subject, origin = "A message from "+who+" was not understood", "The desk found no command in this message."
	}
	if e.Game != 0 {
		subject += fmt.Sprintf(" (game %d)", e.Game)
	}
	if e.Address != "" {
		origin += " It came from " + e.Address + ", where you can answer it."
	}
	if e.By.Role != journal.PlayerRole {
		origin += " Nothing proves who sent it."
	}
	return b.alert("", subject, origin, quoted(who, e.Message))
}

func (b *batch) alertGamesLeft(n notify.Notice) error {
	t := n.Tournament
	open, err := b.club.OpenGames(b.ctx, t.ID)
	if err != nil {
		return err
	}
	var lines []string
	for _, g := range open {
		if g.PastEnd(b.now) && g.Pending() == nil {
			lines = append(lines, fmt.Sprintf("  game %d: %s - %s, %s", g.ID, g.Black, g.White, text.Count(len(g.Moves), "ply")))
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return b.alert(n.Event.Topic, "The end date has passed: "+t.Name,
		"These games of "+t.Name+" are unfinished, and their clocks are stopped:", strings.Join(lines, "\n"),
		"Rule on each, or give them more time:",
		"  loatour result GAME black|white|draw|none --reason TEXT\n  loatour extend --all --days N -t "+t.ID)
}

func (b *batch) alertDispute(e journal.Event, g *play.Game) error {
	return b.alert("", "Dispute in "+lowerFirst(gameSubject(g, g.Black, g.White)), fmt.Sprintf("In game %d, %s.", g.ID, e.Detail),
		quoted(e.Player, e.Message), recordOf(g, g.Claim(e.Claim)), recordOf(g, g.Pending()),
		"On file ("+g.Result()+"):", g.Board.Position().Picture(g.Black, g.White), movesSoFar(g.Board.PositionAt(0), g.Moves),
		"Decide for one player, or rule as you see fit:",
		fmt.Sprintf("  loatour resolve %[1]d --accept %[2]s --reason TEXT\n  loatour resolve %[1]d --accept %[3]s --reason TEXT\n"+
			"  loatour result %[1]d black|white|draw|none --reason TEXT", g.ID, g.Black, g.White))
}

// recordOf writes out the record that came with a claim, if there is a claim and one did.
func recordOf(g *play.Game, c *play.Claim) string {
	if c == nil || !c.HasRecord() {
		return ""
	}
	return fmt.Sprintf("%s's record (%s):\n%s", c.Player, g.Describe(c.Verdict), moveList(g.Board.PositionAt(0), c.Moves))
}
