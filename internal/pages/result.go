package pages

import (
	"html/template"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// result is a game or a bye, from one player's side.
type result struct {
	round  int
	points tournament.Points
	bye    *bye // if set, the fields below are not

	game     *game
	opponent *entry
	side     referee.Side
	annulled bool // the opponent left early, so the game does not count for this player
}

func (g *game) resultFor(en *entry) result {
	side := referee.Black
	if en == g.White {
		side = referee.White
	}
	return result{round: g.Round, points: g.points(side), game: g, opponent: g.player(side.Opponent()), side: side, annulled: g.annulledFor(side)}
}

func (r result) score() tournament.Score { return r.game.Outcome.Score(r.side) }

func (r result) forfeit() bool { return r.game.Outcome.Decided() && !r.game.Outcome.Played }

// Form returns a mark for each result.
func (en *entry) Form() template.HTML { return marks(en.results()) }

func marks(results []result) template.HTML {
	var b strings.Builder
	for _, r := range results {
		r.writeMark(&b, false)
	}
	return template.HTML(b.String())
}

// writeMark shows one result and links to its game, from a page one folder down. An archive has
// hundreds of thousands, too many for a template.
func (r result) writeMark(b *strings.Builder, withOpponent bool) {
	if r.bye != nil {
		write(b, `<span class="result bye" title="`, r.bye.Kind(), `"><small>bye</small> `, fraction(r.points), `</span>`)
		return
	}
	id, class := strconv.Itoa(r.game.ID), r.score().String()
	if r.annulled {
		class = "annulled"
	}
	write(b, `<a class="result `, class, `" href="../games/`, id, `.html" title="Game `, id, `: `,
		r.describe(), ` as `, r.side.String(), ` against `, r.opponent.escapedName, `">`)
	if withOpponent {
		write(b, `<small>`, strconv.Itoa(r.opponent.Number), `</small> <i class="disc `, scene.Colour(r.side), `"></i> `)
	}
	write(b, r.label(), `</a>`)
}

func write(b *strings.Builder, pieces ...string) {
	for _, piece := range pieces {
		b.WriteString(piece)
	}
}

func (r result) label() string {
	label := fraction(r.points)
	switch {
	case r.score() == tournament.Undecided:
		label = "·"
	case r.forfeit() && r.score() == tournament.Win:
		label = "+"
	case r.forfeit() && r.score() == tournament.Loss:
		label = "−"
	}
	if r.annulled {
		return "<s>" + label + "</s>"
	}
	return label
}

func (r result) describe() string {
	words := [...]string{tournament.Undecided: "no result", tournament.Loss: "lost", tournament.Draw: "drew", tournament.Win: "won"}[r.score()]
	if r.forfeit() {
		words += " by forfeit"
	}
	if r.annulled {
		words += " (annulled)"
	}
	return words
}

// bye is a round that a player spent without an opponent.
type bye struct {
	*entry
	round int
	kind  tournament.ByeKind
}

// games is how many the bye stands for.
func (b *bye) games() int { return max(b.Section.Format.Games, 1) }

func (b *bye) each() tournament.Points  { return b.Section.Format.Points.ForBye(b.kind) }
func (b *bye) Worth() tournament.Points { return b.each() * tournament.Points(b.games()) }

func (b *bye) Kind() string {
	if b.kind == tournament.PairingBye {
		return "Pairing bye"
	}
	return capitalised(string(b.kind)) + "-point bye"
}

func (b *bye) stamp() stamp.Stamp { return stamp.Of(b.identity, b.round, b.kind) }
