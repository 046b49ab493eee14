package director

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

// CodeComplete marks the refusal to pair an event that has nothing left to play.
const CodeComplete = "complete"

// PairRequest says how to pair. The zero value is the usual way.
type PairRequest struct {
	Tournament string
	Section    string // empty is all of the stage's
	DryRun     bool
	// UnfinishedAsDraws pairs a Swiss round although games are open, counting them as draws for now.
	UnfinishedAsDraws bool
	// CheckedIn withdraws those who have not checked in, before round 1 is paired.
	CheckedIn bool
	// Games and Bye fix part of a Swiss round by hand. The rest is paired around them.
	Games    []pairing.Pair
	Bye      string
	Progress func(done, total int)
}

func (r *PairRequest) byHand() bool { return len(r.Games) > 0 || r.Bye != "" }

// Pairing is what was paired in one section: a Swiss round, or a round robin's whole schedule.
type Pairing struct {
	Section     *tournament.Section
	Rounds      []pairing.Round
	Games       []tournament.Game
	Explanation []pairing.Note // of a Swiss round
	Warnings    []string
}

// Pair pairs the next Swiss round or a round robin's schedule, first opening the next stage if
// the last is complete.
func (d *Director) Pair(ctx context.Context, r PairRequest) (paired []Pairing, err error) {
	err = d.rehearse(ctx, r.DryRun, func(d *Director) error {
		return d.change(ctx, r.Tournament, func(w *work, t *tournament.Tournament) error {
			paired, err = w.pair(ctx, t, r)
			return err
		})
	})
	return paired, err
}

func (w *work) pair(ctx context.Context, t *tournament.Tournament, r PairRequest) ([]Pairing, error) {
	due, warnings, err := w.sectionsDue(t, r)
	if err != nil {
		return nil, err
	}
	var paired []Pairing
	for i := range due {
		p := Pairing{Section: &due[i], Warnings: warnings}
		warnings = nil
		if p.Section.Format.System == tournament.Swiss {
			err = w.pairSwiss(ctx, t, &p, r)
		} else {
			err = w.pairRoundRobin(t, &p, r)
		}
		if err != nil {
			return nil, err
		}
		if err := w.log(journal.Event{Kind: journal.Pair, Tournament: t.ID}, "%s", p.Summary()); err != nil {
			return nil, err
		}
		paired = append(paired, p)
	}
	return paired, nil
}

// sectionsDue returns the sections with a round to pair, opening a stage if none has.
func (w *work) sectionsDue(t *tournament.Tournament, r PairRequest) (due []tournament.Section, warnings []string, err error) {
	if due = RoundsDue(t, w.at); len(due) == 0 {
		if due, warnings, err = w.nextStage(t, r); err != nil {
			return nil, nil, err
		}
	}
	if err := checkEnd(&t.Settings, due[0].Stage, w.at); err != nil {
		return nil, nil, err
	}
	if r.Section != "" || r.byHand() {
		s, err := FindSection(due, r.Section)
		if err != nil {
			return nil, nil, err
		}
		due = []tournament.Section{*s}
	}
	if r.UnfinishedAsDraws {
		return due, warnings, nil
	}
	return due, warnings, refuseOpenGames(due, remedy.EnterResultsOrPair)
}

// nextStage opens a stage, once the one before has all its results or the field has checked in.
func (w *work) nextStage(t *tournament.Tournament, r PairRequest) (due []tournament.Section, warnings []string, err error) {
	if err := refuseOpenGames(t.Current(), remedy.EnterResults); err != nil {
		return nil, nil, err
	}
	if r.Section != "" {
		return nil, nil, problem.New("a stage's first round is paired for all its sections at once").WithRemedy(remedy.Remedy{Do: remedy.OmitSection})
	}
	if t.Stage() == 0 {
		if warnings, err = w.closeCheckIn(t, r.CheckedIn); err != nil {
			return nil, nil, err
		}
	}
	due, lots, err := w.openStage(t)
	return due, append(warnings, lots...), err
}

