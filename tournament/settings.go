package tournament

import (
	"cmp"
	"time"

	"github.com/loatour/loatour/referee"
)

// The largest events that loatour takes on.
const (
	MaxEntrants          = 9999
	MaxSwissRounds       = 99
	MaxRoundRobinPlayers = 200
)

// Settings describe an event. Start from [DefaultSettings]. The JSON names are those of the
// settings file, and are how settings are stored.
type Settings struct {
	ID        string        `json:"id"`
	Name      string        `json:"name"`
	System    System        `json:"system"`
	Rounds    int           `json:"rounds"`    // of a Swiss; 0 is enough for the field
	Games     int           `json:"games"`     // per pairing
	Tiebreaks []Tiebreak    `json:"tiebreaks"` // nil is the system's default
	Points    Scoring       `json:"points"`
	Rules     referee.Rules `json:"rules"`
	Stages    []Stage       `json:"stages"`
	PlayOff   bool          `json:"play-off"` // those tied for the title meet again

	Seed            int64           `json:"seed"`           // for lots
	TopSeedWhite    bool            `json:"top-seed-white"` // start number 1 moves second in Swiss round 1
	LateEntry       ByeKind         `json:"late-entry"`     // what a latecomer gets for each missed Swiss round
	EarlyWithdrawal EarlyWithdrawal `json:"early-withdrawal"`
	UnratedRating   int             `json:"unrated-rating"`   // for ARO
	Unrated         bool            `json:"unrated,omitzero"` // its games are left out of the ratings

	Entries       Entries  `json:"entries"`
	Schedule      Schedule `json:"schedule"`
	Clock         Clock    `json:"clock"`
	HideLiveGames bool     `json:"hide-live-games"` // keep unfinished games' moves off the site

	Description string     `json:"description,omitzero"` // plain text, in paragraphs
	Venue       string     `json:"venue,omitzero"`
	Dates       Dates      `json:"dates,omitzero"`
	Director    Director   `json:"director,omitzero"`
	Prizes      []Prize    `json:"prizes,omitempty"`
	PrizeRules  PrizeRules `json:"prize-rules,omitzero"`
}

// System is a way of pairing.
type System string

// The systems.
const (
	RoundRobin System = "round-robin"
	Swiss      System = "swiss"
)

// EarlyWithdrawal says what becomes of the results of a round-robin player who leaves having
// played under half the games.
type EarlyWithdrawal string

// The policies for an early withdrawal.
const (
	AnnulResults   EarlyWithdrawal = "annul"   // they are left out of the others' scores
	ForfeitResults EarlyWithdrawal = "forfeit" // they stand, and the open games are forfeits
)

// Stage plans one stage of an event. System, Rounds, Games and Tiebreaks fall back on the
// tournament's when zero.
type Stage struct {
	Name        string     `json:"name"`
	System      System     `json:"system"`
	Rounds      int        `json:"rounds"`
	Games       int        `json:"games"`
	Tiebreaks   []Tiebreak `json:"tiebreaks"`
	SectionSize int        `json:"section-size"` // at most; 0 is one section
	Seeding     Seeding    `json:"seeding"`      // by rating when empty
	Advance     int        `json:"advance"`      // from each section to the next stage
	AdvanceTies bool       `json:"advance-ties"` // and those level on points with the last of them

	// See [Settings.StageSchedule].
	Start      time.Time `json:"start,omitzero"`
	End        time.Time `json:"end,omitzero"`
	AppealDays int       `json:"appeal-days,omitzero"`
}

// Seeding says how a field is dealt into sections.
type Seeding string

// The ways of seeding.
const (
	ByRating Seeding = "rating"
	ByLot    Seeding = "lot"
)

// Entries limit who may enter by mail.
type Entries struct {
	Max      int  `json:"max"` // 0 is no limit
	Approval bool `json:"approval"`
}

// Clock limits the time for play: in days by mail, or in minutes for games played at one sitting.
// Zero turns a limit off.
type Clock struct {
	DaysPerMove   int `json:"days-per-move"`
	BankDays      int `json:"bank-days"`
	IncrementDays int `json:"increment-days"`
	VacationDays  int `json:"vacation-days"`
	ConfirmDays   int `json:"confirm-days"`  // of silence, after which a claimed result counts
	ReminderDays  int `json:"reminder-days"` // before a loss on time
	NoShowDays    int `json:"no-show-days"`  // after which a silent player is withdrawn; 0 leaves it to the desk

	Minutes          int `json:"minutes,omitzero"` // each player's time for a whole game, in place of days
	IncrementSeconds int `json:"increment-seconds,omitzero"`
}

// DefaultSettings returns a single round robin under the default rules, with no name yet.
func DefaultSettings() Settings {
	return Settings{
		System:          RoundRobin,
		Games:           1,
		Points:          DefaultScoring(),
		Rules:           referee.DefaultRules(),
		LateEntry:       ZeroBye,
		EarlyWithdrawal: AnnulResults,
		Schedule:        Schedule{Timezone: "UTC", AtEnd: AtEndDirector},
		Clock:           Clock{ConfirmDays: 7, ReminderDays: 1},
	}
}

// Plan returns a stage by its number. A plain event has one, without a name. Any stage after
// the planned ones is a play-off.
func (s *Settings) Plan(stage int) Stage {
	switch {
	case stage > max(len(s.Stages), 1):
		return Stage{Name: "Play-off", System: RoundRobin, Games: 2}
	case len(s.Stages) == 0:
		return Stage{}
	}
	return s.Stages[stage-1]
}

// Format returns how the sections of a stage are paired and ranked.
func (s *Settings) Format(stage int) Format {
	plan := s.Plan(stage)
	f := Format{
		System:          cmp.Or(plan.System, s.System),
		Games:           cmp.Or(plan.Games, s.Games),
		Points:          s.Points,
		Tiebreaks:       plan.Tiebreaks,
		UnratedRating:   s.UnratedRating,
		EarlyWithdrawal: s.EarlyWithdrawal,
	}
	if f.System == Swiss {
		f.Rounds = cmp.Or(plan.Rounds, s.Rounds)
	}
	if s.TopSeedWhite {
		f.TopSeed = referee.White
	}
	if f.Tiebreaks == nil && s.Tiebreaks != nil {
		f.Tiebreaks = allowedIn(f.System, s.Tiebreaks)
	}
	if f.Tiebreaks == nil {
		f.Tiebreaks = defaultTiebreaks(f.System)
	}
	return f
}
