package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour"
	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

const (
	longestTable   = 300           // lines that a letter holds
	recentFriendly = 30 * play.Day // for which a finished friendly game stays in a player's list
)

func (in *incoming) help(c *command) (*change, error) {
	if err := in.once(c); err != nil {
		return nil, err
	}
	in.answer(0).show(letter.Manual(loatour.PlayersGuide)).subject = "The players' guide"
	return nil, nil
}

func (in *incoming) games(c *command) (*change, error) {
	if err := cmp.Or(in.once(c), in.needPlayer()); err != nil {
		return nil, err
	}
	own, err := in.club.GamesOf(in.ctx, in.Handle, false)
	if err != nil {
		return nil, err
	}
	var lines []string
	last := ""
	for _, g := range own {
		if g.Friendly() && !g.Open() && in.now.Sub(g.Updated) > recentFriendly {
			continue
		}
		heading := "Your games in " + g.Place.Name + ":"
		if g.Friendly() {
			heading = "Your friendly games:"
		}
		if heading != last {
			last, lines = heading, append(lines, heading)
		}
		lines = append(lines, fmt.Sprintf("  Game %d, %s - %s: %s", g.ID, g.Black, g.White, in.summary(g)))
	}
	if len(lines) == 0 {
		lines = []string{"You have no games in a running tournament."}
	}
	in.answer(0, strings.Join(lines, "\n")).subject = "Your games"
	return nil, nil
}

// summary says in a few words where one of the sender's games stands.
func (in *incoming) summary(g *play.Game) string {
	switch {
	case g.Disputed():
		return "with the director"
	case !g.Open():
		return g.Result()
	case g.Pending() != nil:
		return "a result awaits " + g.Opponent(g.Pending().Player) + "'s answer"
	case g.PastEnd(in.now):
		return "with " + g.JudgeAtEnd(in.now)
	case g.Turn() == nil:
		return "not started"
	}
	return g.ToMove() + " to move (deadline: " + in.deadline(g) + ")"
}

func (in *incoming) show(c *command) (*change, error) {
	g, err := in.chooseGame(c)
	if err != nil {
		return nil, err
	}
	if !g.VisibleTo(in.Handle) {
		return nil, problem.New("only its players can see game %d until it is over", g.ID)
	}
	in.answer(g.ID)
	return nil, nil
}

func (in *incoming) standings(c *command) (*change, error) {
	candidates, err := members.TournamentsOf(in.ctx, in.club, in.Handle)
	if err != nil {
		return nil, err
	}
	if len(candidates) == 0 {
		candidates = slices.DeleteFunc(slices.Clone(in.tournaments), func(t tournament.Tournament) bool { return !t.Running() })
	}
	if len(candidates) == 0 {
		candidates = in.tournaments[max(len(in.tournaments)-1, 0):]
	}
	if in.letter.Game != 0 {
		c.tournament = cmp.Or(c.tournament, in.letter.Tournament)
	}
	if c.tournament != "" {
		candidates = in.tournaments
	}
	t, err := in.chooseTournament(c, candidates)
	if t == nil || err != nil {
		return nil, cmp.Or(err, error(problem.New("there is no tournament yet")))
	}
	table, err := in.table(t.ID)
	if err == nil {
		in.answer(0, "Standings of "+t.Name+":", table).about(t, "The standings")
	}
	return nil, err
}

// table returns the standings of a tournament's latest stage. Like the site, it shows aliases.
func (b *batch) table(tournamentID string) (string, error) {
	t, err := b.club.Tournament(b.ctx, tournamentID)
	if err != nil {
		return "", err
	}
	sections := t.Current()
	for _, section := range sections {
		for i, p := range section.Players {
			section.Players[i].Name = cmp.Or(p.Alias, p.Name)
		}
	}
	var out strings.Builder
	if err := export.Standings(&out, sections, export.Text); err != nil {
		return "", problem.New("the standings cannot be worked out: %v", err)
	}
	lines := strings.Split(strings.TrimRight(out.String(), "\n"), "\n")
	if more := len(lines) - longestTable; more > 0 {
		lines = append(lines[:longestTable], "("+text.Count(more, "more line")+")")
	}
	table := " " + strings.Join(lines, "\n ") // indented, so that it is not wrapped
	if b.SiteURL != "" {
		table += "\n\n" + b.SiteURL + t.ID + "/"
	}
	return table, nil
}
