package desk_test

import (
	"slices"
	"testing"

	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func (c *club) tournament(id string) *tournament.Tournament {
	c.Helper()
	t, err := c.db.Tournament(c.Context(), id)
	c.ok(err)
	return t
}

// wantStatuses checks the first tournament's entrants.
func (c *club) wantStatuses(want ...tournament.Status) {
	c.Helper()
	var got []tournament.Status
	for _, e := range c.tournament("open").Entrants {
		got = append(got, e.Status)
	}
	if !slices.Equal(got, want) {
		c.Fatalf("the entrants are %v, want %v", got, want)
	}
}

func (c *club) enter(player, command string) {
	c.Helper()
	c.write(player, command, "")
	c.say(player, "confirm")
}

func TestEntriesCloseAndFillUp(t *testing.T) {
	c := newClub(t, "entries: {max: 2}\nschedule: {entries-close: 2026-10-02, start: 2026-10-09}", "alder")
	c.write("cedar", "enter Cedar", "")
	c.enter("birch", "enter Birch")
	c.unchanged(func() { c.say("cedar", "confirm") })
	c.wantTold("cedar", "is full")
	c.unchanged(func() { c.say("birch", "enter Birch") })
	c.wantTold("birch", "already")

	c.say("birch", "withdraw")
	c.wantTold("birch", "no longer in Open")
	c.say("birch", "enter")
	c.wantTold("birch", "You are back")
	c.say("birch", "withdraw")
	c.wait(2 * day)
	c.unchanged(func() { c.say("cedar", "enter Cedar") })
	c.wantTold("cedar", "entries are closed")

	c.wantLetters(c.pass(9), "td")
	c.wantTold("td", "1 active entrant")
}

func TestAnEntryMayNeedApproval(t *testing.T) {
	c := newClub(t, "entries: {approval: true}")
	c.enter("alder", "enter Alder")
	c.wantStatuses(tournament.Pending)
	c.wantTold("td", "loatour entrant approve alder")
	c.must(c.d.Approve(t.Context(), "", "alder", director.Placement{}))
	c.sync()
	c.wantTold("alder", "approved your entry")
}

func TestEnteringUnderAnothersNameTakesOverNothing(t *testing.T) {
	c := newClub(t, "", "alder")
	c.enter("stranger", "enter alder")
	entrants := c.tournament("").Entrants
	if len(entrants) != 2 || entrants[0].Email != "alder@example.org" || entrants[1].Handle == "alder" {
		t.Errorf("the entrants are %+v", entrants)
	}
}

func TestTournamentsShareTheMailbox(t *testing.T) {
	c := newClub(t, "")
	c.addTournament("Spring Cup", "")
	c.unchanged(func() { c.write("alder", "enter Alder", "") })
	c.wantTold("alder", `for Spring Cup, write "enter Alder in spring-cup"`)
	c.say("alder", "enter Alder in spring-cup")
	c.enter("alder", "enter Alder in open")
	c.unchanged(func() { c.say("alder", "withdraw") })
	c.wantTold("alder", "which tournament")
	c.say("alder", "standings")
	c.wantTold("alder", "which tournament")
	c.say("alder", "withdraw from spring-cup")
	c.unchanged(func() { c.say("alder", "withdraw") })
	c.wantStatuses(tournament.Active)
	if got := c.tournament("spring-cup").Entrants[0].Status; got != tournament.Withdrawn {
		t.Errorf("alder is %v in the cup", got)
	}
}

func TestGamesAtOnce(t *testing.T) {
	c := newClub(t, "schedule: {start: 2026-10-01, games-at-once: 1}\nclock: {days-per-move: 3}", "alder", "birch", "cedar", "elm")
	c.wantLetters(c.sync(), "alder birch cedar elm")
	waiting := c.game(3)
	c.unchanged(func() { c.say(waiting.Black, "move 3 d1-b3") })
	c.wantTold(waiting.Black, "has not started")

	c.pass(1)
	c.reply(c.about(c.game(1).Black, 1), "resign")
	if c.game(3).Started() {
		t.Fatal("a game started while one of its players was busy")
	}
	c.reply(c.about(c.game(2).Black, 2), "resign")
	c.wantTold(waiting.Black, "Game 3 of Open has started", "Deadline: Mon 2026-10-05")
	if c.game(5).Started() {
		t.Fatal("the third round started with the second")
	}
}

// playOut has White resign every game as it starts, and returns how many there were.
func (c *club) playOut() (games int) {
	c.Helper()
	for c.sync(); c.tournament("").Running(); {
		games++
		c.reply(c.about(c.game(games).White, games), "resign")
	}
	return games
}

func TestTheCalendarPairsEachRoundAndStage(t *testing.T) {
	field := []string{"alder", "birch", "cedar", "elm", "fir"}
	for settings, want := range map[string]int{
		"system: swiss\nrounds: 3": 6,
		"stages: [{name: Heats, section-size: 3, advance: 1}, {name: Final, games: 2}]": 6,
	} {
		c := newClub(t, "schedule: {start: 2026-10-01}\n"+settings, field...)
		if games := c.playOut(); games != want {
			t.Errorf("%s: %d games, want %d", settings, games, want)
		}
		c.wantTold("fir", "Open is finished")
		c.wantOnlyNewsForDirector()
	}
}

func TestWithoutAScheduleTheDirectorPairs(t *testing.T) {
	c := newClub(t, "system: swiss\nrounds: 2", "alder", "birch", "cedar")
	c.wantLetters(c.pass(1), "")
	c.pair()
	c.wantLetters(c.sync(), "alder birch cedar")
	c.wantTold("cedar", "the bye in round 1")
	c.wantLetters(c.say("alder", "resign"), "alder birch")
	c.unchanged(func() { c.pass(1) })
}

func TestADisputeHoldsUpTheNextRound(t *testing.T) {
	c := newClub(t, "system: swiss\nrounds: 2\nschedule: {start: 2026-10-01}", "alder", "birch", "cedar", "elm")
	c.sync()
	c.say("alder", "resign\ndispute")
	c.say("birch", "resign")
	c.unchanged(func() { c.pass(1) })
	c.must(c.d.Resolve(t.Context(), 1, "cedar", ""))
	c.sync()
	c.wantTold("elm", "round 2")
}

func TestHistoryIsNoNewsButOpenGamesAre(t *testing.T) {
	for name, first := range map[string]func(*club){
		"sync":    func(*club) {},
		"receive": func(c *club) { c.receiveAt(c.now, []byte("junk")) },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t, "games: 2", "alder", "birch")
			c.pair()
			c.must(c.d.Rule(t.Context(), 1, tournament.NewOutcome(referee.Draw, referee.ByRuling), tournament.ByDirector, "long ago"))
			first(c)
			c.wantLetters(c.sync(), "alder birch")
			c.wantTold("birch", "Game 2 of Open has started")
			c.wantLetters(c.sync(), "")
		})
	}
}

