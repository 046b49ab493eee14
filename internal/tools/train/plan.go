package main

// generation is one round of play and learning.
type generation struct {
	games   int
	nodes   int64 // for each move; 0 plays by rule of thumb, without a network
	forget  int   // the percentage of the earlier positions to drop, oldest first
	batches int
	rate    float32
}

// plan starts with small generations, whose games are soon outgrown.
func plan() []generation {
	return []generation{
		{games: 3000, batches: 100, rate: 0.004},
		{games: 1000, nodes: 200, forget: 100, batches: 200, rate: 0.004},
		{games: 1500, nodes: 200, forget: 100, batches: 250, rate: 0.004},
		{games: 2000, nodes: 300, forget: 70, batches: 300, rate: 0.004},
		{games: 3000, nodes: 300, forget: 50, batches: 500, rate: 0.004},
		{games: 4000, nodes: 400, forget: 40, batches: 700, rate: 0.003},
		{games: 6000, nodes: 400, forget: 30, batches: 1000, rate: 0.003},
		{games: 8000, nodes: 500, forget: 20, batches: 1500, rate: 0.003},
		{games: 12_000, nodes: 600, forget: 10, batches: 2500, rate: 0.002},
		{games: 12_000, nodes: 600, forget: 10, batches: 2500, rate: 0.002},
	}
}
