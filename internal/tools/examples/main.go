// Examples generates the game records in examples/. Run it from the project's root.
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/selfplay"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

func main() {
	for _, dir := range []string{"examples/round-robin", "examples/swiss"} {
		if err := generate(dir); err != nil {
			log.Fatal(err)
		}
	}
}

func generate(dir string) error {
	path := filepath.Join(dir, "event.yaml")
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	event, err := intake.Settings(path, data)
	if err != nil {
		return err
	}
	t := &tournament.Tournament{Settings: event.Settings}
	for _, row := range event.Entrants {
		t.Entrants = append(t.Entrants, row.Entrant)
	}
	s, rng := &t.Current()[0], rand.New(rand.NewPCG(2026, 1))
	for {
		round, more, err := nextRound(s)
		if !more {
			return err
		}
		records, err := playRound(rng, t, s, round)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, "games", fmt.Sprintf("round-%d.pgn", round.Number)), records, 0o644); err != nil {
			return err
		}
	}
}

func nextRound(s *tournament.Section) (round pairing.Round, more bool, err error) {
	if s.Format.System == tournament.RoundRobin {
		if rounds := pairing.RoundRobin(s); s.Paired < len(rounds) {
			return rounds[s.Paired], true, nil
		}
	} else if s.Paired < s.Rounds() {
		round, err = pairing.Swiss(context.Background(), s, pairing.Options{})
		return round, err == nil, err
	}
	return round, false, nil
}

// playRound adds a round's games to the section, and returns their records.
func playRound(rng *rand.Rand, t *tournament.Tournament, s *tournament.Section, round pairing.Round) ([]byte, error) {
	skill := func(handle string) float64 {
		p, _ := s.Player(handle)
		return 1 - float64(p.Start)/float64(len(s.Players))
	}
	var records bytes.Buffer
	for _, pair := range round.Pairs {
		game := selfplay.Play(rng, t.Rules, [2]float64{skill(pair.Black), skill(pair.White)})
		sheet := record.Sheet{
			Event: t.Name + " (generated game)", Round: strconv.Itoa(round.Number), Black: pair.Black, White: pair.White,
			Rules: t.Rules, Moves: game.Moves(), Verdict: game.Verdict(),
		}
		endEarly(rng, &sheet)
		if records.Len() > 0 {
			records.WriteString("\n")
		}
		if err := record.WritePGN(&records, sheet); err != nil {
			return nil, err
		}
		s.Games = append(s.Games, tournament.Game{
			Round: round.Number, Black: pair.Black, White: pair.White, Outcome: tournament.NewOutcome(sheet.Verdict.Result, sheet.Verdict.Reason),
		})
	}
	if s.Paired++; round.Bye != "" {
		s.Byes = append(s.Byes, tournament.Bye{Round: round.Number, Player: round.Bye, Kind: tournament.PairingBye})
	}
	return records.Bytes(), nil
}

// endEarly lets some games end as people's do: resigned just before the end, or agreed drawn.
func endEarly(rng *rand.Rand, sheet *record.Sheet) {
	switch rng.IntN(8) {
	case 0:
		sheet.Moves, sheet.Verdict = sheet.Moves[:len(sheet.Moves)-6], referee.Verdict{Result: referee.Draw, Reason: referee.ByAgreement}
	case 1, 2:
		sheet.Moves, sheet.Verdict.Reason = sheet.Moves[:len(sheet.Moves)-2], referee.ByResignation
	}
	sheet.Verdict.Plies = len(sheet.Moves)
}
