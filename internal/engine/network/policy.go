package network

import "github.com/loatour/loatour/internal/board"

// Policy holds what a position's moves have in common, so that each is quick to judge.
type Policy struct{ leave, land [64]int32 }

// Survey prepares to judge the moves of a position that end on the given squares.
func (n *Network) Survey(policy *Policy, a *Accumulator, p board.Position, targets board.Bits) {
	project(&policy.leave, &a[0].neurons, &n.leave, p.Own)
	project(&policy.land, &a[0].neurons, &n.land, targets&^p.Enemy)
	project(&policy.land, &a[0].neurons, &n.capture, targets&p.Enemy)
}

// Promise says how likely a move is to be the best. A move that is 256 ahead of another is e times
// as likely.
func (n *Network) Promise(policy *Policy, own board.Bits, m board.Move) int {
	piece := n.Departure(policy, own, m.From)
	return piece.Promise(m.To)
}

// Departure holds what the moves of one piece have in common.
type Departure struct {
	leave   int32
	friends board.Bits
	land    *[64]int32
	route   *[64]int16
	contact *[9]int16
}

// Departure prepares to judge the moves of the piece on a square.
func (n *Network) Departure(policy *Policy, own board.Bits, from board.Square) Departure {
	from &= 63
	return Departure{policy.leave[from], own &^ from.Bit(), &policy.land, &n.route[from], &n.contact[(own & from.Neighbours()).Count()]}
}

// Promise is [Network.Promise] for the piece's move to a square.
func (d *Departure) Promise(to board.Square) int {
	return int(d.leave+d.land[to&63])>>8 + int(d.route[to&63]) + int(d.contact[(d.friends&to.Neighbours()).Count()])
}
