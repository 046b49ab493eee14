package main

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/longtest"
	"github.com/loatour/loatour/internal/publish"
	"github.com/loatour/loatour/internal/selfplay"
	"github.com/loatour/loatour/internal/study"
	"github.com/loatour/loatour/referee"
)

var manySeeds = flag.Bool("many-seeds", false, "run the random test of publishing for minutes")

// randomCommands are filled in by randomClub.fill. Many will be refused, which is no fault.
var randomCommands = []string{
	"result GAME RESULT --reason NOTE", "result GAME RESULT --forfeit --reason NOTE", "result GAME 1/2-0 --reason NOTE",
	"reopen GAME --reason NOTE", "takeback GAME --to-ply SMALL --reason NOTE", "extend GAME --days SMALL --reason NOTE",
	"pair -t EVENT", "pair -t swiss", "unpair -t EVENT", "pause", "pause -t EVENT", "resume", "resume -t EVENT",
	"entrant add NAME -t EVENT", "entrant withdraw PLAYER -t EVENT", "entrant expel PLAYER -t EVENT --reason NOTE", "entrant return PLAYER -t EVENT",
	"entrant edit PLAYER --rating 1SMALL00 -t EVENT", "entrant edit PLAYER --alias NAME -t EVENT", "entrant bye PLAYER --round 4 --half -t swiss",
	"entrant merge PLAYER SPARE", "entrant unmerge SPARE",
	"player add NAME", "player edit PLAYER --name NAME", "player edit PLAYER --alias NAME", "player edit PLAYER --email td@example.org",
	"challenge PLAYER PLAYER", "challenge PLAYER PLAYER --rated", "challenge PLAYER PLAYER --rated --variant quick",
	"tournament finish -t EVENT --abandon", "tournament reopen -t EVENT", "tournament discard -t EVENT", "tournament restore EVENT",
	"mail sync --to-dir sent", "analyse --all --nodes 20", "adjudicate GAME --nodes 2000",
}

var randomEvents = map[string]string{
	"league": "entrants: [Alder, Birch, Cedar, Elm, Fir, Hazel, Larch]\nclock: {days-per-move: 9}\ndirector: {name: Oak, contact: td@example.org}",
	"swiss":  "entrants: [Alder, Birch, Cedar, Elm, Fir]\nsystem: swiss\nrounds: 4",
	"cup":    "entrants: [Alder, Birch, Cedar, Elm]\nstages: [{name: Heats, section-size: 2, advance: 1}, {name: Final}]",
	"next":   "entrants: [Alder, Spare]\nentries: {max: 3}\nschedule: {entries-close: 2026-11-10}",
}

// TestPublishingAfterAnyChangeEqualsAFullPublish also holds a long-lived publisher, as behind a web
// server, to the same bytes.
func TestPublishingAfterAnyChangeEqualsAFullPublish(t *testing.T) {
	longtest.Require(t)
	seeds, steps, mayBeRefused := 2, 30, len(randomCommands)/2
	if *manySeeds {
		seeds, steps, mayBeRefused = 20, 100, 0
	}
	succeeded := map[string]bool{}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			c := newRandomClub(t, uint64(seed))
			for range steps {
				for range 1 + c.rng.IntN(4) {
					c.act()
				}
				c.compare()
			}
			maps.Copy(succeeded, c.succeeded)
		})
	}
	alwaysRefused := slices.DeleteFunc(slices.Clone(randomCommands), func(command string) bool { return succeeded[command] })
	if len(alwaysRefused) > mayBeRefused && !t.Failed() {
		t.Errorf("these never took effect: %q", alwaysRefused)
	}
}

// randomClub is a club in the current folder, in which anything may happen.
type randomClub struct {
	*testing.T
	rng       *rand.Rand
	now       time.Time
	history   []string
	succeeded map[string]bool

	db     *club.Club
	server *publish.Publisher
}

