package desk

import (
	"cmp"
	"fmt"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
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
		return b.alert("", "An entry needs your approval: "+t.Name, letter.Paragraph(fmt.Sprintf("%s <%s> asks to enter %s.", p.Name, p.Email, t.Name)),
			letter.Commands{"loatour entrant approve " + p.Handle + " -t " + t.ID, "loatour entrant withdraw " + p.Handle + " -t " + t.ID})
	case journal.StageOpened:
		return b.alertStageOpened(n)
	case journal.GamesLeft:
		return b.alertGamesLeft(n)
	case journal.RoundsLeft:
		return b.alert(e.Topic, "The end date has passed: "+t.Name,
			letter.Paragraph(t.Name+" has reached its end date with rounds still to play. Move the date, or close the tournament:"),
			letter.Commands{"loatour settings FILE.yaml -t " + t.ID, "loatour tournament finish -t " + t.ID})
	case journal.CannotPair:
		return b.alert(e.Topic, "Nothing can be paired: "+t.Name, letter.Paragraph("The schedule calls for pairings in "+t.Name+", but:"), letter.Paragraph(e.Reason),
			letter.Paragraph("This says what you can do:"), letter.Commands{"loatour pair --dry-run -t " + t.ID})
	case journal.Invited:
		return b.alertEntriesOpen(t)
	case journal.FinishedEarly:
		return b.alert("", "Finished early: "+t.Name,
			letter.Paragraph(text.Capitalised(e.Reason)+" of "+t.Name+", so it is finished, and the players have the final report."))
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
	return b.alert("", subject, letter.Paragraph(origin), letter.Note{From: who, Words: e.Message})
}

func (b *batch) alertGamesLeft(n notify.Notice) error {
	t := n.Tournament
	open, err := b.club.OpenGames(b.ctx, t.ID)
	if err != nil {
		return err
	}
	left := letter.Games{Title: "These games of " + t.Name + " are unfinished, and their clocks are stopped:"}
	for _, g := range open {
		if g.PastEnd(b.now) && g.Pending() == nil {
			left.Rows = append(left.Rows, b.gameRow(g, "", text.Count(len(g.Moves), "ply")))
		}
	}
	if len(left.Rows) == 0 {
		return nil
	}
	return b.alert(n.Event.Topic, "The end date has passed: "+t.Name, left, letter.Paragraph("Rule on each, or give them more time:"),
		letter.Commands{"loatour result GAME black|white|draw|none --reason TEXT", "loatour extend --all --days N -t " + t.ID})
}

func (b *batch) alertDispute(e journal.Event, g *play.Game) error {
	return b.alert("", "Dispute in "+lowerFirst(gameSubject(g, g.Black, g.White)),
		letter.Paragraph(fmt.Sprintf("In game %d, %s.", g.ID, e.Detail)), letter.Note{From: e.Player, Words: e.Message},
		recordOf(g, g.Claim(e.Claim)), recordOf(g, g.Pending()),
		letter.Paragraph("On file ("+g.Result()+"):"), letter.Board{Game: g.Board, Black: g.Black, White: g.White}, b.gameLinks(g, ""), movesSoFar(g),
		letter.Paragraph("Decide for one player, or rule as you see fit:"),
		letter.Commands{
			fmt.Sprintf("loatour resolve %d --accept %s --reason TEXT", g.ID, g.Black),
			fmt.Sprintf("loatour resolve %d --accept %s --reason TEXT", g.ID, g.White),
			fmt.Sprintf("loatour result %d black|white|draw|none --reason TEXT", g.ID),
		})
}

// recordOf writes out the record that came with a claim, if there is a claim and one did.
func recordOf(g *play.Game, c *play.Claim) letter.Block {
	if c == nil || !c.HasRecord() {
		return letter.Paragraph("")
	}
	return letter.Moves{Title: fmt.Sprintf("%s's record (%s)", c.Player, g.Describe(c.Verdict)), Start: g.Board.PositionAt(0), Moves: c.Moves}
}
