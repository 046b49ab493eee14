package intake

import (
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

var awkwardNames = []string{"Cup", "007", "null", "Null", "no", "~", "1,5", "“Oak”", "Oak: #1", "- a", "it's \"x\" \\", "[a]", "杯 🌳", "games:2",
	"2026-10-01", "```", strings.Repeat("long name ", 19) + "end"}

func randomSettings(r *rand.Rand) tournament.Settings {
	const hundredth = tournament.Point / 100
	flag := func() bool { return r.IntN(2) == 0 }
	tiebreaks := func() []tournament.Tiebreak {
		return pick(r, nil, []tournament.Tiebreak{}, []tournament.Tiebreak{"SB", "DE"}, []tournament.Tiebreak{"BH/C1", "WIN"})
	}
	day := time.Date(2026, 1, 1+r.IntN(365), 0, 0, 0, 0, time.UTC)
	date := func() time.Time {
		day = day.AddDate(0, 0, 1+r.IntN(40))
		return pick(r, time.Time{}, day, day.Add(-time.Second), day.Add(-time.Hour), day.Add(90*time.Minute), day.Add(time.Duration(r.Int64N(1e13))))
	}
	amount := func(most int) tournament.Points { return hundredth * tournament.Points(r.IntN(most)) }
	s := tournament.Settings{
		ID: pick(r, "cup", "007", "null", "1e3"), Name: pick(r, awkwardNames...),
		System: pick(r, tournament.Swiss, tournament.RoundRobin), Rounds: pick(r, 0, 7), Games: pick(r, 1, 2), Tiebreaks: tiebreaks(),
		Points: tournament.Scoring{Win: tournament.Point + amount(300), Draw: 50*hundredth + amount(50), Loss: 10*hundredth + amount(40),
			Bye: amount(100), Forfeit: amount(10), Absent: amount(50)},
		Rules: referee.Rules{Variant: pick(r, referee.Standard, referee.ScrambledEggs), Repetition: pick(r, 0, 2, 3),
			Simultaneous: pick(r, referee.SimultaneousDraw, referee.SimultaneousMoverWins), Blocked: pick(r, referee.BlockedPass, referee.BlockedLoss)},
		PlayOff: flag(), Seed: pick(r, 0, int64(r.Uint64())), TopSeedWhite: flag(), HideLiveGames: flag(), UnratedRating: pick(r, 0, 1400),
		LateEntry:       pick(r, tournament.ZeroBye, tournament.HalfBye, tournament.FullBye),
		EarlyWithdrawal: pick(r, tournament.AnnulResults, tournament.ForfeitResults),
		Entries:         tournament.Entries{Max: pick(r, 0, 32), Approval: flag()},
		Schedule: tournament.Schedule{EntriesClose: date(), Start: date(), End: date(), GamesAtOnce: r.IntN(5),
			Timezone: pick(r, "UTC", "Europe/Amsterdam", "America/Port-au-Prince", "Etc/GMT+5"), AtEnd: pick(r, tournament.AtEndDirector, tournament.AtEndSlowerLoses, tournament.AtEndAdjudicate)},
		Clock: tournament.Clock{DaysPerMove: r.IntN(9), BankDays: r.IntN(60), IncrementDays: r.IntN(3), VacationDays: r.IntN(20),
			ConfirmDays: r.IntN(9), ReminderDays: r.IntN(3), NoShowDays: r.IntN(20)},
	}
	if flag() {
		s.Description, s.Venue = pick(r, "One line.", "Two\n\nparagraphs: #1, “quoted”"), pick(r, awkwardNames...)
		s.Director = tournament.Director{Name: pick(r, awkwardNames...), Contact: pick(r, "", "td@example.org", "+44 20 7946 0000")}
		s.Dates = tournament.Dates{First: day, Last: pick(r, time.Time{}, day)}
		s.Prizes = []tournament.Prize{{Place: 2, Amount: 50}, {Name: pick(r, awkwardNames...), Place: 1, Category: "junior", RatingUnder: 1600, Award: "A cup"}}
		s.PrizeRules = tournament.PrizeRules{Ties: pick(r, "", tournament.PrizesShared), OneEach: flag(), Currency: pick(r, "", "€")}
		s.Schedule.End, s.Schedule.AppealDays, s.Schedule.WarningDays = time.Time{}, r.IntN(9), r.IntN(9)
		s.Schedule.Repeat = pick(r, "", tournament.Yearly)
	}
	if s.Unrated = flag(); flag() {
		s.Clock = tournament.Clock{Minutes: 1 + r.IntN(90), IncrementSeconds: r.IntN(30)}
	}
	for left := r.IntN(4); left > 0; left-- {
		s.Stages = append(s.Stages, tournament.Stage{Name: pick(r, awkwardNames...), System: pick(r, "", tournament.Swiss), Rounds: pick(r, 0, 3),
			Games: r.IntN(3), Tiebreaks: tiebreaks(), SectionSize: pick(r, 0, 8), Seeding: pick(r, "", tournament.ByLot),
			Advance: 2 * (left - 1), AdvanceTies: flag(), Start: date(), End: date(), AppealDays: r.IntN(3)})
	}
	return s
}

func checkReadsBack(t *testing.T, s tournament.Settings) {
	t.Helper()
	written := string(FormatSettings(s))
	if diff := cmp.Diff(s, mustSettings(t, written).Settings); diff != "" {
		t.Fatalf("%s\n%s", written, diff)
	}
}

func TestFormatSettingsReadsBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for valid := 0; valid < 300; {
		if s := randomSettings(r); s.Validate() == nil {
			checkReadsBack(t, s)
			valid++
		}
	}
}

// A setting that is added without a key could be neither set nor kept through an edit.
func TestEverySettingHasAKey(t *testing.T) {
	var check func(typ reflect.Type, fields []field)
	check = func(typ reflect.Type, fields []field) {
		for member := range typ.Fields() {
			key, _, _ := strings.Cut(strings.TrimSuffix(member.Tag.Get("json"), "-white"), ",")
			f, ok := findField(fields, key)
			switch inner := member.Type; {
			case !ok:
				t.Errorf("%s.%s has no key %q", typ, member.Name, key)
			case f.inner != nil && inner.Kind() == reflect.Slice:
				check(inner.Elem(), f.inner)
			case f.inner != nil:
				check(inner, f.inner)
			}
		}
	}
	check(reflect.TypeFor[tournament.Settings](), new(settingsFile).fields())
}

func TestManualCoversEveryKey(t *testing.T) {
	page, err := os.ReadFile("../../docs/settings.md")
	must(t, err)
	manual := string(page)
	var check func(fields []field)
	check = func(fields []field) {
		for _, f := range fields {
			if !strings.Contains(manual, "`"+f.key+"`") && !strings.Contains(manual, "### "+f.key) {
				t.Errorf("the manual does not mention %q", f.key)
			}
			check(f.inner)
		}
	}
	check(slices.Concat(new(settingsFile).fields(), new(MailConfig).fields(), new(SiteConfig).fields()))
	for _, block := range regexp.MustCompile("(?s)```yaml.*?\n(.*?)```").FindAllStringSubmatch(manual, -1) {
		if example := block[1]; strings.HasPrefix(example, "mail:") {
			mustClub(t, example)
		} else {
			mustSettings(t, example)
		}
	}
}
