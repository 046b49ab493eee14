package director

import (
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// breakages lists the pairings and verdicts that new settings would invalidate.
func breakages(t *tournament.Tournament, next *tournament.Settings) []string {
	var broken []string
	if next.ID != t.ID {
		broken = append(broken, fmt.Sprintf("id: %s is in page addresses and mail, and cannot become %s", t.ID, next.ID))
	}
	if hasPartner := func(e tournament.Entrant) bool { return e.Partner.Handle != "" }; !next.Rules.Variant.HasPartners() && slices.ContainsFunc(t.Entrants, hasPartner) {
		broken = append(broken, fmt.Sprintf("rules: entrants have partners, and %s has none", next.Rules.Variant))
	}
	after := *t
	after.Settings, after.Sections = *next, slices.Clone(t.Sections)
	for i := range t.Sections {
		s := &t.Sections[i]
		after.Sections[i].Format = next.Format(s.Stage)
		if i == 0 || s.Stage != t.Sections[i-1].Stage {
			broken = append(broken, brokenPairings(t, s, next)...)
		}
	}
	for stage := 1; stage < t.Stage() && len(broken) == 0; stage++ {
		was, _, _ := nextField(t, stage)
		if would, _, err := nextField(&after, stage); err != nil || !slices.Equal(was, would) {
			broken = append(broken, fmt.Sprintf("other players would have gone on from stage %d", stage))
		}
	}
	return append(broken, brokenVerdicts(t, next.Rules)...)
}

func brokenPairings(t *tournament.Tournament, s *tournament.Section, next *tournament.Settings) (broken []string) {
	check := func(breaks bool, format string, args ...any) {
		if breaks {
			broken = append(broken, fmt.Sprintf(format, args...))
		}
	}
	was, would := s.Format, next.Format(s.Stage)
	check(was.System != would.System, "system: games are paired as a %s", was.System)
	check(was.Games != would.Games, "games: the pairings have %s each", text.Count(was.Games, "game"))
	if was.System == tournament.Swiss {
		paired := 0
		for _, other := range t.Sections {
			if other.Stage == s.Stage {
				paired = max(paired, other.Paired)
			}
		}
		check(would.Rounds != 0 && would.Rounds < paired, "rounds: %d are paired", paired)
		check(would.Rounds > s.Rounds() && s.Stage < t.Stage(), "rounds: stage %d is over", s.Stage)
		check(was.Points != would.Points && paired > 1, "points: round 2 was paired by the old scores")
		check(was.TopSeed != would.TopSeed, "top-seed: the colours of round 1 follow from it")
	}
	before, after := t.Plan(s.Stage), next.Plan(s.Stage)
	check(before.Name != after.Name && before.Name != "" || before.SectionSize != after.SectionSize || before.Seeding != after.Seeding,
		"stages: the sections of stage %d are made, with their name, size and seeding", s.Stage)
	check(before.Seeding == tournament.ByLot && t.Seed != next.Seed, "seed: the lots of stage %d are drawn", s.Stage)
	return broken
}

func brokenVerdicts(t *tournament.Tournament, rules referee.Rules) (broken []string) {
	const most = 10
	for _, g := range t.Games() {
		if rules == t.Rules || len(broken) == most {
			break
		}
		if len(g.Moves) == 0 {
			continue
		}
		was, _ := g.Replay(t.Rules)
		switch would, err := g.Replay(rules); {
		case rules.Title() != t.Rules.Title():
			broken = append(broken, fmt.Sprintf("rules: game %d began from the %s start", g.ID, strings.ToLower(t.Rules.Title())))
		case err != nil:
			broken = append(broken, fmt.Sprintf("rules: game %d would be illegal", g.ID))
		case was != nil && would.Verdict() != was.Verdict():
			broken = append(broken, fmt.Sprintf("rules: game %d would change from %q to %q", g.ID, was.Verdict().Summary(), would.Verdict().Summary()))
		case g.Outcome.Reason == referee.ByRepetition && !would.CanClaimRepetition():
			broken = append(broken, fmt.Sprintf("rules: game %d would no longer be drawn by repetition", g.ID))
		}
	}
	return broken
}
