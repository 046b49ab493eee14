package intake

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/tournament"
)

func mustSettings(t *testing.T, source string) Event {
	t.Helper()
	event, err := Settings("e.yaml", []byte(source))
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, source)
	}
	return event
}

func TestSettingsDefaults(t *testing.T) {
	got := mustSettings(t, "name: Coupe d’Été 2026\npoints: {win: 3, draw: 1}").Settings
	want := tournament.DefaultSettings()
	want.ID, want.Name, want.Seed = "coupe-dete-2026", "Coupe d’Été 2026", got.Seed
	want.Points = tournament.Scoring{Win: 3 * tournament.Point, Draw: tournament.Point, Bye: 3 * tournament.Point}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if same := mustSettings(t, "name: Other\nid: coupe-dete-2026").Settings.Seed; same != got.Seed {
		t.Errorf("one id has the seeds %d and %d", got.Seed, same)
	}
	if other := mustSettings(t, "name: Other").Settings.Seed; other == got.Seed {
		t.Errorf("two ids share the seed %d", other)
	}
}

func TestStarter(t *testing.T) {
	if notes := mustSettings(t, string(Starter())).Notes; notes != nil {
		t.Errorf("got notes %q", notes)
	}
	uncommented := regexp.MustCompile(`(?m)^# ([a-z-]+:|  - )`).ReplaceAllString(string(Starter()), "$1")
	event := mustSettings(t, uncommented)
	if len(event.Entrants) != 2 || len(event.Settings.Stages) != 2 || event.Settings.Clock.BankDays != 30 {
		t.Errorf("got %+v", event)
	}
}

const cleanSettings = `name: Oak Cup
system: round-robin
play-off: true
tiebreaks: [DE, SB]
points:
  win: 1.5
  draw: 0.5
clock:
  days-per-move: 3
entrants:
  - handle: "007"
    name: Alder
    rating: 1850
  - handle: "no"
    name: Birch
`

func TestSettingsAsTyped(t *testing.T) {
	want := mustSettings(t, cleanSettings)
	for name, edits := range map[string][]string{
		"mark and CRLF":      {"name: Oak", "\ufeffname: Oak", "\n", "\r\n"},
		"tabs":               {"    ", "\t\t", "  ", "\t"},
		"tab and spaces":     {"    ", "\t  ", "  ", "\t"},
		"one tab":            {"  draw", "\tdraw"},
		"tab for four":       {"    ", "\t"},
		"tabs after signs":   {": ", ":\t", "  - ", "  -\t"},
		"no-break spaces":    {" ", "\u00a0"},
		"words":              {"round-robin", "Round Robin", "true", "Yes", "DE, SB", "de, sb", ": 3", ": 3 days"},
		"keys":               {"name", "Name", "play-off", "playoff", "tiebreaks", "Tie-breaks", "days-per-move", "days_per move"},
		"decimal commas":     {"1.5", "1,5", "0.5", "0,5", "1850", "1,850"},
		"commas in braces":   {"\n  win: 1.5\n  draw: 0.5", " {win: 1,5,draw: 0,5}", "handle: \"007\"\n    name: Alder\n    rating: 1850", "{rating: 1,850, handle: 007, name: Alder}"},
		"fractions":          {"1.5", "1½", "0.5", "½"},
		"bare handles":       {`"`, ""},
		"curly quotes":       {`"007"`, "“007”", `"no"`, "‘no’", "Oak Cup", "„Oak Cup“ # a comment"},
		"no space":           {": ", ":"},
		"no space in braces": {"\n  win: 1.5\n  draw: 0.5", "{win:1,5,draw:0.5}"},
		"typographic dashes": {"  - ", "  – ", "round-robin", "round–robin"},
		"list as words":      {"[DE, SB]", "DE, SB"},
		"fence":              {"name: Oak", "```yaml\nname: Oak", "Birch\n", "Birch\n```\n"},
		"document marks":     {"name: Oak", "---\nname: Oak", "Birch\n", "Birch\n---\n"},
		"merge":              {"  win: 1.5", "  <<: {win: 1.5, draw: 1}"},
		"empty keys":         {"clock:", "rounds:\nrules:\nclock:"},
	} {
		t.Run(name, func(t *testing.T) {
			got := mustSettings(t, strings.NewReplacer(edits...).Replace(cleanSettings))
			if diff := cmp.Diff(want.Settings, got.Settings); diff != "" {
				t.Error(diff)
			}
			if rows := brief(got.Entrants); rows != "007/Alder//1850 + no/Birch//0" {
				t.Errorf("got %s", rows)
			}
		})
	}
}

