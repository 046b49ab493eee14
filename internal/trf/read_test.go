package trf_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/loatour/loatour/internal/corpus"
	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// sample is an invented event: two rounds played, and a bye announced for the third.
const sample = `012 Sample
142 4
001    1      Álder, Zoë                        2000                             2.0    1     3 b 1     2 w +
001    2      Birch                             1900                             1.0    2     4 w =     1 b -  0000 - H
001    3      Cedar                             1800                             1.0    3     1 w 0  0000 - U
001    4      Cedar                                                              0.5    4     2 b =
`

func read(t *testing.T, content string) *trf.File {
	t.Helper()
	f, err := trf.Read("x.trf", []byte(content))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func edited(from, to string) string { return strings.Replace(sample, from, to, 1) }

func TestRead(t *testing.T) {
	settings := tournament.DefaultSettings()
	settings.System, settings.Rounds, settings.TopSeedWhite = tournament.Swiss, 4, true
	want := tournament.Section{
		Stage: 1, Format: settings.Format(1), Paired: 2,
		Players: tournament.Seed([]tournament.Entrant{
			{Handle: "alder-zoe", Name: "Álder, Zoë", Rating: 2000}, {Handle: "birch", Name: "Birch", Rating: 1900},
			{Handle: "cedar", Name: "Cedar", Rating: 1800}, {Handle: "cedar-2", Name: "Cedar"},
		}),
		Games: []tournament.Game{
			{ID: 1, Round: 1, Board: 1, Black: "cedar", White: "alder-zoe", Outcome: tournament.NewOutcome(referee.WhiteWins, referee.ByReport)},
			{ID: 2, Round: 1, Board: 2, Black: "birch", White: "cedar-2", Outcome: tournament.NewOutcome(referee.Draw, referee.ByReport)},
			{ID: 3, Round: 2, Board: 1, Black: "alder-zoe", White: "birch", Outcome: tournament.NewOutcome(referee.BlackWins, referee.ByForfeit)},
		},
		Byes: []tournament.Bye{{Round: 2, Player: "cedar", Kind: tournament.PairingBye}, {Round: 3, Player: "birch", Kind: tournament.HalfBye}},
	}
	f := read(t, sample)
	if diff := cmp.Diff(want, f.Section); diff != "" || f.Name != "Sample" || len(f.Warnings) > 0 {
		t.Errorf("%q with warnings %v\n%s", f.Name, f.Warnings, diff)
	}
}

func TestResavedFormsReadTheSame(t *testing.T) {
	encoded := func(e encoding.Encoding) string {
		s, err := e.NewEncoder().String(sample)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	lines := strings.Split(sample, "\n")
	slices.Reverse(lines)
	want := read(t, sample).Section
	for name, content := range map[string]string{
		"CR":               strings.ReplaceAll(sample, "\n", "\r"),
		"CRLF and Ctrl-Z":  strings.ReplaceAll(sample, "\n", "  \r\n") + "\x1a",
		"BOM":              "\ufeff" + sample,
		"UTF-16":           encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"Windows-1252":     encoded(charmap.Windows1252),
		"decomposed":       norm.NFD.String(sample),
		"padded in bytes":  edited("Zoë  ", "Zoë"),
		"no-break spaces":  strings.ReplaceAll(sample, " ", "\u00a0"),
		"tabs":             edited("Birch                             ", "Birch\t\t\t\t"),
		"indented":         "  " + strings.ReplaceAll(sample, "\n", "\n  "),
		"any order":        strings.Join(lines, "\n"),
		"decimal comma":    edited("0.5", "0,5"),
		"a half sign":      edited("4 w =", "4 w ½"),
		"other case":       strings.NewReplacer(" w ", " W ", "- H", "- h").Replace(sample),
		"TRF-16 rounds":    edited("142 4", "XXR 004"),
		"a blank opponent": edited("0000 - U", "       U"),
		"an old bye":       edited("0000 - U", "0000 - +"),
		"a 240 bye":        edited("  0000 - H", "\n240 H 003 0002"),
		"no forfeit sides": strings.NewReplacer("2 w +", "2 - +", "1 b -", "1 - -").Replace(sample),
		"no acceleration":  sample + "XXA    1  0.0  0.0\nGER    1\n### remark\n",
	} {
		f := read(t, content)
		guessed := strings.Contains(fmt.Sprint(f.Warnings), "read as Windows-1252")
		if diff := cmp.Diff(want, f.Section); diff != "" || guessed != (name == "Windows-1252") || len(f.Warnings) > 0 && !guessed {
			t.Errorf("%s: warnings %v\n%s", name, f.Warnings, diff)
		}
	}
}

func TestHeaderLines(t *testing.T) {
	points := func(s tournament.Section) any { return s.Format.Points }
	system := func(s tournament.Section) any { return fmt.Sprint(s.Format.System, " ", s.Format.Games) }
	topSeed := func(s tournament.Section) any { return s.Format.TopSeed }
	forbidden := func(s tournament.Section) any { return s.Forbidden }
	for _, c := range []struct {
		lines string
		part  func(tournament.Section) any
		want  string
	}{
		{"162  W 3.0    D 1.0    A 0.5", points, "{3 1 0 3 0.5 0.5}"},
		{"XXS FL=0.1 W=3 D=2 PAB=2\nXXS WL=1 BL=1 ZPB=.5", points, "{3 2 1 2 0.1 0.5}"},
		{"BBU  0.5\nBBW  2.0\nBBF  0.2", points, "{2 0.5 0 0.5 0.2 0}"},
		{"192 BERGER_DOUBLEROUNDROBIN", system, "round-robin 2"},
		{"092 Individual: Round-Robin", system, "round-robin 1"},
		{"192 FIDE_DUTCH\n092 not a round robin", system, "swiss 1"},
		{"152 W", topSeed, "Black"},
		{"XXC rank black1", topSeed, "White"},
		{"XXP 2 3 4", forbidden, "[{[birch cedar] 0 0} {[birch cedar-2] 0 0} {[cedar cedar-2] 0 0}]"},
		{"260 002 003 0002 0003", forbidden, "[{[birch cedar] 2 3}]"},
		{"XXZ 3", func(s tournament.Section) any { return s.Byes[2] }, "{3 cedar zero}"},
		{"212 PTS,BH-C1,TPR,SB", func(s tournament.Section) any { return s.Format.Tiebreaks }, "[BH/C1 SB]"},
	} {
		if got := fmt.Sprint(c.part(read(t, c.lines+"\n"+sample).Section)); got != c.want {
			t.Errorf("%q gave %s, want %s", c.lines, got, c.want)
		}
	}
}

func TestInitialColourSkipsThoseNotYetPaired(t *testing.T) {
	// Number 1 is absent, and number 2 has the bye, so number 3 is the second to take part.
	f := read(t, `001    1      Alder                                                              0.0    4  0000 - Z
001    2      Birch                                                              1.0    1  0000 - U
001    3      Cedar                                                              1.0    2     4 w 1
001    4      Elm                                                                0.0    3     3 b 0`)
	if f.Section.Format.TopSeed != referee.White {
		t.Error("the top seed moves first, want second")
	}
}

var refusals = map[string]string{
	"": "x.trf: the file lists no players",
	"\x00\x01\x02PK\x03\x04\x00\x00\x00\x00\x00": "x.trf: ",
	edited("Birch ", "Birch"):                    "x.trf:4: this player's columns are out of line",
	edited("001    4", "001    3"):               "x.trf:6: start number 3 is on line 5 too",
	edited("3 b 1", "3 b 7"):                     "x.trf:3: cannot read round 1 of player 1",
	edited("3 b 1", "3 b H"):                     "x.trf:3: cannot read round 1 of player 1",
	edited("3 b 1", "9 b 1"):                     "meets number 9, who is not in the file",
	edited("3 b 1", "1 b 1"):                     "is their own opponent",
	edited("3 b 1", "4 b 1"):                     "do not agree on who met whom",
	edited("3 b 1", "3 w 1"):                     "do not agree on the colours",
	edited("3 b 1", "3 b +"):                     "do not agree on whether the game was played",
	sample + "XXR 5":                             "x.trf:7: this line gives 5 rounds, but an earlier one gave 4",
	edited("142 4", "142 100"):                   "a Swiss has at most 99 rounds",
	sample + "152 X":                             "is not an initial colour",
	sample + "XXA    1  1.0":                     "accelerated pairings (line code XXA)",
	sample + "250      02.0 001 003":             "accelerated pairings (line code 250)",
	sample + "299 W":                             "(line code 299)",
	sample + "XXQ 1":                             "(line code XXQ)",
	sample + "310   1 Oaks":                      "this is a team event",
	sample + "192 FIDE_DUBOV":                    `the system "FIDE_DUBOV"`,
	sample + "XXS WW=2":                          "x.trf:7: different points for WW, BW, FW and FPB",
	sample + "162  Q 1.0":                        "is not a kind of result",
	sample + "240 H 001 0001":                    `already has "3 b 1" for round 1`,
	sample + "260 003 001 0001 0002":             "cannot read the rounds",
	sample + "XXP 1 9":                           `"9" is not the start number`,
	sample + "### loatour handle 1 ../x":         "cannot be a handle",
	"XXC rank\n001    9      Yew\n" + sample:     `x.trf:1: pairing by the order of the lines`,
}

func TestRefusalsNameTheCause(t *testing.T) {
	for content, want := range refusals {
		if _, err := trf.Read("x.trf", []byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	for content, want := range map[string]string{
		edited(" 2.0", " 2.5"):   "x.trf:3: player 1 (Álder, Zoë) has a stated total of 2.5, but the results add up to 2",
		edited("1 w 0", "1 w 1"): "has a win and player 1 (Álder, Zoë) a win",
		edited("142 4", "142 1"): "gives the event 1 round, but holds 2",
		sample + "062 5":         "gives 5 players, but the file lists 4",
		sample + "01    5   Yew": "x.trf:7: ignored a line",
	} {
		if got := fmt.Sprint(read(t, content).Warnings); !strings.Contains(got, want) {
			t.Errorf("got %s, want %q", got, want)
		}
	}
}

func TestBefore(t *testing.T) {
	f := read(t, sample+"### loatour status 4 withdrawn")
	for round, want := range map[int]string{
		1: "0 rounds, 0 games, byes [], active",
		2: "1 rounds, 2 games, byes [{2 cedar-2 zero}], active",
		3: "2 rounds, 3 games, byes [{2 cedar pairing} {3 birch half}], withdrawn",
	} {
		s := f.Before(round)
		if got := fmt.Sprintf("%d rounds, %d games, byes %v, %s", s.Paired, len(s.Games), s.Byes, s.Players[3].Status); got != want {
			t.Errorf("before round %d: %s, want %s", round, got, want)
		}
	}
}

func TestNextNeedsARoundToPair(t *testing.T) {
	for content, want := range map[string]string{
		edited("142 4", ""):      "does not say how many rounds",
		edited("142 4", "142 2"): "round 2 was the last",
	} {
		if _, err := read(t, content).Next(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRealFiles(t *testing.T) {
	for name, want := range map[string]string{
		"fide-example-2005.trf":               `^284 players, 7 rounds \[\]`,
		"javafo-manual-2010.trf":              `^52 players, 4 rounds \[\]`,
		"lichess-2020.trf":                    `^13 players, 10 rounds \[\]`,
		"tornello-2025.trf":                   `^17 players, 6 rounds \[\]`,
		"swiss-ireland-2011-latin1.trf":       `^34 players, 5 rounds .*player 4 .* stated total`,
		"swiss-ireland-2011-blank-rounds.trf": `^34 players, 6 rounds .*player 16 .* stated total`,
		"swiss-ireland-2011-unrated.trf":      `^103 players, 6 rounds .*player 6 .* stated total`,
		"team-league-ireland-2011.trf":        `this is a team event`,
	} {
		data, err := os.ReadFile(corpus.Path(t, "trf-real", name))
		if err != nil {
			t.Fatal(err)
		}
		f, err := trf.Read(name, data)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%d players, %d rounds %v", len(f.Section.Players), f.Section.Paired, f.Warnings)
			checkRoundTrip(t, &f.Section)
		}
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
