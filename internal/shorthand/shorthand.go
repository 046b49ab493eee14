// Package shorthand builds the sections and tournaments of tests from a few characters a game.
package shorthand

import (
	"strings"
	"time"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Outcomes are the signs that stand between Black and White.
var Outcomes = map[string]tournament.Outcome{
	">": tournament.NewOutcome(referee.BlackWins, referee.ByConnection),
	"<": tournament.NewOutcome(referee.WhiteWins, referee.ByConnection),
	"=": tournament.NewOutcome(referee.Draw, referee.ByAgreement),
	"+": tournament.NewOutcome(referee.BlackWins, referee.ByForfeit),
	"/": {Black: tournament.Draw, White: tournament.Loss, Reason: referee.ByRuling, Played: true},
	"!": tournament.NewOutcome(referee.BothLose, referee.ByRuling),
	"?": {},
}

// Byes are the codes of TRF.
var Byes = map[byte]tournament.ByeKind{
	'U': tournament.PairingBye, 'F': tournament.FullBye, 'H': tournament.HalfBye, 'Z': tournament.ZeroBye,
}

// Section builds a section of one-letter players from rounds such as "a>b c=d eU": Black, the
// outcome and White, or a player and TRF's code for their bye.
func Section(system tournament.System, players, tiebreaks string, rounds ...string) *tournament.Section {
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
				s.Byes = append(s.Byes, tournament.Bye{Round: i + 1, Player: item[:1], Kind: Byes[item[1]]})
				continue
			}
			s.Games = append(s.Games, tournament.Game{
				ID: len(s.Games) + 1, Round: i + 1, Black: item[:1], White: item[2:], Outcome: Outcomes[item[1:2]],
			})
		}
	}
	return s
}

// Tournament makes a finished event with a stage for each section. It numbers the games and their
// boards, and names the player "a" as "A".
func Tournament(sections ...*tournament.Section) *tournament.Tournament {
	t := &tournament.Tournament{Settings: tournament.DefaultSettings(), Finished: time.Unix(0, 0)}
	t.ID, t.Name = "cup", "Cup"
	games := 0
	for i, s := range sections {
		s.Stage = i + 1
		for j := range s.Players {
			s.Players[j].Name = strings.ToUpper(s.Players[j].Handle)
		}
		boards := map[int]int{}
		for j := range s.Games {
			g := &s.Games[j]
			games++
			boards[g.Round]++
			g.ID, g.Board = games, boards[g.Round]
		}
		t.Sections = append(t.Sections, *s)
	}
	return t
}
