package board

// The axes along which a piece moves.
const (
	alongRank = iota
	alongFile
	alongDiagonal
	alongAntidiagonal
	axisCount
)

var axes = [axisCount]struct{ file, rank int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

// The tables take 26 KiB, and so stay in a processor's first cache.
var (
	// lines holds the whole lines through each square.
	lines [64][axisCount]Bits
	// hops holds the squares at a distance along each line. A full line's distance, 8, is off the
	// board, and shares the empty entry 0.
	hops [64][axisCount][8]Bits
	// openFiles holds the files that a piece can reach from its own file, given the files from b to
	// g on which an enemy stands in its line. openRanks is the same for a move along a file.
	openFiles, openRanks [8][64]Bits
)

// Targets returns the squares to which the piece on from can move. Own includes that piece.
func Targets(from Square, own, enemy Bits) Bits { return reach(from, own|enemy, enemy) &^ own }

// Sources returns the pieces that can move to a square, which must hold none of their own side.
func Sources(to Square, own, enemy Bits) Bits { return reach(to, own|enemy, enemy) & own }

// reach returns the squares at the right distance along each line, with no enemy in between.
func reach(from Square, all, enemy Bits) Bits {
	from &= 63
	line, hop := &lines[from], &hops[from]
	files, ranks := &openFiles[from%8], &openRanks[from/8]
	reached := hop[alongRank][(all&line[alongRank]).Count()&7] & files[innerFiles(enemy&line[alongRank])]
	reached |= hop[alongFile][(all&line[alongFile]).Count()&7] & ranks[innerRanks(enemy>>(from%8)&FileA)]
	reached |= hop[alongDiagonal][(all&line[alongDiagonal]).Count()&7] & files[innerFiles(enemy&line[alongDiagonal])]
	reached |= hop[alongAntidiagonal][(all&line[alongAntidiagonal]).Count()&7] & files[innerFiles(enemy&line[alongAntidiagonal])]
	return reached
}

// Lines returns the whole rank, file and two diagonals through a square of the 8×8 board.
func Lines(s Square) [4]Bits { return lines[s&63] }

// innerFiles gathers files b to g of a rank or diagonal into six bits. A piece on an edge is never
// jumped, so files a and h do not matter.
func innerFiles(line Bits) Bits { return line * (FileA << 1) >> 58 }

// innerRanks gathers ranks 2 to 7 of file a into six bits, rank 2 lowest.
func innerRanks(fileA Bits) Bits { return fileA * 0x0004081020408000 >> 58 }

func init() {
	for from := range 64 {
		for a, axis := range axes {
			for n := -7; n <= 7; n++ {
				file, rank := from%8+n*axis.file, from/8+n*axis.rank
				if file < 0 || file > 7 || rank < 0 || rank > 7 {
					continue
				}
				to := Square(rank*8 + file).Bit()
				lines[from][a] |= to
				if n != 0 {
					hops[from][a][max(n, -n)] |= to
				}
			}
		}
	}
	for from := range 8 {
		for inner := range 64 {
			first, last := openSpan(from, inner<<1)
			for i := first; i <= last; i++ {
				openFiles[from][inner] |= FileA << i
				openRanks[from][inner] |= Rank1 << (8 * i)
			}
		}
	}
}

// openSpan returns how far a piece sees along a line of eight: to the nearest enemy each way.
func openSpan(from, enemies int) (first, last int) {
	first, last = max(from-1, 0), min(from+1, 7)
	for first > 0 && enemies>>first&1 == 0 {
		first--
	}
	for last < 7 && enemies>>last&1 == 0 {
		last++
	}
	return first, last
}