func newRandomClub(t *testing.T, seed uint64) *randomClub {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("LOATOUR_DB", "")
	c := &randomClub{T: t, rng: rand.New(rand.NewPCG(seed, 10)), now: time.Date(2026, 10, 20, 12, 0, 0, 0, time.UTC), succeeded: map[string]bool{}}
	c.restyle()
	for _, id := range slices.Sorted(maps.Keys(randomEvents)) {
		c.must(c.loatour("init", c.settingsFile(id)))
	}
	for _, line := range []string{"pair -t league", "pair -t swiss", "pair -t cup", "backup backup.db"} {
		c.must(c.loatour(strings.Fields(line)...))
	}
	c.open()
	t.Cleanup(func() { _ = c.db.Close() })
	return c
}

func (c *randomClub) open() {
	db, err := club.Open(c.Context(), "loatour.db", time.Now)
	c.must(err)
	c.db, c.server = db, publish.New(db)
}

func (c *randomClub) act() {
	c.now = c.now.Add(time.Duration(c.rng.IntN(3)) * 4 * time.Hour)
	switch n := c.rng.IntN(100); {
	case n < 15:
		c.move()
	case n < 30:
		c.playOut()
	case n < 85:
		command := pickOne(c.rng, randomCommands...)
		if c.loatour(c.fill(command)...) == nil {
			c.succeeded[command] = true
		}
	default:
		pickOne(c.rng, c.changeSettings, c.changeSettings, c.restyle, c.meddle, c.meddle, c.backUp, c.restore)()
	}
}

