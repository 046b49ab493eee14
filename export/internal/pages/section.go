package pages

import (
	"cmp"
	"fmt"
	"html"
	"html/template"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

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

// entry is one player's part in a section.
type entry struct {
	tournament.Entrant
	*standings.Line
	Section            *section
	Link               template.HTML // to the player, from a page one folder down
	Number             int           // the line of the crosstable, from 1
	Champion, Advanced bool
	person             *person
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

func newSection(e *event, facts *tournament.Section, number int) (*section, error) {
	table, err := standings.Cross(facts)
	if err != nil {
		return nil, err
	}
	s := &section{Section: facts, event: e, number: number, table: table, byHandle: make(map[string]*entry, len(table.Lines))}
	for i := range table.Lines {
		en := &entry{Entrant: table.Lines[i].Player.Entrant, Line: &table.Lines[i], Section: s, Number: i + 1}
		en.Link = template.HTML(`<a href="../players/` + url.PathEscape(en.Handle) + `.html">` + html.EscapeString(en.Name) + `</a>`)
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
				r := numbered(result.Round)
				r.Byes = append(r.Byes, bye{en, byeName(result.Bye), result.Points})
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

// Place is the rank, marked if it is shared. Until there is a result it is the line's number.
func (en *entry) Place() string {
	if en.Section.Decided == 0 {
		return strconv.Itoa(en.Number)
	}
	if en.SharesRank() {
		return strconv.Itoa(en.Rank) + "="
	}
	return strconv.Itoa(en.Rank)
}

func (en *entry) SharesRank() bool {
	next := en.Section.Entries[en.Number:]
	return en.Rank < en.Number || len(next) > 0 && next[0].Rank == en.Rank
}

// Remark says what became of the player, if anything did.
func (en *entry) Remark() string {
	var remarks []string
	if en.Advanced {
		remarks = append(remarks, "advanced")
	} else if en.Status.Left() {
		remarks = append(remarks, en.Status.String())
	}
	if en.Annulled {
		remarks = append(remarks, "results annulled")
	}
	return strings.Join(remarks, ", ")
}

func (en *entry) Event() *event { return en.Section.event }
