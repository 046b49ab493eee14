package intake

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// fields lists the keys of a settings file, in the order in which they are written.
func (f *settingsFile) fields() []field {
	return []field{
		single("id", &f.ID, oneLine),
		single("name", &f.Name, oneLine),
		optional("description", &f.Description, paragraphs),
		optional("venue", &f.Venue, oneLine),
		dates(&f.Dates),
		unlisted(single("date", &f.Dates, Dates)),
		director(&f.Director),
		single("system", &f.System, system),
		optional("rounds", &f.Rounds, number),
		single("games", &f.Games, number),
		tiebreaks(&f.Tiebreaks),
		group("points",
			single("win", &f.Points.Win, points),
			single("draw", &f.Points.Draw, points),
			single("loss", &f.Points.Loss, points),
			single("bye", &f.Points.Bye, points),
			single("forfeit", &f.Points.Forfeit, points),
			single("absent", &f.Points.Absent, points)),
		group("rules",
			single("variant", &f.Rules.Variant, choice(referee.Variants()...)),
			optional("size", &f.Rules.Size, boardSize),
			single("simultaneous", &f.Rules.Simultaneous, choice(referee.SimultaneousMoverWins, referee.SimultaneousDraw)),
			single("blocked", &f.Rules.Blocked, choice(referee.BlockedPass, referee.BlockedLoss, referee.BlockedDraw)),
			single("repetition", &f.Rules.Repetition, limit)),
		groups("stages", &f.Stages, f.stageFields),
		single("play-off", &f.PlayOff, yesOrNo),
		single("seed", &f.Seed, seed),
		topSeed(&f.TopSeedWhite),
		single("late-entry", &f.LateEntry, choice(tournament.ZeroBye, tournament.HalfBye, tournament.FullBye)),
		single("early-withdrawal", &f.EarlyWithdrawal, choice(tournament.AnnulResults, tournament.ForfeitResults)),
		optional("unrated-rating", &f.UnratedRating, Rating),
		optional("unrated", &f.Unrated, yesOrNo),
		unlisted(single("rated", &f.Unrated, noOrYes)),
		group("entries",
			single("max", &f.Entries.Max, limit),
			single("approval", &f.Entries.Approval, yesOrNo)),
		group("schedule", f.scheduleFields()...),
		group("clock", clockFields(&f.Clock)...),
		single("hide-live-games", &f.HideLiveGames, yesOrNo),
		groups("prizes", &f.Prizes, prizeFields),
		prizeRules(&f.PrizeRules),
		{key: "entrants", read: f.readEntrants},
	}
}

func (f *settingsFile) stageFields(s *tournament.Stage) []field {
	return []field{
		single("name", &s.Name, oneLine),
		optional("system", &s.System, system),
		optional("rounds", &s.Rounds, number),
		optional("games", &s.Games, number),
		tiebreaks(&s.Tiebreaks),
		optional("section-size", &s.SectionSize, number),
		optional("seeding", &s.Seeding, choice(tournament.ByRating, tournament.ByLot)),
		optional("advance", &s.Advance, number),
		optional("advance-ties", &s.AdvanceTies, yesOrNo),
		f.date("start", &s.Start, startOfDay),
		f.date("end", &s.End, endOfDay),
		optional("appeal-days", &s.AppealDays, days),
		unlisted(single("play-off", &f.PlayOff, yesOrNo)),
	}
}

func clockFields(c *tournament.Clock) []field {
	return []field{
		single("days-per-move", &c.DaysPerMove, days),
		single("bank-days", &c.BankDays, days),
		single("increment-days", &c.IncrementDays, days),
		single("vacation-days", &c.VacationDays, days),
		single("confirm-days", &c.ConfirmDays, days),
		single("reminder-days", &c.ReminderDays, days),
		single("no-show-days", &c.NoShowDays, days),
		optional("minutes", &c.Minutes, minutes),
		optional("increment-seconds", &c.IncrementSeconds, seconds),
	}
}

func (f *settingsFile) readEntrants(d *document, n *yaml.Node, _ string) error {
	if n.Kind != yaml.SequenceNode {
		return errors.New("this takes a list, each entrant beginning with \"- \"")
	}
	list := listReader{report: &d.report, strict: true}
	list.readItems(n)
	f.entrants = list.rows
	return nil
}

func system(s string) (tournament.System, error) {
	switch squeeze(s) {
	case "rr", "allplayall":
		return tournament.RoundRobin, nil
	case "swisssystem", "dutch":
		return tournament.Swiss, nil
	case "doubleroundrobin":
		return "", errors.New("write round-robin here, and \"games: 2\" on a line of its own")
	}
	return choice(tournament.RoundRobin, tournament.Swiss)(s)
}

func seed(s string) (int64, error) {
	n, err := strconv.ParseInt(s, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%s is not a whole number of up to 18 digits", quote(s))
	}
	return n, nil
}

func topSeed(white *bool) field {
	f := single("top-seed", white, func(s string) (bool, error) {
		side, err := choice("black", "white")(s)
		return side == "white", err
	})
	f.write = func() *yaml.Node {
		if *white {
			return plainNode("white")
		}
		return plainNode("black")
	}
	return f
}

// tiebreaks binds a list of codes, which may also be typed as one value with commas.
func tiebreaks(list *[]tournament.Tiebreak) field {
	return field{
		key: "tiebreaks",
		read: func(d *document, n *yaml.Node, path string) error {
			*list = []tournament.Tiebreak{}
			for _, item := range items(n) {
				s, err := d.scalar(item)
				if err != nil {
					return err
				}
				*list = append(*list, parseTiebreaks(d, s, path, item.Line)...)
			}
			return nil
		},
		write: func() *yaml.Node {
			if *list == nil {
				return nil
			}
			n := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
			for _, t := range *list {
				n.Content = append(n.Content, plainNode(string(t)))
			}
			return n
		},
	}
}

func parseTiebreaks(d *document, s, path string, line int) []tournament.Tiebreak {
	const longestList = 500
	if len(s) > longestList {
		d.fail(line, "%s: %s is not a tie-break", path, quote(s))
		return nil
	}
	var list []tournament.Tiebreak
	for code := range strings.FieldsFuncSeq(s, func(r rune) bool { return r == ',' || r == ';' }) {
		if t, err := tournament.ParseTiebreak(code); err == nil {
			list = append(list, t)
		} else if !saysNothing(code) {
			d.fail(line, "%s: %v", path, err)
		}
	}
	return list
}

// boardSize reads "10" or "10x10".
func boardSize(s string) (int, error) {
	files, ranks, both := strings.Cut(strings.NewReplacer(" ", "", "×", "x", "X", "x").Replace(s), "x")
	size, err := number(files)
	if err != nil || size == 0 || both && ranks != files {
		return 0, fmt.Errorf("%s is not a size of board: write a number from %d to %d", quote(s), referee.MinSize, referee.MaxSize)
	}
	return size, nil
}
