package director

import "github.com/loatour/loatour/tournament"

// timetable knows who is busy in which round.
type timetable struct {
	busy   map[slot]bool
	boards map[int]int
}

type slot struct {
	round  int
	handle string
}

func newTimetable(games []tournament.Game) timetable {
	t := timetable{busy: map[slot]bool{}, boards: map[int]int{}}
	for _, g := range games {
		t.book(g)
	}
	return t
}

func (t timetable) book(g tournament.Game) {
	t.busy[slot{g.Round, g.Black}], t.busy[slot{g.Round, g.White}] = true, true
	t.boards[g.Round] = max(t.boards[g.Round], g.Board)
}

// fit books a game in its own round if that exists and is free, or else in the first that is.
func (t timetable) fit(g tournament.Game, rounds int) tournament.Game {
	taken := func(round int) bool { return t.busy[slot{round, g.Black}] || t.busy[slot{round, g.White}] }
	if g.Round > rounds || taken(g.Round) {
		for g.Round = 1; taken(g.Round); {
			g.Round++
		}
	}
	g.Board = t.boards[g.Round] + 1
	t.book(g)
	return g
}
