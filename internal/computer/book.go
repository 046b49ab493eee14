package computer

import "github.com/loatour/loatour/referee"

// book deals out openings in turn, so that two programs play each from both sides.
type book struct {
	openings [][]referee.Move
	played   map[[2]string]int // how many games a Black and a White have had
	dealt    map[meeting]int
}

// meeting is two programs' nth game with either colours.
type meeting struct {
	first, second string
	n             int
}

func (b *book) next(black, white string) []referee.Move {
	if len(b.openings) == 0 {
		return nil
	}
	if b.played == nil {
		b.played, b.dealt = map[[2]string]int{}, map[meeting]int{}
	}
	b.played[[2]string{black, white}]++
	m := meeting{min(black, white), max(black, white), b.played[[2]string{black, white}]}
	if _, dealt := b.dealt[m]; !dealt {
		turn := len(b.dealt) % len(b.openings)
		b.dealt[m] = turn
	}
	return b.openings[b.dealt[m]]
}
