package solver

import (
	"context"
	"sync"

	"github.com/loatour/loatour/referee"
)

// Edition tells this solver from one that searches otherwise, and so may prove more or less in the
// same budget. It is the number of nodes that one position takes, which any change to the search or
// the network all but surely alters, so nobody has to remember to raise it.
var Edition = sync.OnceValue(func() int64 {
	rules := referee.DefaultRules()
	p, _ := rules.ParseFEN("2LLLLL1/8/l2L4/l1lL1l2/2LlLL2/l3l2l/l6l/8 b")
	return New(rules, 1).Solve(context.Background(), referee.NewGame(p, rules), Limits{}).Nodes
})
