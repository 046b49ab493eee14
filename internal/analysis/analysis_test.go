package analysis_test

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

const (
	settings = "name: Open\nhide-live-games: true\nentrants: [{name: Alder}, {name: Birch}]\n"
	// The shortest game, from Mark Winands' thesis, less Black's winning e1-e5.
	almostWon = "1. d1-b3 h5-g4 2. b1-b4 g4xg1 3. b4-e7 a3xc1 4. b3-e6 h3xf1 *"
)

// fixture is a club whose game 1 is almost won.
type fixture struct {
	*testing.T
	club     *club.Club
	director *director.Director
	path     string
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	f := &fixture{T: t, path: filepath.Join(t.TempDir(), "club.db")}
	c, err := club.Create(t.Context(), f.path, time.Now)
	f.must(c, err)
	t.Cleanup(func() { f.must(nil, c.Close()) })
	f.club, f.director = c, director.New(c)
	f.must(f.director.Init(t.Context(), "event.yaml", f.event(settings)))
	f.must(f.director.Pair(t.Context(), director.PairRequest{}))
	f.must(f.director.Submit(t.Context(), director.Submission{Record: &record.Read("game.txt", []byte(almostWon))[0], Game: 1}))
	return f
}

func (f *fixture) event(yaml string) intake.Event {
	event, err := intake.Settings("event.yaml", []byte(yaml))
	f.must(event, err)
	return event
}

func (f *fixture) must(_ any, err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) game() *play.Game {
	g, err := f.club.Game(f.Context(), 1)
	f.must(g, err)
	return g
}

func (f *fixture) rule() {
	f.must(f.director.Rule(f.Context(), 1, tournament.NewOutcome(referee.BlackWins, referee.ByRuling), tournament.ByDirector, "agreed"))
}

func (f *fixture) tamper(statement string) {
	db, err := sql.Open("sqlite3", f.path)
	f.must(db, err)
	defer db.Close()
	f.must(db.Exec(statement))
}

// wantAnalysis checks whether the game has its analysis, and then how many games get one.
func (f *fixture) wantAnalysis(when string, has bool, added int) {
	f.Helper()
	found := false
	f.must(nil, f.club.Read(f.Context(), func(tx *store.Tx) error {
		return tx.EachAnalysis([]int{1}, func(int, *study.Review, []study.Puzzle) { found = true })
	}))
	if found != has {
		f.Errorf("%s: has analysis: %t", when, found)
	}
	tally, err := analysis.StoreAll(f.Context(), f.club, analysis.Glance(), func(int, int) {})
	if err != nil || tally.Games != added {
		f.Errorf("%s: analysed %d games, want %d: %v", when, tally.Games, added, err)
	}
}

func TestAnalysisFollowsTheFacts(t *testing.T) {
	f := newFixture(t)
	f.wantAnalysis("in progress", false, 0)
	f.rule()
	f.wantAnalysis("finished", false, 1)
	f.wantAnalysis("analysed", true, 0)
	f.must(f.director.Reopen(t.Context(), 1, "a slip"))
	f.wantAnalysis("reopened", false, 0)
	f.rule()
	f.wantAnalysis("finished with the same moves", true, 0)
	f.must(f.director.TakeBack(t.Context(), 1, 7, "a slip"))
	f.wantAnalysis("shortened", false, 1)
	f.tamper(`UPDATE settings SET json = json_set(json, '$.rules.simultaneous', 'draw')`)
	f.wantAnalysis("under other rules", false, 1)
	f.tamper(`UPDATE any_tournament SET slug = NULL, discarded_at = created_at`)
	f.wantAnalysis("discarded", false, 0)
}

func TestKeepUpAnalysesAGameOnceItEnds(t *testing.T) {
	f := newFixture(t)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	f.rule()
	analysis.KeepUp(ctx, f.club, func(_ analysis.Tally, err error) {
		f.must(nil, err)
		stop()
	})
	f.wantAnalysis("after a pass", true, 0)
}

func TestAdjudicationNeedsAProof(t *testing.T) {
	f := newFixture(t)
	g, err := analysis.Adjudicate(t.Context(), f.club, 1, 1000, nil)
	if err != nil || g.Result() != "alder won by adjudication" {
		t.Fatal(g, err)
	}
	if _, err := analysis.Adjudicate(t.Context(), f.club, 1, 1000, nil); problem.CodeOf(err) != play.CodeOver {
		t.Errorf("a second time: %v", err)
	}
	f.must(f.director.TakeBack(t.Context(), 1, 2, "a slip"))
	_, err = analysis.Adjudicate(t.Context(), f.club, 1, 1000, nil)
	if unproved, ok := errors.AsType[*analysis.UnprovedError](err); !ok || len(unproved.Opinion.Line) == 0 || !f.game().Open() {
		t.Errorf("got %v, and the game is %s", err, f.game().Result())
	}
}

func TestTheSearchHoldsNoTransactionAndYieldsToAChange(t *testing.T) {
	f := newFixture(t)
	changed := false
	_, err := analysis.Adjudicate(t.Context(), f.club, 1, 1000, func(int64) {
		if !changed {
			changed = true
			f.must(f.director.TakeBack(t.Context(), 1, 2, "a slip"))
		}
	})
	if problem.CodeOf(err) != play.CodeOutdated || !f.game().Open() {
		t.Errorf("got %v, and the game is %s", err, f.game().Result())
	}
}

func TestVerifyFindsARulingThatItsSearchDoesNotBear(t *testing.T) {
	for damage, want := range map[string]string{
		`SELECT 1`: "",
		`UPDATE ruling SET black = 'loss', white = 'win'`:                                                               "its search says that alder won",
		`UPDATE ruling SET black = 'loss', white = 'win'; UPDATE adjudication SET result = 'white'`:                     "of another result",
		`UPDATE record SET moves = replace(moves, 'h3xf1', 'a4-c4')`:                                                    "of other moves",
		`UPDATE adjudication SET proof = x'00'`:                                                                         "cannot be read",
		`UPDATE adjudication SET line = 'b8-b7'`:                                                                        "line does not win",
		`UPDATE ruling SET black = 'draw', white = 'draw'; UPDATE adjudication SET result = 'unfinished', proof = NULL`: "the same search now says",
	} {
		f := newFixture(t)
		f.must(analysis.Adjudicate(t.Context(), f.club, 1, 1000, nil))
		f.tamper(damage)
		audit, err := f.director.Verify(t.Context(), func(int, int) {})
		f.must(audit, err)
		var messages []string
		for _, fault := range audit.Faults {
			messages = append(messages, fault.Message)
		}
		if got := strings.Join(messages, "; "); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("after %s: got %q, want %q", damage, got, want)
		}
	}
}
