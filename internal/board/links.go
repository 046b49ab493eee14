package board

var touching = func() (around [64]Bits) {
	for s := range Square(len(around)) {
		around[s] = s.Bit().Spread() &^ s.Bit()
	}
	return around
}()

// Neighbours returns the squares that touch a square of the 8×8 board.
func (s Square) Neighbours() Bits { return touching[s&63] }

// Lone returns the squares of the set that touch no other.
func (b Bits) Lone() Bits {
	beside := b&^FileH<<1 | b&^FileA>>1
	return b &^ (beside | (b|beside)<<8 | (b|beside)>>8)
}

// Links are the only squares on which one move could connect a side. They depend on that side's
// pieces alone, so a search keeps them until one of those moves or is captured.
type Links struct {
	bridges  Bits // beside every group
	landings Bits // beside every group but one lone piece
}

// LinksOf returns the links of a side.
func LinksOf(pieces Bits) Links {
	lone := pieces.Lone()
	bridges, landings := ^pieces, ^pieces
	for rest := lone; rest != 0; rest = rest.WithoutFirst() {
		near := rest.First().Neighbours()
		bridges, landings = bridges&near, landings&near|bridges
	}
	for rest := pieces &^ lone; rest != 0 && landings != 0; {
		group := rest.FirstGroup()
		near := group.Spread()
		bridges, landings, rest = bridges&near, landings&near, rest&^group
	}
	return Links{bridges, landings}
}

// WinningMove finds a move that connects the side to move, whose links are given, without
// generating the others. If alone is set, a move that connects both sides does not count.
func (p Position) WinningMove(links Links, alone bool) (Move, bool) {
	if links.landings == 0 {
		return Move{}, false
	}
	for lone := p.Own.Lone(); lone != 0; lone = lone.WithoutFirst() {
		for to := Targets(lone.First(), p.Own, p.Enemy) & links.landings; to != 0; to = to.WithoutFirst() {
			if m := (Move{lone.First(), to.First()}); p.connects(m, alone) {
				return m, true
			}
		}
	}
	for to := links.bridges; to != 0; to = to.WithoutFirst() {
		for from := Sources(to.First(), p.Own, p.Enemy); from != 0; from = from.WithoutFirst() {
			if m := (Move{from.First(), to.First()}); p.connects(m, alone) {
				return m, true
			}
		}
	}
	return Move{}, false
}

func (p Position) connects(m Move, alone bool) bool {
	next := p.After(m)
	return next.Enemy.Connected() && (!alone || !next.Own.Connected())
}
