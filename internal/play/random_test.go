package play_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

var clocks = []tournament.Clock{
	{},
	{DaysPerMove: 3, ConfirmDays: 2, ReminderDays: 1},
	{BankDays: 9, IncrementDays: 1, ConfirmDays: 2},
	{Minutes: 1, IncrementSeconds: 1},
}

// TestRandomActionsKeepTheInvariants has the players, a stranger and the director act at random.
func TestRandomActionsKeepTheInvariants(t *testing.T) {
	succeeded := map[string]int{}
	for seed := range uint64(200) {
		r := &randomPlay{table: newTable(t, clocks[seed%4]), Rand: rand.New(rand.NewPCG(seed, 0))}
		for step := range 150 {
			name, fault := r.step(succeeded)
			if fault == "" {
				fault = r.brokenInvariant()
			}
			if fault != "" {
				t.Fatalf("seed %d, step %d, after %s: %s", seed, step, name, fault)
			}
		}
	}
	for _, action := range randomActions {
		if succeeded[action.name] < 20 {
			t.Errorf("%s succeeded only %d times, which tests little", action.name, succeeded[action.name])
		}
	}
}

type randomPlay struct {
	*table
	*rand.Rand
}

var randomActions = []struct {
	name       string
	weight     int // of 30
	byDirector bool
	do         func(*randomPlay, play.Act) error
}{
	{"move", 30, false, func(r *randomPlay, a play.Act) error { return r.Move(a, r.line(1)[0]) }},
	{"plan", 8, false, func(r *randomPlay, a play.Act) error { return r.AddPlan(a, r.line(2+2*r.IntN(2))) }},
	{"foreseen move", 8, false, (*randomPlay).playForeseen},
	{"cancel plans", 4, false, func(r *randomPlay, a play.Act) error { return r.CancelPlans(a) }},
	{"draw", 4, false, func(r *randomPlay, a play.Act) error { return r.Draw(a) }},
	{"resign", 1, false, func(r *randomPlay, a play.Act) error { return r.Resign(a) }},
	{"report", 4, false, func(r *randomPlay, a play.Act) error { return r.Report(a, r.record(), nil) }},
	{"confirm", 10, false, func(r *randomPlay, a play.Act) error { return r.Confirm(a, r.LastClaim-r.IntN(4)/3) }},
	{"dispute", 1, false, func(r *randomPlay, a play.Act) error { return r.Dispute(a) }},
	{"resolve", 4, true, func(r *randomPlay, a play.Act) error { return r.Resolve(a) }},
	{"reopen", 6, true, func(r *randomPlay, a play.Act) error { return r.Reopen(a) }},
	{"takeback", 2, true, func(r *randomPlay, a play.Act) error { return r.TakeBack(a, r.IntN(len(r.Moves)+1)) }},
	{"extend", 1, true, func(r *randomPlay, a play.Act) error { return r.Extend(a, 1) }},
	{"rule", 1, true, func(r *randomPlay, a play.Act) error {
		return r.Rule(a, tournament.NewOutcome(referee.Draw, referee.ByRuling), tournament.ByDirector)
	}},
}

// step lets time pass, tries one action, and says what is wrong with the way that it went.
func (r *randomPlay) step(succeeded map[string]int) (name, fault string) {
	if fault := r.passTime(); fault != "" {
		return "time passed", fault
	}
	action := randomActions[r.IntN(len(randomActions))]
	for r.IntN(30) >= action.weight {
		action = randomActions[r.IntN(len(randomActions))]
	}
	a := r.as([]string{r.ToMove(), r.ToMove(), r.Opponent(r.ToMove()), r.Opponent(r.ToMove()), "stranger"}[r.IntN(5)])
	allowed := a.Player != "stranger"
	if action.byDirector {
		if allowed = r.IntN(5) > 0; allowed {
			a.By = journal.Director
		}
	}
	before, version, used := r.state(), r.Version, r.TimeUsed(referee.Black, r.now)
	r.Changes = nil
	err := action.do(r, a)
	switch {
	case err != nil && (!reflect.DeepEqual(r.state(), before) || len(r.Changes) > 0):
		return action.name, fmt.Sprintf("it was refused (%v), but changed the game", err)
	case err != nil:
		return action.name, ""
	case !allowed:
		return action.name, a.By.String() + " was let through"
	case !slices.ContainsFunc(r.Changes, func(c play.Change) bool { _, logged := c.(play.Logged); return logged }):
		return action.name, "nothing was logged"
	case r.Version < version:
		return action.name, "the version went back"
	case !r.Terms.Live() && r.TimeUsed(referee.Black, r.now) < used:
		return action.name, "used time came back"
	}
	succeeded[action.name]++
	return action.name, ""
}

