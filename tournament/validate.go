package tournament

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

const (
	maxIDLength   = 64
	maxNameLength = 200
	maxGames      = 20
	maxPoints     = 1000 * Point
	maxRating     = 9999
	maxDays       = 3650
	maxRepetition = 1000

	maxMinutes          = 24 * 60
	maxIncrementSeconds = 60 * 60
)

var (
	idPattern = text.Pattern(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)
	// An id names a folder of the site, beside these.
	siteFolders = []string{"games", "players", "assets"}
)

// SettingError is a fault in one setting.
type SettingError struct {
	Key     string // its path in a settings file, such as "points.draw" or "stages.1.advance"
	Message string
}

func (e *SettingError) Error() string { return e.Key + ": " + e.Message }

// MakeID derives a tournament's id from its name.
func MakeID(name string) string {
	const suffix = "-event"
	// Names without a Latin letter get different ids too.
	id := slug(name, maxIDLength-len(suffix), fmt.Sprintf("tournament-%08x", crc32.ChecksumIEEE([]byte(name))))
	if reservedID(id) {
		return id + suffix
	}
	return id
}

func reservedID(id string) bool {
	return slices.Contains(siteFolders, strings.ToLower(id)) || deviceName().MatchString(id)
}

// Validate returns every fault in the settings, as [SettingError] values joined by [errors.Join].
func (s *Settings) Validate() error {
	var v validator
	v.id(s.ID)
	v.name("name", s.Name)
	oneOf(&v, "system", s.System, RoundRobin, Swiss)
	v.between("rounds", s.Rounds, 0, MaxSwissRounds)
	v.between("games", s.Games, 1, maxGames)
	v.formats(s)
	v.stages(s)
	v.points(s.Points)
	v.rules(s.Rules)
	oneOf(&v, "late-entry", s.LateEntry, ZeroBye, HalfBye, FullBye)
	oneOf(&v, "early-withdrawal", s.EarlyWithdrawal, AnnulResults, ForfeitResults)
	v.between("unrated-rating", s.UnratedRating, 0, maxRating)
	v.between("entries.max", s.Entries.Max, 0, MaxEntrants)
	v.require(s.Entries.Max != 1, "entries.max", "a tournament needs at least 2 entrants; 0 sets no limit")
	v.calendar(s)
	v.clock(s.Clock)
	v.details(s)
	v.prizes(s.Prizes, s.PrizeRules)
	return errors.Join(v.faults...)
}

// validator collects faults, at most one for each key.
type validator struct {
	faults []error
	keys   []string
}

func (v *validator) require(ok bool, key, format string, args ...any) {
	if !ok && !slices.Contains(v.keys, key) {
		v.keys = append(v.keys, key)
		v.faults = append(v.faults, &SettingError{Key: key, Message: fmt.Sprintf(format, args...)})
	}
}

func (v *validator) between(key string, n, least, most int) {
	v.require(n >= least && n <= most, key, "%d is out of range: it must be from %d to %d", n, least, most)
}

func oneOf[T ~string](v *validator, key string, value T, choices ...T) {
	names := make([]string, len(choices))
	for i, c := range choices {
		names[i] = string(c)
	}
	v.require(slices.Contains(choices, value), key, "%q is not a choice: write %s", value, text.List(names, "or"))
}

func (v *validator) id(id string) {
	v.require(len(id) <= maxIDLength && idPattern().MatchString(id), "id",
		"%.80q cannot name a folder of the site: use up to %d plain letters, digits, - and _, as in %q", id, maxIDLength, MakeID(id))
	v.require(!reservedID(id), "id", "%q is a reserved folder name: choose another, such as %q", id, MakeID(id))
}

func (v *validator) name(key, name string) {
	v.require(name != "", key, "a name is required")
	v.require(len([]rune(name)) <= maxNameLength && name == text.Line(name), key,
		"a name must be one printable line of up to %d characters", maxNameLength)
}

func (v *validator) points(p Scoring) {
	v.require(p.Win <= maxPoints, "points.win", "a win can score %s at most", maxPoints)
	v.require(p.Win > p.Draw, "points.draw", "a draw (%s) must score less than a win (%s)", p.Draw, p.Win)
	v.require(p.Loss <= p.Draw, "points.loss", "a loss (%s) cannot score more than a draw (%s)", p.Loss, p.Draw)
	v.require(p.Bye <= p.Win, "points.bye", "a bye (%s) cannot score more than a win (%s)", p.Bye, p.Win)
	v.require(p.Forfeit <= p.Loss, "points.forfeit", "a forfeit (%s) cannot score more than a played loss (%s)", p.Forfeit, p.Loss)
	v.require(p.Absent <= p.Draw, "points.absent", "an absence (%s) cannot score more than a draw (%s)", p.Absent, p.Draw)
	v.require(min(p.Loss, p.Bye, p.Forfeit, p.Absent) >= 0, "points", "no score can be negative")
}

func (v *validator) rules(r referee.Rules) {
	oneOf(v, "rules.variant", r.Variant, referee.Variants()...)
	if r.Size != 0 && slices.Contains(referee.Variants(), r.Variant) {
		v.between("rules.size", r.Size, referee.MinSize, referee.MaxSize)
		v.require(r.Start() != referee.Position{}, "rules.size",
			"%s is played only on a board of size %d", r.Variant, r.Variant.Start().Size())
	}
	oneOf(v, "rules.simultaneous", r.Simultaneous, referee.SimultaneousMoverWins, referee.SimultaneousDraw)
	oneOf(v, "rules.blocked", r.Blocked, referee.BlockedPass, referee.BlockedLoss, referee.BlockedDraw)
	v.require(r.Repetition == 0 || r.Repetition >= 2 && r.Repetition <= maxRepetition, "rules.repetition",
		"%d is out of range: it must be from 2 to %d, or 0 for never", r.Repetition, maxRepetition)
}

func (v *validator) clock(c Clock) {
	v.between("clock.days-per-move", c.DaysPerMove, 0, maxDays)
	v.between("clock.bank-days", c.BankDays, 0, maxDays)
	v.between("clock.increment-days", c.IncrementDays, 0, maxDays)
	v.between("clock.vacation-days", c.VacationDays, 0, maxDays)
	v.between("clock.confirm-days", c.ConfirmDays, 0, maxDays)
	v.between("clock.reminder-days", c.ReminderDays, 0, maxDays)
	v.between("clock.no-show-days", c.NoShowDays, 0, maxDays)
	v.require(c.IncrementDays == 0 || c.BankDays != 0, "clock.increment-days", "an increment is added to a time bank: set bank-days too")
	v.between("clock.minutes", c.Minutes, 0, maxMinutes)
	v.between("clock.increment-seconds", c.IncrementSeconds, 0, maxIncrementSeconds)
	v.require(c.IncrementSeconds == 0 || c.Minutes != 0, "clock.increment-seconds", "an increment is added to a player's minutes: set minutes too")
	v.require(c.Minutes == 0 || c.DaysPerMove == 0 && c.BankDays == 0, "clock.minutes",
		"a clock counts either minutes or days: leave out minutes, or days-per-move and bank-days")
}
