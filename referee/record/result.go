package record

import (
	"cmp"
	"slices"

	"github.com/loatour/loatour/referee"
)

const endingHint = `end the moves with "Black resigns", "White resigns" or "draw"`

// directorsReasons fit any result, even a loss for both.
var directorsReasons = []referee.Reason{referee.ByTime, referee.ByForfeit, referee.ByRuling, referee.ByReport}

// verdict weighs what the record states against the board.
func (p *replay) verdict() (v referee.Verdict, inWords bool, err *Error) {
	board := p.game.Verdict()
	stated, unclear, open := p.sortClaims()
	if board.Result != referee.Unfinished {
		for _, c := range stated {
			if c.result != board.Result {
				return v, false, p.contradiction(c)
			}
		}
		return board, true, nil
	}
	switch {
	case len(stated) > 0:
		return p.statedVerdict(stated, open)
	case unclear != nil:
		return v, false, refusal(codeAmbiguous, unclear.line, "the record states a result, but it is not clear which side won").
			withHint(endingHint)
	case open == nil && p.game.CanClaimRepetition():
		return referee.Verdict{Result: referee.Draw, Reason: referee.ByRepetition, Plies: board.Plies}, true, nil
	}
	return board, false, nil
}

// sortClaims gives each claim its result. It sets apart one whose player is unknown, and one that
// calls the game unfinished.
func (p *replay) sortClaims() (stated []claim, unclear, open *claim) {
	for _, c := range p.claims {
		side, known := p.sideOf(c.player)
		switch {
		case c.result == referee.Unfinished:
			if open == nil || c.closing {
				open = &c
			}
		case c.result != "":
			stated = append(stated, c)
		case known:
			if !c.wins {
				side = side.Opponent()
			}
			c.result = referee.WinFor(side)
			stated = append(stated, c)
		case !c.loose:
			unclear = &c
		}
	}
	return stated, unclear, open
}

func (p *replay) sideOf(player string) (referee.Side, bool) {
	if player == "" {
		return p.game.Position().Turn(), true
	}
	if side, ok := sideNamed(player); ok {
		return side, true
	}
	switch black, white := isCalled(p.Black, player), isCalled(p.White, player); {
	case black && !white:
		return referee.Black, true
	case white && !black:
		return referee.White, true
	}
	return referee.Black, false
}

// statedVerdict lets the record's word decide an unfinished board.
func (p *replay) statedVerdict(stated []claim, open *claim) (v referee.Verdict, inWords bool, err *Error) {
	first := stated[0]
	v = referee.Verdict{Result: first.result, Plies: p.game.Verdict().Plies}
	if open != nil && open.closing && !slices.ContainsFunc(stated, func(c claim) bool { return c.closing }) {
		stated = append(stated, *open)
	}
	if c, ok := p.hearsay.claim(); ok && !slices.ContainsFunc(stated, func(c claim) bool { return !c.score }) {
		stated = append(stated, c)
	}
	onlyScores := true
	for _, c := range stated {
		if c.result != first.result {
			return v, false, refusal(codeConflict, max(c.line, first.line), "the record gives two results: %s on line %d, and %s on line %d",
				first, first.line, c, c.line).withHint("keep the right one; 1-0 means that Black, who moves first, won")
		}
		v.Reason, inWords, onlyScores = cmp.Or(v.Reason, c.reason), inWords || c.inWords, onlyScores && c.score
	}
	v.Reason = cmp.Or(v.Reason, p.reason)
	switch {
	case onlyScores && p.whiteFirst:
		return v, false, refusal(codeAmbiguous, first.line,
			"only the score decides this game, and it is ambiguous: the record names White first, as in chess, but here 1-0 means that Black won").
			withHint(`say who won in words: end the moves with "Black resigns" or "White resigns"`)
	case v.Reason.OnBoard():
		first.reason = v.Reason
		return v, false, p.contradiction(first)
	case v.Result == referee.BothLose && !slices.Contains(directorsReasons, v.Reason):
		return v, false, refusal(codeAmbiguous, first.line, "0-0 is a loss for both, which only the director can give").withHint(endingHint)
	}
	v.Reason = p.reasonFor(v)
	return v, inWords || v.Reason == referee.ByRepetition, nil
}

// reasonFor keeps a stated reason if it fits the result, and otherwise gives the usual one.
func (p *replay) reasonFor(v referee.Verdict) referee.Reason {
	switch {
	case slices.Contains(directorsReasons, v.Reason):
		return v.Reason
	case v.Reason == "" && v.Plies == 0:
		return referee.ByReport
	case v.Result != referee.Draw:
		return referee.ByResignation
	case v.Reason != referee.ByAgreement && p.game.CanClaimRepetition():
		return referee.ByRepetition
	case v.Reason == referee.ByRepetition:
		p.notef("no draw by repetition can be claimed here (%s), so the draw counts as agreed", p.rules.Setting(v))
	}
	return referee.ByAgreement
}

func (c claim) String() string { return referee.Verdict{Result: c.result, Reason: c.reason}.Summary() }

func (p *replay) contradiction(c claim) *Error {
	board := p.game.Verdict()
	shown := board.Summary()
	if board.Plies > 0 {
		shown += " after " + p.nameMove(board.Plies, p.game.Moves()[board.Plies-1])
	}
	err := refusal(codeContradiction, c.line, `the record says "%s", but the board says "%s"`, c, shown)
	err.Board = p.draw(p.game.Position())
	switch setting := p.rules.Setting(board); {
	case setting != "":
		return err.withHint(`the rule applied is "%s"; the game may have been played under another`, setting)
	case p.game.MustPass():
		return err.withHint(`the rule applied is "blocked: pass"; the game may have been played under another`)
	case board.Result == referee.Unfinished:
		return err.withHint("the last moves may be missing")
	case c.score:
		return err.withHint("1-0 means that Black, who moves first, won; correct the result or remove it")
	}
	return err.withHint("correct the result or remove it")
}
