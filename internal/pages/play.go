package pages

import (
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/referee"
)

var playLayout = newLayout("play", withBoard("play", placement{Tab: "play"}))

type playPage struct {
	Replay replay
	Starts []start
	Levels []engine.Level
	Files  []string // that its script loads, named for programs that copy a site by its links
}

func newPlayPage(canvas) (any, error) {
	p := playPage{Files: []string{engineProgram, engineWorker, engineLocal}}
	for _, v := range referee.Variants() {
		for _, rules := range boardsOf(v) {
			p.Starts = append(p.Starts, start{rules, rules.Start()})
		}
	}
	for level := engine.Weakest; level <= engine.Strongest; level++ {
		p.Levels = append(p.Levels, level)
	}
	p.Replay = p.Starts[0].replay()
	return p, nil
}
