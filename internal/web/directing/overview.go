package directing

import (
	"errors"
	"slices"

	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
)

var overviewPage = page.NewKind(look, templates, "overview.html")

type overview struct {
	Concerns []concern // that wait for a decision
	Delays   []concern // that may be many, and so come last
	Notes    []director.Item
	Events   []concern // how far each has come
}

// concern is an item, with the name of its tournament if it has one.
type concern struct {
	director.Item
	Event string
}

// ToPair reports whether a tournament waits for its next pairing.
func (c concern) ToPair() bool { return c.Next.Do == remedy.Pair }

func (o office) overview(c *route.Call, d *director.Director) (page.Page, error) {
	headings, headingsErr := o.club.Headings(c.Context())
	status, statusErr := d.Status(c.Context(), "")
	attention, attentionErr := d.Attention(c.Context(), "")
	notes, notesErr := d.Notes(c.Context())
	if err := errors.Join(headingsErr, statusErr, attentionErr, notesErr); err != nil {
		return page.Page{}, err
	}
	names := map[string]string{}
	for _, t := range headings {
		names[t.ID] = t.Name
	}
	v := overview{Notes: notes}
	for _, item := range slices.Concat(attention, status) {
		switch named := (concern{item, names[item.Tournament]}); item.Kind {
		case "open": // the tournament's own page lists its games
		case "progress":
			v.Events = append(v.Events, named)
		case "late", "undeliverable":
			v.Delays = append(v.Delays, named)
		default:
			v.Concerns = append(v.Concerns, named)
		}
	}
	return page.Page{Kind: overviewPage, Title: "Director", View: v}, nil
}

func backToOverview(message string) page.Next { return page.Next{Path: "/director", Message: message} }

func (o office) approve(c *route.Call, d *director.Director, f *input.Fields) (page.Next, error) {
	did, err := d.Approve(c.Context(), eventOf(c), f.Text("player"), director.Placement{})
	return backToOverview(did), err
}

func (o office) decline(c *route.Call, d *director.Director, f *input.Fields) (page.Next, error) {
	did, err := d.Decline(c.Context(), eventOf(c), f.Text("player"))
	return backToOverview(did), err
}

func (o office) resume(c *route.Call, d *director.Director, f *input.Fields) (page.Next, error) {
	_, err := d.Resume(c.Context(), f.Text("event"), "")
	return backToOverview("The clocks are running"), err
}

func (o office) dismiss(c *route.Call, d *director.Director, _ *input.Fields) (page.Next, error) {
	return backToOverview("The messages are dismissed"), d.DismissNotes(c.Context())
}
