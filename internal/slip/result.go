package slip

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// CodeNoResult marks a word that is no result of its game.
const CodeNoResult = "no-result"

func played(black, white tournament.Score) tournament.Outcome {
	return tournament.Outcome{Black: black, White: white, Reason: referee.ByReport, Played: true}
}

func forfeited(result referee.Result) tournament.Outcome {
	return tournament.NewOutcome(result, referee.ByForfeit)
}

var (
	blackWon = played(tournament.Win, tournament.Loss)
	whiteWon = played(tournament.Loss, tournament.Win)
	drawn    = played(tournament.Draw, tournament.Draw)
	bothLost = played(tournament.Loss, tournament.Loss)

	// Black's score comes first, since Black moves first.
	outcomes = map[string]tournament.Outcome{
		"1-0": blackWon, "black": blackWon,
		"0-1": whiteWon, "white": whiteWon,
		"½-½": drawn, "draw": drawn, "½": drawn, "=": drawn,
		"0-0": bothLost, "none": bothLost,
		"½-0": played(tournament.Draw, tournament.Loss),
		"0-½": played(tournament.Loss, tournament.Draw),
		"+-":  forfeited(referee.BlackWins), "+/-": forfeited(referee.BlackWins), "1f-0f": forfeited(referee.BlackWins),
		"-+": forfeited(referee.WhiteWins), "-/+": forfeited(referee.WhiteWins), "0f-1f": forfeited(referee.WhiteWins),
		"-/-": forfeited(referee.BothLose), "0f-0f": forfeited(referee.BothLose),
	}

	spellings = strings.NewReplacer("1/2", "½", "1⁄2", "½", "0.5", "½", "0,5", "½", ".5", "½", "–", "-", "—", "-", "−", "-", "‑", "-", ":", "-")
)

// Outcome reads a game's result: a score, a side, or the winner's handle. A word that could name
// either side, as "white" does when that is Black's handle, is refused.
func Outcome(word string, g *tournament.Game) (tournament.Outcome, error) {
	stated, isScore := Score(word)
	named, isPlayer := winFor(word, g)
	switch {
	case isScore && isPlayer && stated != named:
		return tournament.Outcome{}, problem.New("%q is both a result and a player's handle", word).
			WithHint("write 1-0 or black if %s won, and 0-1 or white if %s did", g.Black, g.White)
	case isScore:
		return stated, nil
	case isPlayer:
		return named, nil
	}
	return tournament.Outcome{}, problem.New("%.40q is not a result of %s", word, Players(g)).WithCode(CodeNoResult).
		WithHint("write the winner's handle, or 1-0 if Black won, 0-1 if White won, and ½-½ or draw")
}

// Score reads a result that names no player.
func Score(word string) (o tournament.Outcome, ok bool) {
	o, ok = outcomes[spellings.Replace(strings.ToLower(word))]
	return o, ok
}

func winFor(handle string, g *tournament.Game) (o tournament.Outcome, ok bool) {
	switch {
	case strings.EqualFold(handle, g.Black):
		return blackWon, true
	case strings.EqualFold(handle, g.White):
		return whiteWon, true
	}
	return o, false
}

// Players names a game's players with their colours.
func Players(g *tournament.Game) string {
	return fmt.Sprintf("%s (Black) v %s (White)", g.Black, g.White)
}

// Place says where a game of the table is played, as in "Table 3, 2nd game".
func (t Table) Place(g *tournament.Game) string {
	for i, own := range t.Games {
		if own == g && len(t.Games) > 1 {
			return fmt.Sprintf("Table %d, %s game", t.Number, text.Ordinal(i+1))
		}
	}
	return fmt.Sprint("Table ", t.Number)
}

// String says who won in words, since people misread a score that has Black's share first.
func (r Report) String() string {
	return fmt.Sprintf("%s: %s: %s", r.Table.Place(r.Game), Players(r.Game), r.Outcome.Describe(r.Game.Black, r.Game.White))
}
