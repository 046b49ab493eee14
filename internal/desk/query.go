package desk

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

const recentFriendly = 30 * play.Day // for which a finished friendly game stays in a player's list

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
	var lists []letter.Games
	for _, g := range own {
		if g.Friendly() && !g.Open() && in.now.Sub(g.Updated) > recentFriendly {
			continue
		}
		title := "Your games in " + g.Place.Name + ":"
		if g.Friendly() {
			title = "Your friendly games:"
		}
		if len(lists) == 0 || lists[len(lists)-1].Title != title {
			lists = append(lists, letter.Games{Title: title})
		}
		last := &lists[len(lists)-1]
		last.Rows = append(last.Rows, in.gameRow(g, in.Handle, in.summary(g)))
	}
	d := in.answer(0)
	d.subject = "Your games"
	for _, list := range lists {
		d.show(list)
	}
	if len(lists) == 0 {
		d.add("You have no games in a running tournament.")
	}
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
	case g.Terms.Live():
		return g.ToMove() + " to move (live)"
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
	return nil, in.answerStandings(t.ID)
}

// answerStandings sends the tables of a tournament's latest stage.
func (in *incoming) answerStandings(tournamentID string) error {
	t, err := in.club.Tournament(in.ctx, tournamentID)
	if err != nil {
		return err
	}
	rankings, err := rank(t.Current())
	if err != nil {
		return err
	}
	var blocks []letter.Block
	for _, r := range rankings {
		blocks = append(blocks, r.table(in.Handle))
	}
	if len(blocks) == 0 {
		blocks = letter.Paragraphs("There are none yet, as no round has been paired.")
	}
	in.answer(0, "Standings of "+t.Name+":").about(t, "The standings").show(shortened(blocks)...).show(in.eventLink(t))
	return nil
}