func refuseOpenGames(sections []tournament.Section, do remedy.Action) error {
	var open []tournament.Game
	for i := range sections {
		open = append(open, sections[i].Open()...)
	}
	if len(open) == 0 {
		return nil
	}
	return problem.New("results are outstanding in %s:\n%s", text.Count(len(open), "game"), listGames(open)).WithRemedy(remedy.Remedy{Do: do})
}

func (w *work) pairRoundRobin(t *tournament.Tournament, p *Pairing, r PairRequest) error {
	if r.byHand() {
		return problem.New("a round robin follows the Berger tables, so nothing in it is set by hand")
	}
	p.Rounds = pairing.RoundRobin(p.Section)
	for _, round := range p.Rounds {
		p.Games = append(p.Games, w.newGames(round, 1)...)
	}
	section, err := w.Section(t.ID, p.Section)
	if err != nil {
		return err
	}
	p.Section.Paired = len(p.Rounds)
	return section.AddGames(p.Games)
}

// newGames makes so many games of each pair, with the colours alternating.
func (w *work) newGames(round pairing.Round, each int) []tournament.Game {
	var games []tournament.Game
	for _, pair := range round.Pairs {
		for range each {
			games = append(games, tournament.Game{Round: round.Number, Board: len(games) + 1, Black: pair.Black, White: pair.White, Paired: w.at})
			pair.Black, pair.White = pair.White, pair.Black
		}
	}
	return games
}

func (w *work) pairSwiss(ctx context.Context, t *tournament.Tournament, p *Pairing, r PairRequest) error {
	s := p.Section
	byHand, err := w.setByHand(t, p, r)
	if err != nil {
		return err
	}
	round, err := pairing.Swiss(ctx, w.withRound(*s, byHand), pairing.Options{Progress: r.Progress})
	if errors.Is(err, pairing.ErrNoPairing) {
		return problem.Wrap(err).WithRemedy(remedy.Remedy{Do: remedy.FinishOrPairByHand})
	}
	if err != nil {
		return err
	}
	if len(round.Pairs) == 0 {
		return problem.New("%s", inSection(s, fmt.Sprintf("round %d would have no games, as fewer than two players are free to play", round.Number))).
			WithHint("cancel a bye, or enter more players")
	}
	p.Rounds, p.Games = []pairing.Round{round}, w.newGames(round, s.Format.Games)
	section, err := w.Section(t.ID, s)
	if err != nil {
		return err
	}
	if err := errors.Join(section.AddRound(round.Number), section.AddGames(p.Games)); err != nil {
		return err
	}
	*s = *w.withRound(*s, round)
	s.Paired = round.Number
	if round.Bye != "" {
		bye := tournament.Bye{Round: round.Number, Player: round.Bye, Kind: tournament.PairingBye}
		if err := w.SaveBye(t.ID, s.Stage, bye, false); err != nil {
			return err
		}
	}
	if p.Explanation, err = explainRound(ctx, s, round.Number, byHand); err != nil {
		return err
	}
	return section.SaveExplanation(round.Number, p.Explanation)
}

// withRound returns a section with the games and bye of a Swiss round added.
func (w *work) withRound(s tournament.Section, round pairing.Round) *tournament.Section {
	s.Games = slices.Concat(s.Games, w.newGames(round, s.Format.Games))
	if round.Bye != "" {
		s.Byes = append(slices.Clip(s.Byes), tournament.Bye{Round: round.Number, Player: round.Bye, Kind: tournament.PairingBye})
	}
	return &s
}

// Summary says in a line what was paired.
func (p *Pairing) Summary() string {
	games := text.Count(len(p.Games), "game")
	summary := fmt.Sprintf("%s paired: %s", text.Count(len(p.Rounds), "round"), games)
	if round := p.Rounds[0]; p.Section.Format.System == tournament.Swiss {
		summary = fmt.Sprintf("Round %d paired: %s", round.Number, games)
		if round.Bye != "" {
			summary += ", bye for " + round.Bye
		}
	}
	return inSection(p.Section, summary)
}
