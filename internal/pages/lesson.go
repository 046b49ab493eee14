package pages

import (
	"strings"

	"github.com/loatour/loatour/referee"
)

// lessonGame is the one that how-to-play.html quotes.
const lessonGame = "d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5"

var lessonLayout = newLayout("how-to-play", placement{Tab: "play", Scripts: boardScripts})

func (s *Site) lessonBundles() []Bundle {
	return []Bundle{single("how-to-play.html", 0, s.page(lessonLayout, "How to play", func(canvas) (any, error) { return lesson() }))}
}

func lesson() (replay, error) {
	rules := referee.DefaultRules()
	played := referee.NewGame(rules.Variant.Start(), rules)
	for word := range strings.FieldsSeq(lessonGame) {
		move, err := referee.ParseMove(word)
		if err == nil {
			err = played.Play(move)
		}
		if err != nil {
			return replay{}, err
		}
	}
	return newReplay(played, rules, played.Verdict().Summary()), nil
}
