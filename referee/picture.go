package referee

import (
	"cmp"
	"fmt"
	"strings"
)

// Picture draws the board as Richard's PBeM server does: rank 1 on top, o for Black ("Ohs") and
// x for White ("Eks"). An empty handle shows as the side's colour. A hole is *, and the second
// armies are O and X; a key below the board says so. No line break ends it.
func (p Position) Picture(blackHandle, whiteHandle string) string {
	files := "      " + "A B C D E F G H I J K L"[:2*p.size()-1]
	legends := [MaxSize]string{
		2: fmt.Sprintf("   Ohs %s  %d", cmp.Or(blackHandle, Black.String()), p.Count(Black)),
		4: fmt.Sprintf("   Eks %s  %d", cmp.Or(whiteHandle, White.String()), p.Count(White)),
	}
	var b strings.Builder
	b.WriteString(files + "\n\n")
	for rank := range p.size() {
		fmt.Fprintf(&b, "%4d ", rank+1)
		for file := range p.size() {
			b.Write([]byte{' ', p.pictureMark(squareOn(MaxSize, file, rank))})
		}
		fmt.Fprintf(&b, "  %d%s\n", rank+1, legends[rank])
	}
	b.WriteString("\n" + files)
	if key := p.pictureKey(); len(key) > 0 {
		b.WriteString("\n\n   " + strings.Join(key, "\n   "))
	}
	return b.String()
}

func (p *Position) pictureMark(s Square) byte {
	switch side, occupied := p.At(s); {
	case s.in(p.second.Set()):
		return "OX"[side]
	case occupied:
		return "ox"[side]
	case s.in(p.holes.Set()), p.twist == swallowingCentre && s == p.centre():
		return '*'
	}
	return '.'
}

// pictureKey explains what the standard game's picture does not have.
func (p *Position) pictureKey() []string {
	switch {
	case p.holes != 0:
		return []string{"Each * is a hole. A move may cross one, but not end on it."}
	case p.twist == swallowingCentre:
		return []string{"The * is the black hole. A piece that lands there leaves the game."}
	case p.dropsLeft > 0:
		return []string{fmt.Sprintf("Still to be dropped are %d of the Ohs and %d of the Eks.", p.waiting(Black), p.waiting(White))}
	case p.twist == twoArmies:
		return []string{
			"The armies are o from rank 1, x from file a, O from rank 8 and X from file h.",
			fmt.Sprintf("Next in turn is %c, %s.", " oxOX"[p.Army()], p.Army()),
		}
	}
	return nil
}
