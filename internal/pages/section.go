package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/tournament"
)

// section is a section with its standings and games.
type section struct {
	*outline.Section
	Entries []*entry // by rank
	Games   games    // by round and board
	Decided int      // games

	event    *event
	number   int // in its tournament, from 1
	byHandle map[string]*entry
	byes     []*bye
	terms    stamp.Stamp // of what a game's page shows of the section and its event
}

func newSection(e *event, facts *outline.Section, number int) (*section, error) {
	s := &section{
		Section: facts, event: e, number: number, byHandle: make(map[string]*entry, len(facts.Rows)),
		terms: stamp.Of(&e.Settings, e.Running(), facts.Name, facts.Format.Games, number),
	}
	for i := range facts.Rows {
		en := newEntry(s, &facts.Rows[i], i+1)
		s.Entries, s.byHandle[en.Handle] = append(s.Entries, en), en
	}
	if err := s.addGames(); err != nil {
		return nil, err
	}
	s.addByes()
	return s, nil
}

func (s *section) addGames() error {
	all := make([]game, len(s.Lines))
	s.Games = make(games, len(all))
	for i := range all {
		g, line := &all[i], &s.Lines[i]
		*g = game{Line: line, Black: s.byHandle[line.Black], White: s.byHandle[line.White], section: s, index: i}
		if g.Black == nil || g.White == nil {
			return fmt.Errorf("game %d has a player who is not in its section", g.ID)
		}
		g.stamp = g.Stamp.With(g.Black.identity).With(g.White.identity).With(s.terms)
		s.Games[i], g.Black.games, g.White.games = g, append(g.Black.games, g), append(g.White.games, g)
		if g.Outcome.Decided() {
			s.Decided++
		}
	}
	return nil
}

// addByes takes those that count, as the standings do: in a Swiss round that was paired without the player.
func (s *section) addByes() {
	if s.Format.System != tournament.Swiss {
		return
	}
	for _, b := range s.Byes {
		en := s.byHandle[b.Player]
		if en != nil && b.Round <= s.Paired && !slices.ContainsFunc(en.games, func(g *game) bool { return g.Round == b.Round }) {
			taken := &bye{en, b.Round, b.Kind}
			s.byes, en.byes = append(s.byes, taken), append(en.byes, taken)
		}
	}
}

// Standing is the stamp of the standings, the race and the crosstable.
func (s *section) Standing() stamp.Stamp {
	standing := s.Results.With(s.terms)
	for _, en := range s.Entries {
		standing = standing.With(stamp.Of(en.Champion, en.Advanced))
	}
	return standing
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

// HasAnnulled reports whether anybody's results are left out of the standings.
func (s *section) HasAnnulled() bool {
	return slices.ContainsFunc(s.Entries, func(en *entry) bool { return en.Annulled })
}

// Long reports whether the section has more players than a screen holds.
func (s *section) Long() bool { return len(s.Entries) > screenful }

const screenful = 20 // rows