func pickOne[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

var placeholder = regexp.MustCompile(`[A-Z]{4,}`)

func (c *randomClub) fill(command string) []string {
	choices := map[string][]string{
		"GAME": {strconv.Itoa(c.anyGame())}, "EVENT": slices.Sorted(maps.Keys(randomEvents)), "SPARE": {"spare"},
		"PLAYER": {"alder", "birch", "cedar", "elm", "fir", "hazel", "yew"}, "NAME": {"Yew", "Night Owl", "Wren", "Érable", "Alder"},
		"RESULT": {"black", "white", "draw", "none"}, "SMALL": {"1", "2", "5"}, "NOTE": {"Alder saw it", "so says birch", "ask td@example.org"},
	}
	args := strings.Fields(command)
	for i, arg := range args {
		args[i] = placeholder.ReplaceAllStringFunc(arg, func(name string) string { return pickOne(c.rng, choices[name]...) })
	}
	return args
}

// anyGame favours the latest games, which would otherwise seldom be finished.
func (c *randomClub) anyGame() int {
	pages, _ := filepath.Glob("site/games/*.html")
	return max(1, len(pages)+2-c.rng.IntN(1+pickOne(c.rng, 12, len(pages))))
}

func (c *randomClub) move() {
	if g, err := c.db.Game(c.Context(), c.anyGame()); err == nil && g.Open() {
		_ = c.loatour("move", strconv.Itoa(g.ID), pickOne(c.rng, g.Board.Position().LegalMoves()...).String(), "--by", g.ToMove())
	}
}

func (c *randomClub) playOut() {
	game := c.anyGame()
	moves := selfplay.Play(c.rng, referee.DefaultRules(), [2]float64{1, 0.5}).Moves()
	c.save("game.pgn", fmt.Sprintf("[Game \"%d\"]\n%s", game, strings.Join(study.Words(moves), " ")))
	_ = c.loatour("submit", "game.pgn", "--replace", "--reason", "the true record")
}

func (c *randomClub) settingsFile(id string) string {
	c.save("event.yaml", fmt.Sprintf("id: %s\nname: %s %d\n%s\n%s\n", id, id, c.rng.IntN(2), randomEvents[id],
		pickOne(c.rng, "", "hide-live-games: true", "points: {win: 3, draw: 1}", "tiebreaks: [ARO, WIN]", "rated: false", "description: Alder won last year.")))
	return "event.yaml"
}

func (c *randomClub) changeSettings() {
	id := pickOne(c.rng, slices.Sorted(maps.Keys(randomEvents))...)
	_ = c.loatour("settings", c.settingsFile(id), "-t", id)
}

func (c *randomClub) restyle() {
	c.history = append(c.history, "change club.yaml and the stylesheet")
	c.save("club.css", pickOne(c.rng, "a { color: red; }", "a { color: tan; }"))
	c.save("club.yaml", "mail: {address: desk@example.org}\nsite: {"+pickOne(c.rng, "title: Forest", "intro: Ask Alder.", "stylesheet: club.css")+"}\n"+
		pickOne(c.rng, "", "web: {url: https://play.example.org/}\n"))
}

// meddle deletes or changes one of the site's files, or of those that the publisher keeps there.
func (c *randomClub) meddle() {
	files := c.read("site")
	delete(files, ".loatour/manifest") // without it, a publish dare not replace anything
	if len(files) == 0 {
		return
	}
	name := pickOne(c.rng, pickOne(c.rng, slices.Sorted(maps.Keys(files))...), "league/index.html", ".loatour/cache/outline", ".loatour/cache/ledger")
	c.history = append(c.history, "meddle with "+name)
	time.Sleep(20 * time.Millisecond) // a person is slower than the file system's clock
	if _, exists := files[name]; exists && name != ".loatour/lock" {
		pickOne(c.rng,
			func() { c.must(os.Remove("site/" + name)) },
			func() { c.save("site/"+name, files[name]+"more") },
			func() { c.save("site/"+name, strings.Repeat("x", len(files[name]))) })()
	}
}

func (c *randomClub) backUp() {
	c.must(os.Remove("backup.db"))
	c.must(c.loatour("backup", "backup.db"))
}

func (c *randomClub) restore() {
	c.history = append(c.history, "restore the backup")
	backup, err := os.ReadFile("backup.db")
	c.must(err)
	c.must(c.db.Close())
	c.save("loatour.db", string(backup))
	c.open()
}

func (c *randomClub) compare() {
	c.must(c.loatour("publish", "site"))
	c.must(c.loatour("publish", "full", "--full"))
	got, want := c.read("site"), c.read("full")
	for name := range got {
		if _, wanted := want[name]; !wanted {
			c.must(fmt.Errorf("%s is left over", name))
		}
	}
	for name := range want {
		c.same("published", name, got[name], want[name])
	}
	data, err := os.ReadFile("club.yaml")
	c.must(err)
	config, err := intake.Club("club.yaml", data)
	c.must(err)
	options, err := publish.OptionsOf(config)
	c.must(err)
	for _, name := range []string{"index.html", "players.html", pickOne(c.rng, slices.Sorted(maps.Keys(want))...)} {
		if !strings.HasPrefix(name, ".loatour/") {
			page, err := c.server.Render(c.Context(), options, name)
			c.must(err)
			c.same("served", name, string(page), want[name])
		}
	}
}

func (c *randomClub) same(how, name, got, want string) {
	if got == want {
		return
	}
	alike := 0
	for alike < min(len(got), len(want)) && got[alike] == want[alike] {
		alike++
	}
	from := max(alike-80, 0)
	c.must(fmt.Errorf("%s is %s with\n%.200q, but in a full publish has\n%.200q", name, how, got[from:], want[from:]))
}

func (c *randomClub) read(dir string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	})
	if !os.IsNotExist(err) {
		c.must(err)
	}
	return files
}

func (c *randomClub) loatour(args ...string) error {
	c.Setenv("LOATOUR_NOW", c.now.Format(time.RFC3339))
	var output strings.Builder
	if (&app{stdout: &output, stderr: &output}).run(c.Context(), args) != 0 {
		return fmt.Errorf("%q: %s", args, &output)
	}
	c.history = append(c.history, strings.Join(args, " "))
	return nil
}

func (c *randomClub) save(name, content string) { c.must(os.WriteFile(name, []byte(content), 0o666)) }

func (c *randomClub) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatalf("%v\nafter:\n%s", err, strings.Join(c.history[max(len(c.history)-14, 0):], "\n"))
	}
}
