package record

import "slices"

// unfoldColumns puts in order a list that is printed in blocks side by side, as in a magazine:
//
//  1. d1-b3 h5-g4    3. b4-e7 a3xc1
//  2. b1-b4 g4xg1    4. b3-e6 h3xf1
//
// It leaves the list alone unless the numbers count down each block in turn, from 1.
func (g *draft) unfoldColumns() {
	if !g.numbersGoBack {
		return
	}
	var blocks [][][]entry // by column, by row
	column := 0
	for i, e := range g.entries {
		switch newLine := i == 0 || e.line != g.entries[i-1].line; {
		case e.number == 0 && newLine:
			return
		case e.number == 0:
			last := &blocks[column][len(blocks[column])-1]
			*last = append(*last, e)
			continue
		case newLine:
			column = 0
		default:
			column++
		}
		if column == len(blocks) {
			blocks = append(blocks, nil)
		}
		if rows := blocks[column]; len(rows) > 0 && e.number != rows[len(rows)-1][0].number+1 {
			return
		}
		blocks[column] = append(blocks[column], []entry{e})
	}
	next := 1
	for _, rows := range blocks {
		if rows[0][0].number != next {
			return
		}
		next += len(rows)
	}
	g.entries = slices.Concat(slices.Concat(blocks...)...)
}
