package desk

import (
	"strings"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/report"
	"github.com/loatour/loatour/internal/roster"
)

// draftFinalReport sends a finished tournament's report to an entrant, a subscriber or the director.
func (b *batch) draftFinalReport(n notify.Notice) error {
	const subject = "The final report"
	t := n.Tournament
	final, err := b.finalReport(t.ID)
	if err != nil {
		return err
	}
	switch {
	case n.Subscription != "":
		b.newsletter(n, subject).add(t.Name + " is finished.").show(final...)
	case n.ForDirector():
		d, err := b.draftOnce("", roster.Player{Email: b.Director}, post.Alert, 0)
		if d != nil {
			d.about(t, subject).add(t.Name + " is finished, and this report has gone to its players.").show(final...)
		}
		return err
	default:
		b.inform(n.To, t, subject, t.Name+" is finished. Thank you for playing.").show(final...)
	}
	return nil
}

// finalReport composes a tournament's report once for all who get it.
func (b *batch) finalReport(tournamentID string) ([]letter.Block, error) {
	if blocks, ok := b.reports[tournamentID]; ok {
		return blocks, nil
	}
	t, err := b.club.PublicTournament(b.ctx, tournamentID)
	if err != nil {
		return nil, err
	}
	var blocks reportBlocks
	if report.Compose(&blocks, t, b.publicURL()) != nil {
		blocks = nil // a table that cannot be made must not hold up the mail; the director's status says why
	}
	b.reports[tournamentID] = blocks
	return blocks, nil
}

// reportBlocks is the layout of a report in a letter.
type reportBlocks []letter.Block

func (r *reportBlocks) Title(s string)       { *r = append(*r, letter.Headline(s)) }
func (r *reportBlocks) Heading(s string)     { *r = append(*r, letter.Heading(s)) }
func (r *reportBlocks) Paragraph(s string)   { *r = append(*r, letter.Paragraph(s)) }
func (r *reportBlocks) Table(t *table.Table) { *r = append(*r, letter.Table{Table: *t}) }

func (r *reportBlocks) Link(words, url string) {
	if url == "" {
		r.Paragraph(words)
		return
	}
	*r = append(*r, letter.Link{Words: strings.TrimRight(words, ".:"), URL: url})
}
