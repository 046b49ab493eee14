package referee

import (
	"cmp"
	"fmt"
	"strings"
)

// Picture draws the board as Richard's PBeM server does: rank 1 on top, o for Black ("Ohs") and
// x for White ("Eks"). An empty handle shows as the side's colour. No line break ends it.
func (p Position) Picture(blackHandle, whiteHandle string) string {
	const files = "      A B C D E F G H"
	legends := [size]string{
		2: fmt.Sprintf("   Ohs %s  %d", cmp.Or(blackHandle, Black.String()), p.Count(Black)),
		4: fmt.Sprintf("   Eks %s  %d", cmp.Or(whiteHandle, White.String()), p.Count(White)),
	}
	var b strings.Builder
	b.WriteString(files + "\n\n")
	for rank := range size {
		fmt.Fprintf(&b, "   %d ", rank+1)
		for file := range size {
			mark := byte('.')
			if side, occupied := p.At(SquareAt(file, rank)); occupied {
				mark = "ox"[side]
			}
			b.Write([]byte{' ', mark})
		}
		fmt.Fprintf(&b, "  %d%s\n", rank+1, legends[rank])
	}
	b.WriteString("\n" + files)
	return b.String()
}
