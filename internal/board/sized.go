package board

var (
	// areas holds the squares of each size of board.
	areas [MaxSize + 1]Set
	// rays holds the squares beyond each square, by axis: first backwards, then forwards.
	rays       [squareCount][axisCount][2]Set
	neighbours [squareCount]Set

	ways = [2]int{-1, 1}
)

func init() {
	for from := range Square(squareCount) {
		for size := max(from.File(), from.Rank()) + 1; size <= MaxSize; size++ {
			areas[size] = areas[size].Union(from.Set())
		}
		for axis := range axisCount {
			for way, sign := range ways {
				if to, ok := from.step(MaxSize, axis, sign); ok {
					neighbours[from] = neighbours[from].Union(to.Set())
				}
				ray := &rays[from][axis][way]
				for to, ok := from.step(MaxSize, axis, sign); ok; to, ok = to.step(MaxSize, axis, sign) {
					*ray = ray.Union(to.Set())
				}
			}
		}
	}
}

// step returns the square at a signed distance along an axis, if the board has it.
func (s Square) step(size, axis, distance int) (Square, bool) {
	file, rank := s.File()+distance*axes[axis].file, s.Rank()+distance*axes[axis].rank
	if !Fits(size, file, rank) {
		return 0, false
	}
	return squares[rank][file], true
}

// Area returns every square of a board.
func Area(size int) Set { return areas[size] }

// TargetsOn is [Targets] for a board of any size.
func TargetsOn(size int, from Square, own, enemy Set) Set {
	if size <= 8 {
		return (Targets(from, own.low, enemy.low) & areas[size].low).Set()
	}
	var reached Set
	all := own.Union(enemy)
	for axis := range axisCount {
		line := &rays[from][axis]
		distance := 1 + all.Intersect(line[0].Union(line[1])).Count()
		for way, sign := range ways {
			if to, ok := from.step(size, axis, sign*distance); ok && between(from, to, axis, way).Intersect(enemy).IsEmpty() {
				reached = reached.Union(to.Set())
			}
		}
	}
	return reached.Minus(own)
}

func between(from, to Square, axis, way int) Set {
	return rays[from][axis][way].Intersect(rays[to][axis][1-way])
}

// Route returns the whole rank, file or diagonal that joins two squares of a board, and the squares
// between them. Both are empty if no line joins them.
func Route(size int, from, to Square) (line, crossed Set) {
	for axis, both := range &rays[from] {
		for way, ray := range both {
			if ray.Has(to) {
				return both[0].Union(both[1]).Union(from.Set()).Intersect(areas[size]), between(from, to, axis, way)
			}
		}
	}
	return Set{}, Set{}
}
