package standings_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

var outcomes = map[string]tournament.Outcome{
	">": tournament.NewOutcome(referee.BlackWins, referee.ByConnection),
	"<": tournament.NewOutcome(referee.WhiteWins, referee.ByConnection),
	"=": tournament.NewOutcome(referee.Draw, referee.ByAgreement),
	"+": tournament.NewOutcome(referee.BlackWins, referee.ByForfeit),
	"/": {Black: tournament.Draw, White: tournament.Loss, Reason: referee.ByRuling, Played: true},
	"!": tournament.NewOutcome(referee.BothLose, referee.ByRuling),
	"?": {},
}

var byeKinds = map[byte]tournament.ByeKind{
	'U': tournament.PairingBye, 'F': tournament.FullBye, 'H': tournament.HalfBye, 'Z': tournament.ZeroBye,
}

// event builds a section of one-letter players from rounds such as "a>b c=d eU": Black, the
// outcome and White, or a player and TRF's code for their bye.
func event(system tournament.System, players, tiebreaks string, rounds ...string) *tournament.Section {
	settings := tournament.DefaultSettings()
	settings.System, settings.Tiebreaks = system, []tournament.Tiebreak{}
	for code := range strings.FieldsSeq(tiebreaks) {
		settings.Tiebreaks = append(settings.Tiebreaks, tournament.Tiebreak(code))
	}
	s := &tournament.Section{Stage: 1, Format: settings.Format(1), Paired: len(rounds)}
	for i, handle := range strings.Split(players, "") {
		s.Players = append(s.Players, tournament.Player{Entrant: tournament.Entrant{Handle: handle}, Start: i + 1})
	}
	for i, round := range rounds {
		for item := range strings.FieldsSeq(round) {
			if len(item) == 2 {
				s.Byes = append(s.Byes, tournament.Bye{Round: i + 1, Player: item[:1], Kind: byeKinds[item[1]]})
				continue
			}
			s.Games = append(s.Games, tournament.Game{
				ID: len(s.Games) + 1, Round: i + 1, Black: item[:1], White: item[2:], Outcome: outcomes[item[1:2]],
			})
		}
	}
	return s
}

func swiss(players, tiebreaks string, rounds ...string) *tournament.Section {
	return event(tournament.Swiss, players, tiebreaks, rounds...)
}

func roundRobin(players, tiebreaks string, rounds ...string) *tournament.Section {
	return event(tournament.RoundRobin, players, tiebreaks, rounds...)
}

// imported builds an event whose games have no rounds.
func imported(players, tiebreaks, games string) *tournament.Section {
	s := roundRobin(players, tiebreaks, games)
	s.Paired = 0
	for i := range s.Games {
		s.Games[i].Round = 0
	}
	return s
}

func with(s *tournament.Section, change func(*tournament.Section)) *tournament.Section {
	change(s)
	return s
}

// summary writes standings as "1a:2[3 1] 2b:1[2 0]": rank, handle, points and tie-breaks.
func summary(t *testing.T, s *tournament.Section) string {
	t.Helper()
	rows, err := standings.Rank(s)
	if err != nil {
		t.Fatal(err)
	}
	parts := make([]string, len(rows))
	for i, r := range rows {
		parts[i] = strings.TrimSuffix(fmt.Sprintf("%d%s:%s%v", r.Rank, r.Player.Handle, r.Points, r.Tiebreaks), "[]")
	}
	return strings.Join(parts, " ")
}
