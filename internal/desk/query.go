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
	"github.com/loatour/loatour/internal/director"
)

// longestTable is how many lines of standings a letter holds.
const longestTable = 300

func (v *visit) help(c *command) (*deed, error) {
	if err := v.once(c); err != nil {
		return nil, err
	}
	guide := strings.NewReplacer("## ", "", "# ", "", "`", `"`).Replace(loatour.PlayersGuide)
	v.answer(0, strings.TrimSpace(guide)).subject = "The players' guide"
	return nil, nil
}

func (v *visit) games(c *command) (*deed, error) {
	if err := cmp.Or(v.once(c), v.needPlayer()); err != nil {
		return nil, err
	}
	var lines []string
	last := ""
	err := each(v.post.GamesOf(v.Handle, false))(func(id int) error {
		g, err := v.d.Live(v.ctx, id)
		if err != nil {
			return err
		}
		if g.Tournament != last {
			last, lines = g.Tournament, append(lines, "Your games in "+g.Settings.Name+":")
		}
		lines = append(lines, fmt.Sprintf("  Game %d, %s - %s: %s", id, g.Black, g.White, v.summary(g)))
		return nil
	})
	if len(lines) == 0 {
		lines = []string{"You have no games in a running tournament."}
	}
	v.answer(0, strings.Join(lines, "\n")).subject = "Your games"
	return nil, err
}

// summary says in a few words where one of the sender's games stands.
func (v *visit) summary(g *director.LiveGame) string {
	switch {
	case g.Disputed():
		return "with the director"
	case !g.Open():
		return g.Outcome.Describe(g.Black, g.White)
	case g.Pending() != nil:
		return "a result awaits " + g.Opponent(g.Pending().Player) + "'s answer"
	case g.PastEnd(v.now):
		return "with the director"
	case g.Turn() == nil:
		return "not started"
	}
	return g.ToMove() + " to move (deadline: " + v.deadline(g) + ")"
}

func (v *visit) show(c *command) (*deed, error) {
	g, err := v.chooseGame(c)
	if err != nil {
		return nil, err
	}
	if g.Open() && g.Settings.HideLiveGames && !g.Has(v.Handle) {
		return nil, problem.New("only its players can see game %d until it is over", g.ID)
	}
	v.answer(g.ID)
	return nil, nil
}

func (v *visit) standings(c *command) (*deed, error) {
	candidates, err := v.ownTournaments()
	if err != nil {
		return nil, err
	}
	if len(candidates) == 0 {
		candidates = slices.DeleteFunc(slices.Clone(v.tournaments), func(t director.Heading) bool { return !t.Running() })
	}
	if len(candidates) == 0 {
		candidates = v.tournaments[max(len(v.tournaments)-1, 0):]
	}
	if v.letter.Game != 0 {
		c.tournament = cmp.Or(c.tournament, v.letter.Tournament)
	}
	if c.tournament != "" {
		candidates = v.tournaments
	}
	t, err := v.chooseTournament(c, candidates)
	if t == nil || err != nil {
		return nil, cmp.Or(err, error(problem.New("there is no tournament yet")))
	}
	table, err := v.table(t.ID)
	if err == nil {
		v.answer(0, "Standings of "+t.Name+":", table).about(&t.Settings, "The standings")
	}
	return nil, err
}

// table returns the standings of a tournament's latest stage. Like the site, it shows aliases.
func (s *sitting) table(tournamentID string) (string, error) {
	t, err := s.d.Tournament(s.ctx, tournamentID)
	if err != nil {
		return "", err
	}
	sections := t.Current()
	for _, section := range sections {
		for i, p := range section.Players {
			section.Players[i].Name = cmp.Or(p.Alias, p.Name)
		}
	}
	var b strings.Builder
	if err := export.Standings(&b, sections, export.Text); err != nil {
		return "", problem.New("the standings cannot be worked out: %v", err)
	}
	lines := strings.Split(strings.TrimRight(b.String(), "\n"), "\n")
	if more := len(lines) - longestTable; more > 0 {
		lines = append(lines[:longestTable], "("+text.Count(more, "more line")+")")
	}
	table := " " + strings.Join(lines, "\n ") // indented, so that it is not wrapped
	if s.SiteURL != "" {
		table += "\n\n" + s.SiteURL + t.ID + "/"
	}
	return table, nil
}
