package api

import (
	"time"

	"github.com/loatour/loatour/internal/live"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/referee"
)

// playerJSON is the part of a game that only one of its players sees.
type playerJSON struct {
	Side     *string      `json:"side"`
	ToMove   bool         `json:"to_move"`
	CanAbort bool         `json:"can_abort"`
	Draw     string       `json:"draw"`
	Claim    *claimJSON   `json:"claim"`
	Disputed bool         `json:"disputed"`
	Plans    [][]string   `json:"plans"`
	Chat     []chatJSON   `json:"chat"`
	Rematch  *rematchJSON `json:"rematch"`
}

type claimJSON struct {
	Number int            `json:"number"`
	Result referee.Result `json:"result"`
	Reason referee.Reason `json:"reason"`
	Yours  bool           `json:"yours"`
}

type chatJSON struct {
	ID   int       `json:"id"`
	Side *string   `json:"side"`
	Name string    `json:"name"`
	Text string    `json:"text"`
	At   time.Time `json:"at"`
}

type rematchJSON struct {
	Challenge int  `json:"challenge"`
	Yours     bool `json:"yours"`
	Game      *int `json:"game"`
}

var drawSteps = map[play.DrawStep]string{
	play.DrawOffered: "offer", play.DrawOfferedAlready: "offered", play.DrawAccepted: "accept", play.DrawClaimed: "claim",
}

// newPlayerJSON returns nil for a spectator.
func newPlayerJSON(s *live.Snapshot, handle string) *playerJSON {
	g := s.Game
	if !g.Has(handle) {
		return nil
	}
	j := &playerJSON{
		Side: colourOf(g, handle), ToMove: isToMove(g, handle), CanAbort: g.CanAbort(), Draw: drawSteps[g.DrawStep(handle)],
		Disputed: g.Disputed(), Plans: [][]string{}, Chat: []chatJSON{},
	}
	if c := g.Pending(); c != nil {
		j.Claim = &claimJSON{c.Number, c.Verdict.Result, c.Verdict.Reason, !g.Awaits(handle)}
	}
	for _, line := range g.PlansOf(handle) {
		j.Plans = append(j.Plans, rows.Moves(line))
	}
	for _, e := range s.Chat {
		if g.Has(e.Player) { // or else they have been replaced
			_, name := s.Names.Of(e.Player)
			j.Chat = append(j.Chat, chatJSON{e.ID, colourOf(g, e.Player), name, e.Message, e.At})
		}
	}
	if c := s.Rematch; c != nil && (c.IsOpen(s.At) || c.State == play.Accepted) {
		j.Rematch = &rematchJSON{c.ID, c.From == handle, rows.OrNull(c.Game)}
	}
	return j
}

func isToMove(g *play.Game, handle string) bool {
	return g.Turn() != nil && !g.Held() && g.ToMove() == handle
}
