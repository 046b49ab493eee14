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
	from, to := m.From&63, m.To&63
	before, after := Contact(own, m)
	return int(policy.leave[from]+policy.land[to])>>8 + int(n.route[from][to]) + int(n.contact[before][after])
}
