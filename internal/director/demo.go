package director

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/loatour/loatour"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// example is one of the embedded events.
type example struct {
	id, dir string
	start   time.Time
}

var examples = []example{
	{"spring", "examples/round-robin", time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)},
	{"autumn", "examples/swiss", time.Date(2026, time.September, 7, 9, 0, 0, 0, time.UTC)},
}

// PlayExamples runs the example season through the use cases, unless the database has it
// already, and returns its tournaments. It refuses a database that holds anything else.
func (d *Director) PlayExamples(ctx context.Context) (season []*tournament.Tournament, err error) {
	err = d.club.Atomically(ctx, func(c *club.Club) error {
		headings, err := c.Headings(ctx)
		if err != nil {
			return err
		}
		played := slices.EqualFunc(headings, examples, func(h tournament.Tournament, e example) bool { return h.ID == e.id && h.Created.Equal(e.start) })
		if !played && len(headings) > 0 {
			return problem.New("the folder has a database with other tournaments in it").WithHint("give the demo a folder of its own")
		}
		members, err := c.Players(ctx)
		if err != nil {
			return err
		}
		if !played && len(members) > 0 {
			return problem.New("the folder has a database with a club's members in it").WithHint("give the demo a folder of its own")
		}
		for _, e := range examples[len(headings):] {
			if err := playExample(ctx, c, e); err != nil {
				return err
			}
		}
		season, err = c.Archive(ctx)
		return err
	})
	return season, err
}

func playExample(ctx context.Context, c *club.Club, e example) error {
	settings := e.dir + "/event.yaml"
	data, err := loatour.Examples.ReadFile(settings)
	if err != nil {
		return err
	}
	event, err := intake.Settings(settings, data)
	if err != nil {
		return err
	}
	d := New(c.At(e.start))
	if _, err := d.Init(ctx, settings, event); err != nil {
		return err
	}
	for round := 1; ; round++ {
		name := fmt.Sprintf("%s/games/round-%d.pgn", e.dir, round)
		data, err := loatour.Examples.ReadFile(name)
		if errors.Is(err, fs.ErrNotExist) {
			_, err := d.Finish(ctx, e.id, false)
			return err
		}
		if round == 1 || event.Settings.System == tournament.Swiss {
			if _, err := d.Pair(ctx, PairRequest{Tournament: e.id}); err != nil {
				return err
			}
		}
		d = New(c.At(e.start.AddDate(0, 0, 14*round)))
		for _, rec := range record.Read(name, data) {
			if _, err := d.Submit(ctx, Submission{Record: &rec, Tournament: e.id}); err != nil {
				return err
			}
		}
	}
}
