package pairing

import (
	"cmp"
	"context"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Options adjust how [Swiss] runs, never what it decides.
type Options struct {
	// Progress, if set, is told how many of the players are dealt with, as each score group ends.
	Progress func(done, total int)
}

// Swiss pairs a section's next round by FIDE's Dutch system.
//
// It pairs the active players who have neither a game nor a bye in that round yet, and returns the
// whole round: games and a pairing bye that were set by hand are included. Unfinished games of
// earlier rounds count as draws. With two games per pairing, each Pair stands for both games, and
// has the colours of the first game.
//
// If the rules allow no pairing, the error matches [ErrNoPairing] and says why. If ctx ends first,
// the error is ctx's.
func Swiss(ctx context.Context, s *tournament.Section, opts Options) (Round, error) {
	if s.Paired >= s.Rounds() {
		return Round{}, problem.New("there is no round %d to pair: round %d is the last", s.Paired+1, s.Rounds())
	}
	f, waiting := nextField(s)
	if err := f.checkWaiting(waiting); err != nil {
		return Round{}, err
	}
	pool, err := newPool(f, waiting)
	if err != nil {
		return Round{}, err
	}
	for b := range pool.brackets(ctx, bracketOnly) {
		b.commit()
		if opts.Progress != nil {
			opts.Progress(b.next, len(waiting))
		}
	}
	if err := ctx.Err(); err != nil {
		return Round{}, err
	}
	return f.result(), nil
}

// nextField returns the field before a section's next round, and those who are yet to be paired.
func nextField(s *tournament.Section) (*field, []*player) {
	f := newField(s, s.Paired+1)
	return f, f.rank(func(p *player) bool { return p.active && !p.now.settled() })
}

// rank picks the players to be paired, and returns them in the order of article 1.2.
func (f *field) rank(picked func(*player) bool) []*player {
	players := those(f.players, picked)
	slices.SortFunc(players, byRank)
	for i, p := range players {
		p.rank = i
	}
	f.number()
	return players
}

func those(players []*player, test func(*player) bool) []*player {
	return slices.DeleteFunc(slices.Clone(players), func(p *player) bool { return !test(p) })
}

func (p *player) hasPairingBye() bool { return p.now.bye == tournament.PairingBye }

// checkWaiting refuses a round that the number of players alone rules out.
func (f *field) checkWaiting(waiting []*player) error {
	switch byes := those(f.players, (*player).hasPairingBye); {
	case len(byes) > 1:
		return problem.New("round %d can have one pairing bye, but %s each have one", f.round, names(byes)).
			WithHint("pair them, or give them requested byes")
	case len(byes) == 1 && len(waiting)%2 == 1:
		return problem.New("%s has the pairing bye of round %d, which leaves an odd number of players (%d) to pair",
			byes[0].handle, f.round, len(waiting)).
			WithHint("take that bye back, or make it a requested bye")
	case len(waiting) == 0 && len(those(f.players, func(p *player) bool { return p.now.paired() })) == 0:
		return f.impossible("every player has left or has asked for a bye")
	}
	return nil
}

// commit settles the turns of a bracket's pairs. A player who floats down from the last bracket has
// the bye.
func (b *bracket) commit() {
	for _, p := range b.members {
		switch {
		case b.leads(p):
			b.meet(p, b.opponent(p))
		case b.opponent(p) == nil && b.next == len(b.ranked):
			p.now.bye = tournament.PairingBye
		}
	}
}

// meet settles a pair's turns.
func (f *field) meet(p, q *player) {
	side, _ := f.allocate(p, q)
	p.now, q.now = turn{opponent: q, side: side}, turn{opponent: p, side: side.Opponent()}
}

// result lists the settled turns.
func (f *field) result() Round {
	round := Round{Number: f.round}
	leaders := those(f.players, func(p *player) bool { return p.now.opponent != nil && byRank(p, p.now.opponent) < 0 })
	slices.SortFunc(leaders, byBoard)
	for _, p := range leaders {
		pair := Pair{Black: p.handle, White: p.now.opponent.handle}
		if p.now.side == referee.White {
			pair = pair.reversed()
		}
		round.Pairs = append(round.Pairs, pair)
	}
	if i := slices.IndexFunc(f.players, (*player).hasPairingBye); i >= 0 {
		round.Bye = f.players[i].handle
	}
	return round
}

// byBoard orders the higher players of two pairs by C.04.2, article 3.6.
func byBoard(p, q *player) int {
	return cmp.Or(
		cmp.Compare(q.score, p.score),
		cmp.Compare(q.now.opponent.score, p.now.opponent.score),
		cmp.Compare(p.seed, q.seed),
	)
}
