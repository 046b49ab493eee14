package desk

import (
	"strings"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/report"
)

// draftFinalReport sends a finished tournament's report to an entrant, a subscriber or the director.
func (b *batch) draftFinalReport(n notify.Notice) error {
	t := n.Tournament
	r, err := b.resultsOf(t.ID)
	if err == nil && r.report == nil {
		r.report, err = b.finalReport(t.ID)
	}
	switch {
	case err != nil:
		return err
	case n.Subscription != "":
		b.newsletter(n, "The final report").add(t.Name + " is finished.").show(r.report)
	case n.ForDirector():
		return b.alert("", "Finished: "+t.Name, letter.Paragraph(t.Name+" is finished, and this report has gone to its players."), r.report)
	default:
		d := b.inform(n.To, t, "Final standings", t.Name+" is finished. Thank you for playing.")
		if last, played := r.latest(n.To.Handle, r.Stage()); played {
			d.show(letter.Headline("You finished " + last.placing(n.To.Handle) + "."))
		}
		d.show(r.report)
	}
	return nil
}

func (b *batch) finalReport(tournamentID string) (letter.Block, error) {
	t, err := b.club.PublicTournament(b.ctx, tournamentID)
	if err != nil {
		return nil, err
	}
	var blocks reportBlocks
	if report.Compose(&blocks, t, b.publicURL()) != nil {
		blocks = nil // a table that cannot be made must not hold up the mail; the director's status says why
	}
	return letter.Shared(shortened(blocks)...), nil
}

// reportBlocks is the layout of a report in a letter.
type reportBlocks []letter.Block

func (r *reportBlocks) Title(s string)       { *r = append(*r, letter.Heading(s)) }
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
