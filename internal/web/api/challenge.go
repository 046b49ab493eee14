package api

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/live"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/route"
	"github.com/loatour/loatour/referee"
)

type challengeJSON struct {
	ID       int                 `json:"id"`
	Kind     string              `json:"kind"`
	From     string              `json:"from"`
	FromName string              `json:"from_name"`
	To       *string             `json:"to"`
	ToName   *string             `json:"to_name"`
	Yours    bool                `json:"yours"`
	Colour   *string             `json:"colour"`
	Variant  referee.Variant     `json:"variant"`
	Size     int                 `json:"size"`
	State    play.ChallengeState `json:"state"`
	Game     *int                `json:"game"`
	Lapses   time.Time           `json:"lapses"`
	Key      string              `json:"key,omitempty"`
	termsJSON
}

func newChallengeJSON(c *play.Challenge, names *live.Names, viewer string, at time.Time) challengeJSON {
	j := challengeJSON{
		ID: c.ID, Kind: "challenge", Yours: c.From == viewer, Variant: c.Terms.Rules.Variant, Size: c.Terms.Rules.NewGame().Position().Size(),
		State: c.State, Game: rows.OrNull(c.Game), Lapses: c.Lapses.Truncate(time.Second), termsJSON: newTermsJSON(c.Terms),
	}
	j.From, j.FromName = names.Of(c.From)
	to, toName := names.Of(c.To)
	j.To, j.ToName = rows.OrNull(to), rows.OrNull(toName)
	switch {
	case c.IsSeek():
		j.Kind = "seek"
	case c.Key != "":
		j.Kind = "link"
	}
	if j.Yours {
		j.Key = c.Key
	}
	if c.Colour != nil {
		j.Colour = new(scene.Colour(*c.Colour))
	}
	if c.State == play.Waiting && !c.IsOpen(at) {
		j.State = play.Lapsed
	}
	return j
}

// wish is the game that a request asks for.
type wish struct {
	*input.Fields
	terms  play.Terms
	colour *referee.Side
}

// readWish leaves it to the use case to say whether a game can have the terms.
func readWish(f *input.Fields, further ...string) (wish, error) {
	f.Allow(append(further, "minutes", "increment_seconds", "days", "variant", "size", "rated", "colour")...)
	w := wish{Fields: f, terms: play.FriendlyTerms()}
	if f.Has("minutes") || f.Has("increment_seconds") {
		w.terms = w.terms.WithLiveClock(f.Int("minutes"), f.Int("increment_seconds"))
	}
	if f.Has("days") {
		w.terms.Clock.DaysPerMove = f.Int("days")
	}
	rules := &w.terms.Rules
	rules.Variant, rules.Size, w.terms.Rated = cmp.Or(referee.Variant(f.Text("variant")), rules.Variant), f.Int("size"), f.Bool("rated")
	colour, known := map[string]*referee.Side{"": nil, "black": new(referee.Black), "white": new(referee.White)}[f.Text("colour")]
	w.colour = colour
	switch {
	case f.Err() != nil:
		return w, f.Err()
	case !known:
		return w, problem.New(`"colour" must be black or white, or be left out`)
	case w.terms.Clock.Minutes == 0 && w.terms.Clock.DaysPerMove == 0:
		return w, problem.New(`a game needs a clock: give "minutes" or "days" from 1 up`)
	}
	return w, w.terms.CheckFriendly()
}

// wishOf reads a request for a game, which may have some further fields, and counts it against an allowance.
func wishOf(c *route.Call, allowed allowance, further ...string) (wish, error) {
	f, err := c.Fields()
	if err != nil {
		return wish{}, err
	}
	w, err := readWish(f, further...)
	if err != nil {
		return w, err
	}
	return w, allowed.take(c)
}

// friendly guards a route that leads to a friendly game.
func (a *API) friendly(handle func(*route.Call) error) func(*route.Call) error {
	return func(c *route.Call) error {
		if a.config.NoFriendlies {
			return problem.New("this club plays no friendly games").WithCode(route.CodeForbidden)
		}
		return handle(c)
	}
}

func (a *API) player(c *route.Call) games.Player { return games.As(a.club, c.Who.Handle) }

func (a *API) answerChallenge(c *route.Call, status int, challenge *play.Challenge, err error) error {
	if err != nil {
		return err
	}
	names, err := a.Room.Names(c.Context())
	if err != nil {
		return err
	}
	return c.JSON(status, newChallengeJSON(challenge, names, c.Who.Handle, a.club.Now()))
}

func (a *API) challenge(c *route.Call) error {
	w, err := wishOf(c, a.limits.challenges, "opponent", "link")
	if err != nil {
		return err
	}
	opponent, byLink := w.Text("opponent"), w.Bool("link")
	if byLink == (opponent != "") {
		return cmp.Or[error](w.Err(), problem.New(`give either an "opponent" or "link": true`).WithCode(input.CodeMalformed))
	}
	if byLink {
		made, err := a.player(c).ChallengeByLink(c.Context(), w.colour, w.terms)
		return a.answerChallenge(c, http.StatusCreated, made, err)
	}
	names, err := a.Room.Names(c.Context())
	if err != nil {
		return err
	}
	handle, found := names.Behind(strings.TrimPrefix(opponent, "@"))
	if !found {
		return problem.New("no player has the handle %.40q", opponent).WithCode(roster.CodeUnknownPlayer)
	}
	made, err := a.player(c).Challenge(c.Context(), handle, w.colour, w.terms)
	return a.answerChallenge(c, http.StatusCreated, made, err)
}

func (a *API) seek(c *route.Call) error {
	w, err := wishOf(c, a.limits.challenges)
	if err != nil {
		return err
	}
	made, err := a.player(c).Seek(c.Context(), w.colour, w.terms)
	return a.answerChallenge(c, http.StatusCreated, made, err)
}

func (a *API) playComputer(c *route.Call) error {
	w, err := wishOf(c, a.limits.computerGames, "level")
	if err != nil {
		return err
	}
	w.Require("level")
	level := w.Int("level")
	if w.Err() != nil {
		return w.Err()
	}
	s, err := a.Room.Act(c.Context(), func(inside *club.Club) (*play.Game, error) {
		return games.As(inside, c.Who.Handle).ChallengeComputer(c.Context(), engine.Level(level), w.colour, w.terms)
	})
	if err != nil {
		return err
	}
	return a.answer(c, http.StatusCreated, s)
}

// answering returns the handler for an answer to a challenge.
func (a *API) answering(do func(games.Player, context.Context, int) error) func(*route.Call) error {
	return func(c *route.Call) error {
		id, err := c.Number("challenge")
		if err != nil {
			return err
		}
		if err := do(a.player(c), c.Context(), id); err != nil {
			return err
		}
		answered, err := games.FindChallenge(c.Context(), a.club, id)
		return a.answerChallenge(c, http.StatusOK, answered, err)
	}
}

func accept(p games.Player, ctx context.Context, id int) error { //nolint:revive // it stands in for a method of the player
	_, err := p.Accept(ctx, id)
	return err
}

func (a *API) link(c *route.Call) error {
	found, err := games.Link(c.Context(), a.club, c.Request.PathValue("key"))
	return a.answerChallenge(c, http.StatusOK, found, err)
}

func (a *API) acceptLink(c *route.Call) error {
	accepted, err := a.player(c).AcceptLink(c.Context(), c.Request.PathValue("key"))
	return a.answerChallenge(c, http.StatusOK, accepted, err)
}