// passTime checks that nothing falls due before the deadline that the game gave.
func (r *randomPlay) passTime() (fault string) {
	if r.IntN(2) == 0 {
		r.Show(play.OnTheWeb, r.Player(referee.Side(r.IntN(2))), r.now)
	}
	next, longest := r.NextDeadline(r.now), 2*play.Day
	if r.Terms.Live() {
		longest = 6 * time.Second
	}
	r.wait(time.Duration(r.Int64N(int64(longest))).Truncate(time.Millisecond))
	r.Changes = nil
	if r.Enforce(r.now); len(r.Changes) > 0 && (next.IsZero() || !r.now.After(next)) {
		return fmt.Sprintf("the game was decided at %v, but its next deadline was %v", r.now, next)
	}
	return ""
}

func (r *randomPlay) brokenInvariant() string {
	board, err := r.Terms.Rules.Replay(r.Moves)
	outcome, _ := tournament.Decide(r.OnBoard, r.Rulings)
	switch verdict := board.Verdict(); {
	case err != nil || board.Position() != r.Board.Position():
		return fmt.Sprintf("the board is not what the moves give (%v)", err)
	case r.OnBoard != tournament.NewOutcome(verdict.Result, verdict.Reason) || r.Outcome != outcome:
		return "the outcome is not what the board and the rulings give"
	case r.Open() != (r.Turn() != nil):
		return "somebody must be on move exactly while the game is open"
	case len(r.Turns) > 1:
		return "finished turns are left out of the accounts"
	case !r.Open() && (len(r.Plans) > 0 || !r.NextDeadline(r.now).IsZero()):
		return "a game that is over has plans or a deadline"
	case r.TimeLeft(referee.Black, r.now) < 0 || r.Accounts[0].Charged > r.Accounts[0].Used:
		return "a bank is in debt"
	}
	for _, p := range r.Plans {
		if _, err := r.Terms.Rules.Replay(slices.Concat(r.Moves, p.Moves)); err != nil {
			return fmt.Sprintf("a conditional line is illegal: %v", err)
		}
	}
	return ""
}

// snapshot is a copy of all that an action could change.
type snapshot struct {
	game  play.Game
	board []referee.Move
}

func (r *randomPlay) state() snapshot {
	g := *r.Game
	g.Board, g.Changes = nil, nil
	g.Rulings, g.Turns, g.Claims, g.Plans = slices.Clone(g.Rulings), slices.Clone(g.Turns), slices.Clone(g.Claims), slices.Clone(g.Plans)
	return snapshot{g, r.Board.Moves()}
}

// line returns so many random plies from the present position.
func (r *randomPlay) line(plies int) (line []referee.Move) {
	position := r.Board.Position()
	for range plies {
		moves := position.LegalMoves()
		line = append(line, moves[r.IntN(len(moves))])
		position, _ = position.After(line[len(line)-1])
	}
	return line
}

func (r *randomPlay) playForeseen(a play.Act) error {
	if len(r.Plans) == 0 {
		return r.Move(a, referee.Pass())
	}
	return r.Move(a, r.Plans[0].Moves[0])
}

// record returns a legal record that continues the game or parts from it, with a stated result.
func (r *randomPlay) record() record.Judgement {
	board, _ := r.Terms.Rules.Replay(slices.Concat(r.Moves[:max(len(r.Moves)-r.IntN(2), 0)], r.line(r.IntN(3))))
	j := record.Judgement{Start: board.PositionAt(0), Moves: board.Moves(), Verdict: board.Verdict(), InWords: r.IntN(2) == 0}
	if j.Verdict.Result == referee.Unfinished {
		j.Verdict.Result, j.Verdict.Reason = referee.WinFor(referee.Side(r.IntN(2))), referee.ByResignation
	}
	return j
}
