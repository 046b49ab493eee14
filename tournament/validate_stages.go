package tournament

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/text"
)

const (
	maxStages     = 20
	maxSwissGames = 2
)

// formats checks the settings that stages inherit: each has to suit at least one stage.
func (v *validator) formats(s *Settings) {
	var systems []System
	for stage := range min(max(len(s.Stages), 1), maxStages) {
		f := s.Format(stage + 1)
		systems = append(systems, f.System)
		key := "games"
		if s.Plan(stage+1).Games != 0 {
			key = stageKey(stage, key)
		}
		v.require(f.System != Swiss || f.Games <= maxSwissGames, key, "a Swiss has 1 or 2 games for each pairing, not %d", f.Games)
	}
	v.swissRounds("rounds", s.Rounds, systems...)
	v.tiebreaks("tiebreaks", s.Tiebreaks, systems...)
}

func (v *validator) swissRounds(key string, rounds int, systems ...System) {
	v.require(rounds == 0 || slices.ContainsFunc(systems, func(s System) bool { return s != RoundRobin }), key,
		"only a Swiss has a set number of rounds: write \"system: swiss\", or leave it out for a round robin")
}

func (v *validator) tiebreaks(key string, tiebreaks []Tiebreak, systems ...System) {
	for i, t := range tiebreaks {
		_, err := ParseTiebreak(string(t))
		if err == nil && !slices.ContainsFunc(systems, func(s System) bool { return t.AllowedIn(s) == nil }) {
			err = t.AllowedIn(systems[0])
		}
		v.require(err == nil, key, "%v", err)
		v.require(slices.Index(tiebreaks, t) == i, key, "%s is listed twice", t)
	}
}

func (v *validator) stages(s *Settings) {
	if len(s.Stages) > maxStages {
		v.require(false, "stages", "there can be %d stages at most", maxStages)
		return
	}
	names := map[string]bool{text.Fold(s.Plan(maxStages + 1).Name): s.PlayOff}
	for i, stage := range s.Stages {
		v.name(stageKey(i, "name"), stage.Name)
		v.require(!names[text.Fold(stage.Name)], stageKey(i, "name"), "another stage is called %q", stage.Name)
		names[text.Fold(stage.Name)] = true
		v.stage(i, stage, s.Format(i+1).System)
		v.advance(i, stage, i == len(s.Stages)-1)
	}
}

func (v *validator) stage(i int, stage Stage, system System) {
	if stage.System != "" {
		oneOf(v, stageKey(i, "system"), stage.System, RoundRobin, Swiss)
	}
	if stage.Seeding != "" {
		oneOf(v, stageKey(i, "seeding"), stage.Seeding, ByRating, ByLot)
	}
	if stage.Games != 0 {
		v.between(stageKey(i, "games"), stage.Games, 1, maxGames)
	}
	if stage.SectionSize != 0 {
		largest := MaxEntrants
		if system == RoundRobin {
			largest = MaxRoundRobinPlayers
		}
		v.between(stageKey(i, "section-size"), stage.SectionSize, 2, largest)
	}
	v.between(stageKey(i, "rounds"), stage.Rounds, 0, MaxSwissRounds)
	v.swissRounds(stageKey(i, "rounds"), stage.Rounds, system)
	v.tiebreaks(stageKey(i, "tiebreaks"), stage.Tiebreaks, system)
}

func (v *validator) advance(i int, stage Stage, last bool) {
	key := stageKey(i, "advance")
	if last {
		v.require(stage.Advance == 0, key, "nobody can advance from the last stage: add a stage, or leave it out")
		return
	}
	v.require(stage.Advance != 0, key, "say how many go on from each section of %q to the next stage", stage.Name)
	v.between(key, stage.Advance, 1, MaxEntrants)
	v.require(stage.SectionSize < 2 || stage.Advance < stage.SectionSize, key,
		"%d would advance from sections of %d: it must be fewer", stage.Advance, stage.SectionSize)
	v.require(stage.SectionSize != 0 || stage.Advance != 1, key,
		"the next stage would have one player: let more advance, or set section-size")
}

func stageKey(i int, key string) string { return fmt.Sprintf("stages.%d.%s", i+1, key) }
