package publish

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/loatour/loatour/internal/base/background"
	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/site"
)

// Job says where and how to publish.
type Job struct {
	Dir      string
	Config   intake.ClubConfig
	Full     bool                  // make every file again, trusting nothing that was kept
	Progress func(done, total int) // counts files; may be nil
}

// Publish brings the site in a folder up to date.
func (p *Publisher) Publish(ctx context.Context, job Job) (report site.Report, err error) {
	opts, err := OptionsOf(job.Config)
	if err != nil {
		return report, err
	}
	// The folder is taken before the club is read, so that of two publishes at once, the one that
	// writes last has the later facts.
	folder, err := site.Open(ctx, job.Dir)
	if err != nil {
		return report, err
	}
	defer folder.Close()
	if job.Full {
		if err := folder.Forget(); err != nil {
			return report, err
		}
	}
	var keeping errgroup.Group
	update := func(v *view) (err error) {
		if job.Full {
			v.snapshot = nil
		}
		report, err = folder.Update(ctx, func() (site.Content, error) { return v.content(folder, opts, &keeping) }, job.Progress)
		return err
	}
	err = background.Do(func() error { return p.read(ctx, update) })
	return report, cmp.Or(err, keeping.Wait())
}

const keptName = "outline"

// kept is a snapshot as a folder keeps it for the next process.
type kept struct {
	Program  stamp.Stamp
	Snapshot snapshot
}

// content catches up, and begins to keep the new snapshot in the folder while the pages are written.
func (v *view) content(folder *site.Folder, opts Options, keeping *errgroup.Group) (site.Content, error) {
	program := v.publisher.program
	var last kept
	if v.snapshot == nil && folder.Recall(keptName, &last) && last.Program == program {
		v.snapshot = &last.Snapshot
	}
	if err := v.catchUp(); err != nil {
		return site.Content{}, err
	}
	if last.Program != program || last.Snapshot.Log != v.Log {
		keeping.Go(func() error { return folder.Remember(keptName, kept{program, *v.snapshot}) })
	}
	s, err := v.site(opts)
	if err != nil {
		return site.Content{}, err
	}
	return site.Content{Edition: program.With(s.Edition()), Bundles: s.Bundles()}, nil
}
