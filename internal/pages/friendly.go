package pages

import (
	"cmp"
	"html/template"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/outline"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

var friendliesLayout = newLayout("friendlies", placement{Tab: "tournaments", Scripts: listScripts})

// addFriendlies gives the friendly games a section and an event of their own, which are never
// ranked or listed, so that every game has both.
func (s *Site) addFriendlies() (err error) {
	club := &outline.Tournament{Settings: tournament.DefaultSettings()}
	club.Name = "Friendly games"
	facts := &outline.Section{Lines: s.archive.Friendlies}
	facts.Format = club.Format(1)
	plays := map[string]bool{}
	for i := range facts.Lines {
		plays[facts.Lines[i].Black], plays[facts.Lines[i].White] = true, true
	}
	for _, p := range s.people {
		if plays[p.Handle] {
			facts.Rows = append(facts.Rows, standings.Row{Player: tournament.Player{Entrant: tournament.Entrant{Handle: p.Handle, Name: p.Name}}})
		}
	}
	e := &event{Tournament: club, Page: "friendlies.html", site: s, zone: time.UTC}
	if s.friendlies, err = newSection(e, facts, 1); err != nil {
		return err
	}
	e.Sections = []*section{s.friendlies}
	for _, en := range s.friendlies.Entries {
		en.person.Friendlies = en
	}
	return nil
}

// Friendlies returns the event that holds the friendly games, or nil if there are none.
func (s frontPage) Friendlies() *event {
	if len(s.friendlies.Games) == 0 {
		return nil
	}
	return s.friendlies.event
}

// friendliesPage is the front page of the friendly games, or that of one month.
type friendliesPage struct {
	canvas
	Title  string
	Boards games
	Lists  []gameList
	Months []*month // newest first
}

type gameList struct {
	Title   string
	Batches []games // newest first, and each oldest first
}

func newGameList(title string, all games) gameList {
	batches := slices.Collect(slices.Chunk(all, batchSize))
	slices.Reverse(batches)
	return gameList{title, batches}
}

// NewestFirst returns the games in reverse.
func (gs games) NewestFirst() games {
	gs = slices.Clone(gs)
	slices.Reverse(gs)
	return gs
}

// month is the friendly games that began in one.
type month struct {
	Name, Page string
	Games      games
}

func (s *Site) months() []*month {
	var months []*month
	byNumber := map[int]*month{}
	for _, g := range s.friendlies.Games {
		began := g.Paired.Time()
		number := began.Year()*12 + int(began.Month())
		if byNumber[number] == nil {
			byNumber[number] = &month{Name: began.Format("January 2006"), Page: began.Format("friendlies-2006-01.html")}
			months = append(months, byNumber[number])
		}
		byNumber[number].Games = append(byNumber[number].Games, g)
	}
	slices.SortFunc(months, func(a, b *month) int { return cmp.Compare(b.Page, a.Page) })
	return months
}

func (s *Site) friendlyBundles() []Bundle {
	if len(s.friendlies.Games) == 0 {
		return nil
	}
	e := s.friendlies.event
	var bundles []Bundle
	months := s.months()
	for _, m := range months {
		title := e.Name + ", " + m.Name
		bundles = append(bundles, single(m.Page, m.Games.Stamp(), s.page(friendliesLayout, title, func(c canvas) (any, error) {
			return friendliesPage{canvas: c, Title: title, Lists: []gameList{newGameList("Begun in "+m.Name, m.Games)}}, nil
		})))
	}
	return append(bundles, single(e.Page, e.gamesStamp(), s.page(friendliesLayout, e.Name, func(c canvas) (any, error) {
		open, finished := s.friendlies.Games.split()
		finished = greatest(finished, latestFriendlies, byLastChange).NewestFirst()
		return friendliesPage{c, e.Name, e.InPlay(), []gameList{newGameList("In play", open), newGameList("Latest results", finished)}, months}, nil
	})))
}

// latestFriendlies is how many results a page lists. The months' pages have them all.
const latestFriendlies = 50

func (gs games) split() (open, finished games) {
	for _, g := range gs {
		if g.Outcome.Decided() {
			finished = append(finished, g)
		} else {
			open = append(open, g)
		}
	}
	return open, finished
}

// friendlyRecord is how one player's friendly games ended.
type friendlyRecord struct {
	tally
	Latest []friendlyResult
}

type friendlyResult struct {
	*game
	Opponent *entry
	Colour   string
	Side     referee.Side
	Mark     template.HTML
}

// FriendlyRecord is nil until the player has finished a friendly game.
func (p *person) FriendlyRecord() *friendlyRecord {
	if p.Friendlies == nil {
		return nil
	}
	_, finished := p.Friendlies.games.split()
	if len(finished) == 0 {
		return nil
	}
	record := &friendlyRecord{}
	for _, g := range finished {
		record.add(g.resultFor(p.Friendlies))
	}
	for _, g := range greatest(finished, latestFriendlies, byLastChange) {
		r := g.resultFor(p.Friendlies)
		record.Latest = append(record.Latest, friendlyResult{g, r.opponent, scene.Colour(r.side), r.side, marks([]result{r})})
	}
	return record
}
