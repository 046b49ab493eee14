package standings

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// ledger is a section seen from each player's side.
type ledger struct {
	format   tournament.Format
	accounts []*account
	rounds   int // that count so far
	games    int // that a player can have had so far
}

// account is one player's record.
type account struct {
	Row
	entries  []entry           // that count, by round
	others   []entry           // that do not: games without a result, or against an annulled player
	adjusted tournament.Points // the score as opponents' tie-breaks see it
	meetings map[int][]meeting // that direct encounter went by, for each column of tie-breaks
}

// entry is a game, or what stood in its place in a Swiss round.
type entry struct {
	round    int
	points   tournament.Points
	game     *tournament.Game // nil for a bye or an absence
	opponent *account
	side     referee.Side
	bye      tournament.ByeKind // empty for a game or an absence
}

func newLedger(s *tournament.Section) *ledger {
	l := &ledger{format: s.Format}
	byHandle := make(map[string]*account, len(s.Players))
	for _, p := range s.Players {
		a := &account{Row: Row{Player: p, Tiebreaks: make([]tournament.Points, len(s.Format.Tiebreaks))}}
		l.accounts, byHandle[p.Handle] = append(l.accounts, a), a
	}
	for i := range s.Games {
		g := &s.Games[i]
		if black, white := byHandle[g.Black], byHandle[g.White]; black != nil && white != nil {
			l.addGame(black, white, g, referee.Black)
			l.addGame(white, black, g, referee.White)
		}
	}
	if l.swiss() {
		l.addUnpaired(s, byHandle)
	} else if s.Format.EarlyWithdrawal == tournament.AnnulResults {
		for _, a := range l.accounts {
			a.Annulled = a.leftEarly()
		}
	}
	for _, a := range l.accounts {
		l.settle(a)
	}
	return l
}

func (l *ledger) swiss() bool { return l.format.System == tournament.Swiss }

func (l *ledger) addGame(a, opponent *account, g *tournament.Game, side referee.Side) {
	a.entries = append(a.entries, entry{
		round: g.Round, points: l.format.Points.ForGame(g.Outcome, side), game: g, opponent: opponent, side: side,
	})
}

// addUnpaired fills the Swiss rounds in which a player has no game, once for each game of a round.
func (l *ledger) addUnpaired(s *tournament.Section, byHandle map[string]*account) {
	type slot struct {
		player *account
		round  int
	}
	byes := make(map[slot]tournament.ByeKind, len(s.Byes))
	for _, b := range s.Byes {
		byes[slot{byHandle[b.Player], b.Round}] = b.Kind
	}
	perRound := max(s.Format.Games, 1)
	l.rounds, l.games = s.Paired, s.Paired*perRound
	paired := make([]bool, s.Paired+1)
	for _, a := range l.accounts {
		clear(paired)
		for _, e := range a.entries {
			if e.round <= s.Paired {
				paired[e.round] = true
			}
		}
		for round := 1; round <= s.Paired; round++ {
			if !paired[round] {
				kind := byes[slot{a, round}]
				e := entry{round: round, points: l.format.Points.ForBye(kind), bye: kind}
				a.entries = append(a.entries, slices.Repeat([]entry{e}, perRound)...)
			}
		}
	}
}

func (a *account) leftEarly() bool {
	played := 0
	for _, e := range a.entries {
		if e.played() {
			played++
		}
	}
	return a.Player.Status.Left() && 2*played < len(a.entries)
}

// settle sets aside the entries that do not count, and adds up the rest.
func (l *ledger) settle(a *account) {
	slices.SortStableFunc(a.entries, func(e, f entry) int { return cmp.Compare(e.round, f.round) })
	a.adjusted = l.adjustment(a.entries)
	counted := a.entries[:0]
	for _, e := range a.entries {
		if e.game != nil && (!e.game.Outcome.Decided() || e.opponent.Annulled && !a.Annulled) {
			a.others = append(a.others, e)
			continue
		}
		counted = append(counted, e)
		a.Points += e.points
		switch e.score() {
		case tournament.Win:
			a.Wins++
		case tournament.Draw:
			a.Draws++
		case tournament.Loss:
			a.Losses++
		}
	}
	a.entries = counted
	a.adjusted += a.Points
	if !l.swiss() && !a.Annulled && len(counted) > 0 {
		l.rounds, l.games = max(l.rounds, counted[len(counted)-1].round), max(l.games, len(counted))
	}
}

// adjustment turns into draws the requested byes after which the player never came back
// (articles 16.2.5 and 16.3.2). A game in progress shows that they did.
func (l *ledger) adjustment(entries []entry) tournament.Points {
	var sum tournament.Points
	for _, e := range slices.Backward(entries) {
		if !e.voluntary() {
			break
		}
		if e.game == nil {
			sum += l.format.Points.Draw - e.points
		}
	}
	return sum
}

func (e entry) score() tournament.Score {
	if e.game == nil {
		return tournament.Undecided
	}
	return e.game.Outcome.Score(e.side)
}

func (e entry) played() bool { return e.score() != tournament.Undecided && e.game.Outcome.Played }

// voluntary reports a round in which the player was not available to play (article 16.1.2).
func (e entry) voluntary() bool {
	if e.game == nil {
		return e.bye != tournament.PairingBye && e.bye != tournament.FullBye
	}
	return e.score() == tournament.Loss && !e.played()
}

// regular reports whether an entry stands as a game between its players. In a round robin
// forfeits do (article 15.2).
func (l *ledger) regular(e entry) bool { return e.played() || !l.swiss() }