func TestSettingsLeaveTextAlone(t *testing.T) {
	for typed, want := range map[string]string{
		`“Oak” and “Elm”`:      `“Oak” and “Elm”`,
		`'Oak''s {0,5} “Cup”'`: `Oak's {0,5} “Cup”`,
		`Oak's Cup [2026, 1]`:  `Oak's Cup [2026, 1]`,
		"“Oak: the #1 Cup”":    "Oak: the #1 Cup",
		"Oak Cup,\n  games:2":  "Oak Cup, games:2",
		">\n  games:2 “Cup”":   "games:2 “Cup”",
		"2026.10":              "2026.10",
	} {
		if got := mustSettings(t, "name: "+typed+"\npoints: {draw: 0,5}").Settings.Name; got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

func TestSettingsNotes(t *testing.T) {
	wantNote(t, mustSettings(t, "name: Open #3").Notes, `e.yaml:1: "#3" is taken for a comment`)
	wantNote(t, mustSettings(t, "name: Open\npoints: {win: 2}").Notes, "a draw the default of 0.5")
	event := mustSettings(t, "name: Open\nsystem: round-robin\nrounds: 5")
	wantNote(t, event.Notes, "e.yaml:3: rounds is ignored")
	if event.Settings.Rounds != 0 {
		t.Errorf("got %d rounds", event.Settings.Rounds)
	}
}

func TestStages(t *testing.T) {
	s := mustSettings(t, `name: Oak Cup
rounds: 4
tiebreaks: [BH, SB]
stages:
  - {system: swiss, advance: 8}
  - {section-size: 4, advance: 1, seeding: Lot}
  - {playoff: yes}`).Settings
	want := []tournament.Stage{
		{Name: "Stage 1", System: tournament.Swiss, Advance: 8},
		{Name: "Stage 2", SectionSize: 4, Advance: 1, Seeding: tournament.ByLot},
		{Name: "Final"},
	}
	if diff := cmp.Diff(want, s.Stages); diff != "" || !s.PlayOff {
		t.Errorf("play-off %t, %s", s.PlayOff, diff)
	}
}

func TestDates(t *testing.T) {
	for typed, want := range map[string]string{
		"start: 2026-10-01":                "2026-09-30T22:00:00Z",
		"end: 2026-10-25":                  "2026-10-25T22:59:59Z", // a day of 25 hours
		"entries-close: 2026/1/2":          "2026-01-02T22:59:59Z",
		"start: 1.10.2026":                 "2026-09-30T22:00:00Z",
		"start: 28/09/2026":                "2026-09-27T22:00:00Z",
		"start: 9/28/2026":                 "2026-09-27T22:00:00Z",
		"start: 1st October 2026":          "2026-09-30T22:00:00Z",
		"start: Oct 1, 2026 at 6:30 pm":    "2026-10-01T16:30:00Z",
		"end: 2026-10-01 18:00":            "2026-10-01T16:00:00Z",
		"end: 2026-10-01T18:00:00Z":        "2026-10-01T18:00:00Z",
		"end: 2026-10-01 18:00:00 -05:00 ": "2026-10-01T23:00:00Z",
	} {
		s := mustSettings(t, "name: Cup\nschedule:\n  "+typed+"\n  timezone: europe/amsterdam").Settings.Schedule
		got := map[byte]time.Time{'t': s.Start, 'd': s.End}[typed[strings.IndexByte(typed, ':')-1]]
		if got.IsZero() {
			got = s.EntriesClose
		}
		if got.Format(time.RFC3339) != want || s.Timezone != "Europe/Amsterdam" {
			t.Errorf("%s: got %v in %s, want %s", typed, got, s.Timezone, want)
		}
	}
	skipped := mustSettings(t, "name: Cup\nschedule: {start: 2026-09-06, timezone: America/Santiago}").Settings.Schedule.Start
	if got := skipped.Format(time.RFC3339); got != "2026-09-06T04:00:00Z" {
		t.Errorf("a day without a midnight starts at %s", got)
	}
}

func TestSettingsFaults(t *testing.T) {
	for source, wants := range map[string][]string{
		"sytem: swiss":                                  {"e.yaml:2: unknown key \"sytem\"\nhint: did you mean \"system\"?"},
		"clock:\n  bank: 3":                             {"e.yaml:3: unknown key \"bank\" in clock\nhint: did you mean \"bank-days\"?"},
		"timezone: UTC":                                 {"it belongs under schedule"},
		"points:\n  win: 1\n  games: 2":                 {"it belongs at the top level"},
		"sponsor: Oak":                                  {"the keys here are id, name"},
		"Name: Twice":                                   {"e.yaml:2: name is set twice, here and on line 1"},
		"games: two\nrounds: 3\nseed: x":                {"e.yaml:2: games:", "e.yaml:3: rounds: only a Swiss", "e.yaml:4: seed:"},
		"system: swis\nrounds: 3":                       {`"swis" is not a choice: write round-robin or swiss`},
		"system: double round robin":                    {"games: 2"},
		"system: swiss\nrounds: 100":                    {"e.yaml:3: rounds: 100 is out of range"},
		"games: 1,5":                                    {"not a whole number"},
		"points: 3":                                     {"this takes keys of its own"},
		"points: {win: x, draw: 1}":                     {"points.win"},
		"points:\n  win: 0.5":                           {"e.yaml:2: points.draw: a draw (0.5) must score less"},
		"points: {draw: 0, 5}":                          {"a comma ends a value"},
		"tiebreaks:\n- DE\n- XYZ":                       {"e.yaml:4: tiebreaks:"},
		"tiebreaks: [BH]":                               {"round robin"},
		"id: ../site":                                   {"e.yaml:2: id:"},
		"id: !cup one":                                  {"put the value in quotes"},
		"play-off: maybe":                               {"neither true nor false"},
		"schedule: {start: 01/02/2026}":                 {"ambiguous: write 2026-02-01 or 2026-01-02"},
		"schedule: {start: 2026-02-30}":                 {"not a date"},
		"schedule: {timezone: UTC+2}":                   {"not a time zone"},
		"schedule: {timezone: Local}":                   {"not a time zone"},
		"stages:\n- name: A\n- name: B":                 {"e.yaml:3: stages.1.advance: say how many"},
		"stages: {name: A}":                             {"takes a short list"},
		"entrants:\n- {nmae: A}\n- {}":                  {"e.yaml:3: unknown key \"nmae\" in an entrant\nhint: did you mean \"name\"?", "e.yaml:4: the name is missing"},
		"entrants:\n- {name: A, town: B}":               {`unknown key "town"`},
		"entrants:\n- name: A\n  name: B":               {"e.yaml:4: the entrant's name is given twice"},
		"---\ngames: 2":                                 {"e.yaml:3: a second YAML document"},
		"id: a: b":                                      {"e.yaml:2: this is not valid YAML: a colon is out of place"},
		"games 2\nid: a":                                {"e.yaml:2: this is not valid YAML: a line has no colon"},
		"games: 2\npoints: {win: 1\nid: a":              {"e.yaml:3: this is not valid YAML: a { is not closed"},
		"games: 2\nid: *a":                              {"e.yaml:3: this is not valid YAML: a value begins with *"},
		"id: \"a\ngames: 2":                             {"e.yaml:2: this is not valid YAML: a quotation mark is not closed"},
		"points:\n    win: 1\n  draw: 0":                {"e.yaml:4: this is not valid YAML: the indentation is uneven"},
		"stages:\n- {advance: 2, play-off: true}\n- {}": {"e.yaml:3: stages.1.play-off"},
	} {
		_, err := Settings("e.yaml", []byte("name: Cup\n"+source))
		wantFaults(t, err, wants...)
	}
	for source, want := range map[string]string{"": "a name is required", "Cup": "holds no settings", "- a": "holds no settings"} {
		_, err := Settings("e.yaml", []byte(source))
		wantFaults(t, err, want)
	}
}

func TestYAMLLimits(t *testing.T) {
	var bomb strings.Builder
	bomb.WriteString("a0: &a0 [x, x]\n")
	for i := 1; i < 60; i++ {
		fmt.Fprintf(&bomb, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	for name, source := range map[string]string{
		"aliases":       bomb.String(),
		"alias to self": "entrants: &a [*a]",
		"long aliases":  "name: &a " + strings.Repeat("x", 100_000) + "\nentrants: [" + strings.Repeat("*a,", 1000) + "]",
		"long value":    "name: " + strings.Repeat("x", maxValueSize+1),
		"brackets":      "entrants: " + strings.Repeat("[", 101) + strings.Repeat("]", 101),
		"dashes":        strings.Repeat("- ", 200) + "a",
		"values":        "entrants: [" + strings.Repeat("a,", maxNodes+1) + "]",
		"size":          strings.Repeat("#", maxFileSize+1),
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Settings("e.yaml", []byte(source))
			wantFaults(t, err, "limit")
		})
	}
}
