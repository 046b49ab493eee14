package pairing

import (
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// field is a section's players on the eve of a round.
type field struct {
	round    int
	games    int // per pairing
	scoring  tournament.Scoring
	topSeed  referee.Side
	players  []*player // in start order
	byHandle map[string]*player
}

// turn is how one player spends one round.
type turn struct {
	opponent *player
	side     referee.Side // in the first game
	played   bool         // at least one game
	points   tournament.Points
	bye      tournament.ByeKind
}

func (t turn) settled() bool { return t.opponent != nil || t.bye != "" }

func (t turn) paired() bool { return t.opponent != nil || t.bye == tournament.PairingBye }

// newField replays the rounds before the given one, and notes what that round already holds.
func newField(s *tournament.Section, round int) *field {
	f := &field{
		round: round, games: gamesPerPairing(s), scoring: s.Format.Points, topSeed: s.Format.TopSeed,
		byHandle: make(map[string]*player, len(s.Players)),
	}
	for i, entry := range byStart(s.Players) {
		p := &player{handle: entry.Handle, active: entry.Status == tournament.Active, seed: i, rank: unranked}
		p.sides, p.meetings = make([]referee.Side, 0, round-1), make([]meeting, 0, round-1)
		f.players, f.byHandle[p.handle] = append(f.players, p), p
	}
	games, byes := map[int][]*tournament.Game{}, map[int][]tournament.Bye{}
	for i := range s.Games {
		games[s.Games[i].Round] = append(games[s.Games[i].Round], &s.Games[i])
	}
	for _, b := range s.Byes {
		byes[b.Round] = append(byes[b.Round], b)
	}
	for past := 1; past < round; past++ {
		f.begin(games[past], byes[past])
		f.finish(past)
	}
	f.begin(games[round], byes[round])
	f.forbid(s.Forbidden)
	f.assess(round == s.Rounds())
	return f
}

// begin sets each player's turn in a round.
func (f *field) begin(games []*tournament.Game, byes []tournament.Bye) {
	for _, p := range f.players {
		p.now = turn{}
	}
	for _, g := range games {
		if black, white := f.byHandle[g.Black], f.byHandle[g.White]; black != nil && white != nil {
			f.play(black, white, referee.Black, g.Outcome)
			f.play(white, black, referee.White, g.Outcome)
		}
	}
	for _, b := range byes {
		if p := f.byHandle[b.Player]; p != nil && p.now.opponent == nil {
			p.now.bye = b.Kind
		}
	}
}

func (f *field) play(p, opponent *player, side referee.Side, outcome tournament.Outcome) {
	if !outcome.Decided() { // C.04.2, article 3.1
		outcome = tournament.Outcome{Black: tournament.Draw, White: tournament.Draw, Played: true}
	}
	if p.now.opponent == nil {
		p.now.opponent, p.now.side = opponent, side
	}
	p.now.played = p.now.played || outcome.Played
	p.now.points += f.scoring.ForGame(outcome, side)
}

// finish adds the players' turns to their histories.
func (f *field) finish(round int) {
	for _, p := range f.players {
		p.floats = [...]float{lastRound: noFloat, roundBefore: p.floats[lastRound]}
		p.tookPart = p.tookPart || p.now.paired()
		if p.now.played {
			p.floats[lastRound] = floatAgainst(p, p.now.opponent) // article 1.4.2
			p.sides = append(p.sides, p.now.side)
			p.meetings = append(p.meetings, meeting{p.now.opponent, round})
		} else {
			f.finishUnplayed(p, round)
		}
	}
	for _, p := range f.players { // only now, since floats compare the scores before the round
		p.score += p.now.points
	}
}

func (f *field) finishUnplayed(p *player, round int) {
	if p.now.opponent == nil {
		p.now.points = f.perRound(f.scoring.ForBye(p.now.bye))
	}
	p.unplayed++
	p.floats[lastRound] = f.floatUnplayed(p.now.bye, p.now.points)
	if p.freeWin == 0 && (p.hasPairingBye() || p.now.points >= f.perRound(f.scoring.Win)) { // C2
		p.freeWin = round
	}
}

// floatUnplayed is article 1.4.3.
func (f *field) floatUnplayed(bye tournament.ByeKind, scored tournament.Points) float {
	if bye == tournament.PairingBye || scored > f.perRound(f.scoring.Loss) {
		return downfloat
	}
	return noFloat
}

func (f *field) perRound(perGame tournament.Points) tournament.Points {
	return perGame * tournament.Points(f.games)
}

func (f *field) forbid(bans []tournament.Forbidden) {
	for _, ban := range bans {
		if p, q := f.byHandle[ban.Players[0]], f.byHandle[ban.Players[1]]; p != nil && q != nil && ban.Covers(f.round) {
			p.barred, q.barred = append(p.barred, q), append(q.barred, p)
		}
	}
}

// assess works out what follows from the players' histories.
func (f *field) assess(finalRound bool) {
	possible := f.perRound(f.scoring.Win) * tournament.Points(f.round-1)
	for _, p := range f.players {
		p.topscorer = finalRound && 2*p.score > possible
		if f.coloursCount() {
			p.preference = preferenceAfter(p.sides)
		}
	}
}

// coloursCount is false where every pairing gives both players each colour equally often.
func (f *field) coloursCount() bool { return f.games%2 == 1 }

// number gives each player who has taken part, or is about to, their number for article 5.2.5.
func (f *field) number() {
	count := 0
	for _, p := range f.players {
		if p.tookPart || p.now.paired() || p.rank != unranked {
			count++
			p.number = count
		}
	}
}
