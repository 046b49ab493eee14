package record

import (
	"github.com/loatour/loatour/referee"
)

// startReader reads the position that a record sets up. That must wait for the rules, which may be
// all that tells its variant; sized is true if their size is the record's own.
type startReader func(rules referee.Rules, sized bool) (referee.Position, *Error)

func noSetUp(line int) *Error {
	return refusal(codePosition, line, "the record says that it starts from its own position, but gives none").
		withHint("add a FEN tag, or AB and AW in SGF")
}

func (r *Record) setFEN(fen string, line int) {
	if field(fen) == "" {
		return
	}
	r.start = func(rules referee.Rules, sized bool) (referee.Position, *Error) {
		if !sized {
			rules.Size = 0 // the FEN's own size outranks that of the rules
		}
		start, err := rules.ParseFEN(fen)
		if err != nil {
			return start, refusal(codePosition, line, "%v", err).withHint("the %s start is %s", rules.Variant, rules.Start().FEN())
		}
		return start, nil
	}
}

// newGame starts the game that the record describes. A set-up that is some variant's start is that variant.
func (r *Record) newGame(rules referee.Rules) (*referee.Game, *Error) {
	rules, err := r.withOwnVariation(rules)
	if err != nil {
		return nil, err
	}
	if r.start == nil {
		return rules.NewGame(), nil
	}
	start, err := r.start(rules, r.size > 0)
	if err != nil {
		return nil, err
	}
	rules.Size = start.Size()
	if !rules.IsStart(start) {
		for _, other := range rules.Variations() {
			if other.IsStart(start) {
				return referee.NewGame(start, other), nil
			}
		}
	}
	return referee.NewGame(start, rules), nil
}

// variationOf changes the rules, if need be, to a variation that a position belongs to.
func variationOf(p referee.Position, rules referee.Rules) referee.Rules {
	if rules.IsStart(p) || isPlayedUnder(rules, p) {
		rules.Size = p.Size()
		return rules.Normalized()
	}
	for _, other := range rules.Variations() {
		if other.Start().Size() == p.Size() && isPlayedUnder(other, p) {
			return other
		}
	}
	return rules
}

func isPlayedUnder(rules referee.Rules, p referee.Position) bool {
	same, err := rules.ParseFEN(p.FEN())
	return err == nil && same == p
}
