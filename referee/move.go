package referee

// Move takes a piece from one square to another, or passes. Moves compare with ==.
type Move struct {
	from, to uint8
}
