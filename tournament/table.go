package tournament

// tablesPerSection keeps the tables of sections apart, however many latecomers each of them takes.
const tablesPerSection = 100

// Table returns the number of the table at which a game is played, or 0 if it has no round. The
// games of a Swiss pairing share one. A stage's first section has the tables from 1, its second
// those from 101, and so on.
func (s *Section) Table(g *Game) int {
	if g.Board == 0 {
		return 0
	}
	each := 1
	if s.Format.System == Swiss {
		each = max(s.Format.Games, 1)
	}
	return s.Index*tablesPerSection + (g.Board+each-1)/each
}
