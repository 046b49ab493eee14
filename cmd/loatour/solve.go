package main

import (
	"context"
	"encoding/json"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/engine/solver"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

// solveOptions are the flags of solve.
type solveOptions struct {
	rules                referee.Rules
	fen                  string
	time                 time.Duration
	nodes, memory        int
	shortest             bool
	proofFile, checkFile string
}

func (a *app) solveCommand() *cobra.Command {
	var o solveOptions
	cmd := &cobra.Command{
		Use:   "solve GAME | --position FEN | --check FILE",
		Short: "Prove who wins a position",
		Long: `Prove who wins a position, or the last position of one of the club's games.

The result is a win for either side, a draw if neither can force one, or unknown: nothing is
stated that has not been proved. A search bounded by --nodes gives the same answer every time.`,
		Example: `  loatour solve --position "8/8/3L2L1/2Ll1L2/3ll1Ll/2LL2Ll/1l6/8 w - - 0 1"
  loatour solve 17 --time 1m --proof proof.json
  loatour solve --check proof.json`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return a.solve(cmd, args, o) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.fen, "position", "", "solve this `FEN`")
	flags.DurationVar(&o.time, "time", 5*time.Second, "give up after this `TIME`, unless --nodes is given")
	positiveVar(cmd, &o.nodes, "nodes", "give up after looking at N positions")
	flags.IntVar(&o.memory, "memory", solver.DefaultMemoryMiB, "remember positions in at most `N` MiB")
	flags.BoolVar(&o.shortest, "shortest", false, "spend all that is left on finding the shortest win")
	flags.StringVar(&o.proofFile, "proof", "", "save the proof in `FILE`")
	flags.StringVar(&o.checkFile, "check", "", "check the proof saved in `FILE`, with the referee alone")
	cmd.MarkFlagsMutuallyExclusive("check", "position")
	cmd.MarkFlagsMutuallyExclusive("check", "proof")
	addRuleFlags(cmd, &o.rules)
	return cmd
}

func (a *app) solve(cmd *cobra.Command, args []string, o solveOptions) error {
	const mostMiB = 1 << 16
	given := cmd.Flags().Changed
	switch {
	case (len(args) == 1) == (given("position") || given("check")):
		return usagef("give one of a game's number, --position FEN and --check FILE")
	case o.time <= 0:
		return usagef("--time must be more than nothing, such as 30s or 2m")
	case o.memory < 1 || o.memory > mostMiB:
		return usagef("--memory must be from 1 to %d MiB, not %d", mostMiB, o.memory)
	case given("check"):
		return a.checkProof(o.checkFile)
	case given("nodes") && !given("time"):
		o.time = 0
	}
	game, err := a.gameToSolve(cmd.Context(), args, o)
	if err != nil {
		return err
	}
	return a.solveGame(cmd.Context(), game, o)
}

func (a *app) gameToSolve(ctx context.Context, args []string, o solveOptions) (*referee.Game, error) {
	if len(args) == 0 {
		return gameAtPosition(o.rules, o.fen)
	}
	g, err := a.storedGame(ctx, args[0])
	if err != nil {
		return nil, err
	}
	return g.Board, nil
}

func (a *app) solveGame(ctx context.Context, game *referee.Game, o solveOptions) error {
	report, finish := a.solvingMeter()
	limits := solver.Limits{Nodes: int64(o.nodes), Time: o.time, Shortest: o.shortest, Proof: o.proofFile != "", Progress: report}
	solution := solver.New(game.Rules(), o.memory).Solve(ctx, game, limits)
	finish()
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := a.saveProof(solution, o.proofFile); err != nil {
		return err
	}
	if a.json {
		return printJSON(a, []solutionRow{newSolutionRow(game, solution)})
	}
	a.printSolution(game, solution)
	return nil
}

func (a *app) solvingMeter() (report func(nodes int64), finish func()) {
	show, finish := a.meter()
	return func(nodes int64) { show("Solving: %d million positions", nodes/1e6) }, finish
}

func (a *app) saveProof(solution solver.Solution, name string) error {
	if name == "" {
		return nil
	}
	if solution.Proof == nil {
		a.notef("note: there is no proof to save in %s", name)
		return nil
	}
	if err := solution.Proof.Check(); err != nil {
		return err
	}
	data, err := json.MarshalIndent(solution.Proof, "", " ")
	if err != nil {
		return err
	}
	return os.WriteFile(name, append(data, '\n'), 0o644)
}

func (a *app) printSolution(game *referee.Game, solution solver.Solution) {
	switch {
	case game.Verdict().Result != referee.Unfinished:
		a.printf("The game is over: %s.", game.Verdict().Summary())
		return
	case solution.Result == referee.Unfinished:
		a.printf("Unknown: nothing is proved. A greater --time or --nodes may settle it.")
	case solution.Result == referee.Draw:
		a.printf("Drawn: neither side can force a win.")
	default:
		length := "at most " + text.Count(len(solution.Line), "ply")
		if solution.Shortest {
			length = text.Count(len(solution.Line), "ply") + ", and no fewer"
		}
		a.printf("%s wins in %s.", winnerOf(solution.Result), length)
		a.printf("%s", wrap(study.Numbered(game.PositionAt(0), len(game.Moves()), study.Words(solution.Line))))
	}
	a.printf("Searched %s.", text.Count(int(solution.Nodes), "position"))
}

func winnerOf(win referee.Result) referee.Side {
	if win == referee.BlackWins {
		return referee.Black
	}
	return referee.White
}

type solutionRow struct {
	FEN      string         `json:"fen"`
	Result   referee.Result `json:"result"`
	Plies    *int           `json:"plies"`
	Shortest bool           `json:"shortest"`
	Line     []string       `json:"line"`
	Nodes    int64          `json:"nodes"`
}

func newSolutionRow(game *referee.Game, solution solver.Solution) solutionRow {
	row := solutionRow{
		FEN: game.Position().FEN(), Result: solution.Result, Shortest: solution.Shortest,
		Line: study.Words(solution.Line), Nodes: solution.Nodes,
	}
	if len(row.Line) > 0 || game.Verdict().Result != referee.Unfinished {
		row.Plies = new(len(row.Line))
	}
	if row.Result == referee.Unfinished {
		row.Result = "unknown"
	}
	return row
}
