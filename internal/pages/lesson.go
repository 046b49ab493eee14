package pages

import "github.com/loatour/loatour/referee"

// lessonGame is the one that how-to-play.html quotes.
const lessonGame = "d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5"

var lessonLayout = newLayout("how-to-play", withBoard("lesson", placement{Tab: "learn"}))

// lessonBundles returns the pages that show nothing of the club.
func (s *Site) lessonBundles() []Bundle {
	return []Bundle{
		single("play.html", 0, s.page(playLayout, "Play the computer", newPlayPage)),
		single("variations.html", 0, s.page(variationsLayout, "Variations", newVariationsPage)),
		single("how-to-play.html", 0, s.page(lessonLayout, "How to play", newLesson)),
	}
}

func newLesson(canvas) (any, error) {
	played, err := playOut(referee.DefaultRules(), lessonGame)
	if err != nil {
		return nil, err
	}
	return newReplay(played, 0, nil), nil
}