func TestPlayersHearOfWhatTheDirectorDoes(t *testing.T) {
	c := newGame(t, "")
	notice := c.last("alder")
	c.must(c.d.Unpair(t.Context(), "", ""))
	c.wantLetters(c.sync(), "alder birch")
	c.wantTold("alder", "game 1 is cancelled")
	c.pair()
	c.sync()
	c.unchanged(func() { c.reply(notice, "d1-b3") })

	_, _, err := c.d.Announce(t.Context(), "", "Prizes", "There is a cup.")
	c.ok(err)
	c.wantLetters(c.sync(), "alder birch")
	c.wantTold("birch", "There is a cup.")

	c.must(c.d.Enter(t.Context(), "", tournament.Entrant{Name: "cedar", Email: "cedar@example.org"}, director.Placement{Replaces: "alder"}))
	c.wantLetters(c.sync(), "alder birch cedar")
	c.wantTold("birch", "You play cedar")
	c.unchanged(func() { c.reply(c.about("alder", 2), "d1-b3") })
	c.play(2, "d1-b3")

	c.must(c.d.Withdraw(t.Context(), "", "birch", "moved away"))
	c.wantLetters(c.sync(), "birch cedar")
	c.wantTold("cedar", "birch is withdrawn", "cedar won by forfeit")
	c.must(c.d.Finish(t.Context(), "", false))
	c.wantLetters(c.sync(), "cedar td")
}

func TestWithoutAnAddressTheDeskOnlyPairs(t *testing.T) {
	c := newClub(t, "schedule: {start: 2026-10-01}", "alder", "birch")
	c.ok(desk.New(c.db, desk.Config{}).Advance(t.Context(), c.now))
	c.wantGame(1, 0, "unfinished")
	c.wantLetters(c.deliver(), "")
	c.wantLetters(c.sync(), "alder birch")
}

func TestAGameRuledOnBeforeItStartedStartsWhenReopened(t *testing.T) {
	c := newClub(t, "games: 2", "alder", "birch")
	c.pair()
	c.must(c.d.Rule(t.Context(), 2, tournament.NewOutcome(referee.Draw, referee.ByRuling), tournament.ByDirector, "a slip"))
	c.sync()
	c.must(c.d.Reopen(t.Context(), 2, "it was a slip"))
	c.sync()
	c.play(2, "d1-b3")
}

func TestNoGameStartsBeforeTheStart(t *testing.T) {
	c := newClub(t, "schedule: {start: 2026-10-03}", "alder", "birch")
	c.pair()
	c.wantLetters(c.pass(1), "")
	c.wantLetters(c.pass(1), "alder birch")
}

func TestRoundsLeftAtTheEndDate(t *testing.T) {
	for policy, running := range map[string]bool{"draw": false, "director": true} {
		c := newClub(t, "system: swiss\nrounds: 3\nschedule: {start: 2026-10-01, end: 2026-10-02, at-end: "+policy+"}", "alder", "birch", "cedar")
		c.sync()
		c.receiveAt(c.now, c.replyFrom("alder", c.last("alder"), "resign"))
		c.wait(2 * day)
		c.pass(2)
		if got := c.tournament(""); got.Running() != running || got.Sections[0].Paired != 1 || len(c.inbox["td"]) != 1 || running != c.last("td").says("rounds still to play") {
			t.Errorf("%s: running %v after %d rounds, with %d alerts", policy, got.Running(), got.Sections[0].Paired, len(c.inbox["td"]))
		}
	}
}

func TestAMergedPlayerCarriesOn(t *testing.T) {
	c := newGame(t, "")
	c.play(1, "d1-b3")
	c.addTournament("Cup", "", "betula")
	c.must(c.d.Merge(t.Context(), "betula", "birch"))
	c.wantLetters(c.sync(), "betula")
	c.play(1, "h5-g4")
	c.wantTold("alder", "betula played h5-g4")
}
