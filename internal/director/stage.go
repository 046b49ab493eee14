package director

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// openStage makes and stores the sections of the next stage.
func (w *work) openStage(t *tournament.Tournament) ([]tournament.Section, []string, error) {
	field, warnings, err := nextField(t, t.Stage())
	if err != nil {
		return nil, nil, err
	}
	if len(field) < 2 && t.Stage() == 0 {
		return nil, nil, problem.New("%s has %s, and a game takes two", t.ID, text.Count(len(field), "active entrant")).
			WithRemedy(remedy.Remedy{Do: remedy.AddEntrants})
	}
	if len(field) < 2 {
		return nil, nil, problem.New("%s has nothing left to pair: it is complete", t.ID).WithCode(CodeComplete).
			WithRemedy(remedy.Remedy{Do: remedy.CloseTournament})
	}
	sections := deal(&t.Settings, t.Stage()+1, field)
	for i := range sections {
		s := &sections[i]
		if err := checkSize(s, len(s.Players)); err != nil {
			return nil, nil, err
		}
		if _, err := w.AddSection(t.ID, s); err != nil {
			return nil, nil, err
		}
		if err := w.LoadRequests(t.ID, s); err != nil {
			return nil, nil, err
		}
	}
	return sections, warnings, nil
}

func checkSize(s *tournament.Section, players int) error {
	if s.Format.System == tournament.RoundRobin && players > tournament.MaxRoundRobinPlayers {
		return problem.New("a round robin of %d is over the limit of %d players", players, tournament.MaxRoundRobinPlayers).
			WithHint("use 'system: swiss', or stages with a section-size")
	}
	return nil
}

// nextField returns who goes on from a stage, in order of entry. All go on from stage 0.
func nextField(t *tournament.Tournament, stage int) (field []tournament.Entrant, warnings []string, err error) {
	through := map[string]bool{}
	for i := range t.Sections {
		if t.Sections[i].Stage != stage {
			continue
		}
		rows, warning, err := qualifiers(t, &t.Sections[i])
		if err != nil {
			return nil, nil, err
		}
		for _, row := range rows {
			through[row.Player.Handle] = true
		}
		if warning != "" {
			warnings = append(warnings, warning)
		}
	}
	for _, e := range t.Entrants {
		if e.Status == tournament.Active && (stage == 0 || through[e.Handle]) {
			field = append(field, e)
		}
	}
	return field, warnings, nil
}

// qualifiers returns those of a section who go on to the next stage, or to a play-off.
func qualifiers(t *tournament.Tournament, s *tournament.Section) (rows []standings.Row, warning string, err error) {
	last := max(len(t.Stages), 1)
	if s.Stage > last || s.Stage == last && (!t.PlayOff || sectionsIn(t, last) > 1) {
		return nil, "", nil
	}
	if rows, err = standings.Rank(s); err != nil {
		return nil, "", err
	}
	rows = slices.DeleteFunc(rows, func(r standings.Row) bool { return r.Player.Status != tournament.Active })
	plan := t.Plan(s.Stage)
	switch {
	case s.Stage == last:
		return slices.DeleteFunc(rows, func(r standings.Row) bool { return r.Rank > 1 }), "", nil
	case len(rows) <= plan.Advance:
		return rows, "", nil
	}
	cut := rows[plan.Advance-1]
	if plan.AdvanceTies {
		return slices.DeleteFunc(rows, func(r standings.Row) bool { return r.Points < cut.Points }), "", nil
	}
	if rows[plan.Advance].Rank == cut.Rank {
		first := slices.IndexFunc(rows, func(r standings.Row) bool { return r.Rank == cut.Rank })
		tied := slices.DeleteFunc(slices.Clone(rows), func(r standings.Row) bool { return r.Rank != cut.Rank })
		slices.SortFunc(tied, func(a, b standings.Row) int { return byLot(t.Seed, s.Stage, a.Player.Handle, b.Player.Handle) })
		copy(rows[first:], tied)
		warning = inSection(s, fmt.Sprintf("%d players share rank %d after every tie-break, so lots decided who goes on; "+
			"'advance-ties: true' would take them all", len(tied), cut.Rank))
	}
	return rows[:plan.Advance], warning, nil
}

func sectionsIn(t *tournament.Tournament, stage int) (n int) {
	for _, s := range t.Sections {
		if s.Stage == stage {
			n++
		}
	}
	return n
}

// byLot orders two handles by a draw that anybody with the seed can repeat.
func byLot(seed int64, stage int, a, b string) int {
	lot := func(handle string) []byte {
		sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %s", seed, stage, handle))
		return sum[:]
	}
	return bytes.Compare(lot(a), lot(b))
}

// deal shares a field out to sections, back and forth, so that their strength is even.
func deal(settings *tournament.Settings, stage int, field []tournament.Entrant) []tournament.Section {
	plan, count := settings.Plan(stage), 1
	if plan.SectionSize > 0 {
		count = min((len(field)+plan.SectionSize-1)/plan.SectionSize, len(field)/2)
	}
	order := tournament.Seed(field)
	if plan.Seeding == tournament.ByLot {
		slices.SortFunc(order, func(a, b tournament.Player) int { return byLot(settings.Seed, stage, a.Handle, b.Handle) })
	}
	hands := make([][]tournament.Entrant, count)
	for i, p := range order {
		hand := min(i%(2*count), 2*count-1-i%(2*count))
		hands[hand] = append(hands[hand], p.Entrant)
	}
	sections := make([]tournament.Section, count)
	for i, hand := range hands {
		sections[i] = tournament.Section{Name: plan.Name, Stage: stage, Format: settings.Format(stage), Players: tournament.Seed(hand)}
		if count > 1 {
			sections[i].Name = singular(plan.Name) + " " + letters(i)
		}
	}
	return sections
}

// singular turns the usual names of a stage into those of its parts, as in "Section A".
func singular(stage string) string {
	if slices.Contains([]string{"sections", "groups", "heats", "pools"}, strings.ToLower(stage)) {
		return stage[:len(stage)-1]
	}
	return stage
}

// letters counts A to Z, then AA, AB and so on.
func letters(i int) string {
	last := string(rune('A' + i%26))
	if i < 26 {
		return last
	}
	return letters(i/26-1) + last
}
