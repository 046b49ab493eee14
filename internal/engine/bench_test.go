package engine_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/referee"
)

// BenchmarkDepth searches each of MIA's ten test openings, from an empty table.
func BenchmarkDepth(b *testing.B) {
	for _, depth := range []int{10, 12, 14, 18} {
		b.Run(fmt.Sprint(depth), func(b *testing.B) { benchmarkOpenings(b, 1, engine.Limits{Depth: depth}) })
	}
}

// BenchmarkThreads shows what a second thread adds in a second a position.
func BenchmarkThreads(b *testing.B) {
	for _, threads := range []int{1, 2} {
		b.Run(fmt.Sprint(threads), func(b *testing.B) { benchmarkOpenings(b, threads, engine.Limits{Time: time.Second}) })
	}
}

func benchmarkOpenings(b *testing.B, threads int, limits engine.Limits) {
	b.Helper()
	var games []*referee.Game
	for _, row := range corpusRows(b, "openings.tsv") {
		games = append(games, gameAt(b, row["fen"], referee.DefaultRules()))
	}
	e := engine.New(engine.Options{Threads: threads})
	var searches, nodes, depths float64
	for b.Loop() {
		for _, g := range games {
			b.StopTimer()
			e.Reset()
			b.StartTimer()
			found := search(b, e, g, limits)
			searches, nodes, depths = searches+1, nodes+float64(found.Nodes), depths+float64(found.Depth)
		}
	}
	b.ReportMetric(nodes/searches, "nodes/position")
	b.ReportMetric(depths/searches, "plies")
	b.ReportMetric(nodes/b.Elapsed().Seconds(), "nodes/s")
}
