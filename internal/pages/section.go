package pages

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// section is a section with its standings, and its games by round.
type section struct {
	*tournament.Section
	event    *event
	number   int // in its tournament, from 1
	table    *standings.Crosstable
	Entries  []*entry // by rank
	byHandle map[string]*entry
	Rounds   []round // an imported event has one, numbered 0
	Decided  int     // games
	Caveat   string  // why the order is provisional, if it is
}

type round struct {
	Number  int
	Anchor  string
	Games   []game
	Byes    []bye
	Decided int  // games
	Open    bool // shown unfolded
}

type bye struct {
	*entry
	Kind  string
	Worth tournament.Points
}

// addBye gives a player one line, however many games the bye stands for.
func (r *round) addBye(en *entry, result standings.Result) {
	if len(r.Byes) == 0 || r.Byes[len(r.Byes)-1].entry != en {
		r.Byes = append(r.Byes, bye{entry: en, Kind: byeName(result.Bye)})
	}
	r.Byes[len(r.Byes)-1].Worth += result.Points
}

func newSection(e *event, facts *tournament.Section, number int) (*section, error) {
	table, err := standings.Cross(facts)
	if err != nil {
		return nil, err
	}
	s := &section{Section: facts, event: e, number: number, table: table, byHandle: make(map[string]*entry, len(table.Lines))}
	for i := range table.Lines {
		en := newEntry(s, &table.Lines[i], i+1)
		s.Entries = append(s.Entries, en)
		s.byHandle[en.Handle] = en
	}
	return s, s.sortIntoRounds()
}

func (s *section) sortIntoRounds() error {
	rounds := map[int]*round{}
	numbered := func(n int) *round {
		if rounds[n] == nil {
			rounds[n] = &round{Number: n, Anchor: s.Anchor("round-" + strconv.Itoa(n))}
		}
		return rounds[n]
	}
	for i := range s.Games {
		g := game{&s.Games[i], s}
		if g.Black() == nil || g.White() == nil {
			return fmt.Errorf("game %d has a player who is not in its section", g.ID)
		}
		r := numbered(g.Round)
		r.Games = append(r.Games, g)
		if g.Outcome.Decided() {
			r.Decided++
			s.Decided++
		}
	}
	for _, en := range s.Entries {
		for _, result := range en.Results() {
			if result.Bye != "" && result.Round <= s.Paired {
				numbered(result.Round).addBye(en, result)
			}
		}
	}
	for _, n := range slices.Sorted(maps.Keys(rounds)) {
		s.Rounds = append(s.Rounds, *rounds[n])
	}
	s.unfoldCurrentRound()
	return nil
}

const mostUnfolded = 60 // games

// Unfolded reports whether there are few enough games to show every round at once.
func (s *section) Unfolded() bool {
	return len(s.Games) <= mostUnfolded && len(s.event.Sections) == 1
}

// unfoldCurrentRound picks the round to show when not all are.
func (s *section) unfoldCurrentRound() {
	current := slices.IndexFunc(s.Rounds, func(r round) bool { return r.Decided < len(r.Games) })
	if current < 0 || s.Format.System == tournament.Swiss {
		current = len(s.Rounds) - 1
	}
	if current >= 0 && s.Stage == s.event.Stage() {
		s.Rounds[current].Open = len(s.Rounds[current].Games) <= mostUnfolded
	}
}

// Anchor names a part of the tournament's page, and keeps its name when later stages are added.
func (s *section) Anchor(part string) string {
	if s.number == 1 {
		return part
	}
	return part + "-s" + strconv.Itoa(s.number)
}

// HasSiblings reports whether the tournament has other sections to tell this one from.
func (s *section) HasSiblings() bool { return len(s.event.Sections) > 1 }

func (s *section) Title() string {
	if len([]rune(s.Name)) <= 2 {
		return "Section " + cmp.Or(s.Name, strconv.Itoa(s.number))
	}
	return s.Name
}

func (s *section) System() string { return describeFormat(s.Format) }

// Rated reports whether anybody was entered with a rating.
func (s *section) Rated() bool {
	return slices.ContainsFunc(s.Entries, func(en *entry) bool { return en.Rating > 0 })
}
