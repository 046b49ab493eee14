package match

import (
	"cmp"
	"context"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/uci"
	"github.com/loatour/loatour/referee"
)

// Builtin enters this program's own engine, at full strength.
func Builtin(options engine.Options) Entrant {
	return func(context.Context, referee.Rules) (Player, error) { return builtin{engine.New(options)}, nil }
}

type builtin struct{ *engine.Engine }

func (b builtin) Move(ctx context.Context, g *referee.Game, clock Clock) (referee.Move, error) {
	found, err := b.Search(ctx, g, clock.limits(g))
	return found.Move, err
}

func (builtin) Close() {}

func (c Clock) limits(g *referee.Game) engine.Limits {
	return engine.Limits{Clock: engine.Clock{Left: max(c.Left[g.Position().Turn()], 1), Increment: c.Increment}}
}

// Level enters this program's own engine at one of its levels.
func Level(level engine.Level, seed uint64, options engine.Options) Entrant {
	return func(context.Context, referee.Rules) (Player, error) {
		return restrained{builtin{engine.New(options)}, level, seed}, nil
	}
}

type restrained struct {
	builtin
	level engine.Level
	seed  uint64
}

func (r restrained) Move(ctx context.Context, g *referee.Game, clock Clock) (referee.Move, error) {
	return r.PlayWithin(ctx, g, r.level, r.seed, clock.limits(g))
}

// Command is a program that speaks UCI. Each game gets a process of its own.
type Command struct {
	Words   []string
	Dir     string
	Options []uci.Option
	Limits  string // of each move, as in "movetime 50"; if empty, the program is told the clock
}

// Start is an [Entrant].
func (c Command) Start(ctx context.Context, rules referee.Rules) (Player, error) {
	p, err := uci.Start(ctx, c.Words, c.Dir, append(uci.RuleOptions(rules), c.Options...))
	return program{p, c.Limits}, err
}

type program struct {
	*uci.Program
	limits string
}

func (p program) Move(ctx context.Context, g *referee.Game, clock Clock) (referee.Move, error) {
	return p.Program.Move(ctx, g, cmp.Or(p.limits, uci.OnClock(clock.Left, clock.Increment)))
}
