package director

import (
	"cmp"
	"context"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/slip"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Result is a game's result as the director gives it.
type Result struct {
	Word    string // a score, a side or the winner's handle
	Forfeit bool
	Reason  string // with one it is a ruling, and without one a report
}

// EnterResult decides a game by a report or a ruling.
func (d *Director) EnterResult(ctx context.Context, id int, r Result) (*play.Game, error) {
	return d.amend(ctx, id, r.Reason, func(g *play.Game, a play.Act) error {
		o, err := r.outcome(new(g.Summary()))
		switch {
		case err != nil:
			return err
		case r.Reason == "":
			return g.TakeResult(a, o)
		}
		return g.Rule(a, o, tournament.ByDirector)
	})
}

// Check refuses what is no result of any game.
func (r Result) Check() error {
	if o, isScore := slip.Score(r.Word); isScore && r.Forfeit && (o.Black == tournament.Draw || o.White == tournament.Draw) {
		return problem.New("a forfeit is won by black, white or none").WithCode(slip.CodeNoResult)
	}
	return nil
}

func (r Result) outcome(g *tournament.Game) (o tournament.Outcome, err error) {
	if err := r.Check(); err != nil {
		return o, err
	}
	// In a ruling "black" and "white" are always the sides, whatever the players are called.
	o, isScore := slip.Score(r.Word)
	if !isScore || r.Reason == "" {
		if o, err = slip.Outcome(r.Word, g); err != nil {
			return o, err
		}
	}
	switch {
	case r.Forfeit:
		o.Reason, o.Played = referee.ByForfeit, false
	case r.Reason != "" && o.Played:
		o.Reason = referee.ByRuling
	}
	return o, nil
}

// Tables returns those of a round of the current stage, or of one section. Round 0 is the one
// that is being played.
func (d *Director) Tables(ctx context.Context, tournamentID, sectionName string, round int) ([]slip.Table, error) {
	t, _, err := d.club.Sections(ctx, tournamentID)
	if err != nil {
		return nil, err
	}
	sections, round, err := FindRound(t, sectionName, round)
	return slip.Tables(sections, round), err
}

// FindRound returns the current stage's sections, or a named one, with a round that is paired in
// them. For round 0 it takes the one that is being played.
func FindRound(t *tournament.Tournament, sectionName string, round int) ([]tournament.Section, int, error) {
	sections := t.Current()
	if sectionName != "" {
		s, err := FindSection(t.Sections, sectionName)
		if err != nil {
			return nil, 0, err
		}
		sections = []tournament.Section{*s}
	}
	if round = cmp.Or(round, slip.CurrentRound(sections)); round == 0 {
		return nil, 0, problem.New("%s has no round paired", t.ID).WithRemedy(remedy.Remedy{Do: remedy.ListPairedGames})
	}
	if len(slip.Tables(sections, round)) == 0 {
		return nil, 0, problem.New("round %d of %s is not paired", round, t.ID).WithRemedy(remedy.Remedy{Do: remedy.ListPairedGames})
	}
	return sections, round, nil
}

// TakeResults stores all of some reports or none, and returns their games.
func (d *Director) TakeResults(ctx context.Context, reports []slip.Report, dryRun bool) (games []*play.Game, err error) {
	err = d.rehearse(ctx, dryRun, func(d *Director) error {
		return d.write(ctx, func(w *work) error {
			for _, r := range reports {
				g, err := w.amend(r.Game.ID, func(g *play.Game, a play.Act) error { return g.TakeResult(a, r.Outcome) })
				if err != nil {
					return err
				}
				games = append(games, g)
			}
			return nil
		})
	})
	return games, err
}

// PairedOn warns if a Swiss has paired a later round than a game's, whose result has now changed.
// It returns nil if it has not.
func (d *Director) PairedOn(ctx context.Context, g *play.Game) (warning *problem.Error, err error) {
	if g.Place.Round == 0 {
		return nil, nil
	}
	_, sections, err := d.club.Sections(ctx, g.Place.Tournament)
	for _, s := range sections {
		if s.Name == g.Place.Section && s.Format.System == tournament.Swiss && s.Paired > g.Place.Round {
			warning = problem.New("round %d was paired on the earlier result, and its pairings stand", g.Place.Round+1)
			if s.Paired == g.Place.Round+1 {
				warning.Remedy = remedy.Remedy{Do: remedy.PairRoundAgain, Round: s.Paired}
			}
		}
	}
	return warning, err
}
