package record

import (
	"cmp"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
)

// Private properties carry what SGF has no name for.
const (
	sgfGameNumber  = "XG"
	sgfTermination = "XT"
	sgfFEN         = "XF" // a start with holes, armies or drops, which AB and AW cannot show
)

// sgfGame is a game being read from the main line of a tree.
type sgfGame struct {
	Record
	setUp      setUp
	title      property
	result     *property
	ended      bool
	boardspace bool
	seats      [2]string // Boardspace's P0 and P1
	swapSeats  bool
}

// readSGF reads the game tree at start, and returns where it ends.
func (f *file) readSGF(start int) int {
	g := &sgfGame{Record: Record{Line: f.lineAt(start), unmarked: true}}
	p := treeParser{file: f, pos: start}
	if err := p.walk(g.read); err != nil {
		g.fail(err)
	}
	g.finish()
	f.keep(&g.Record, start, p.pos)
	return p.pos
}

func (g *sgfGame) read(p property) {
	switch p.id {
	case "B", "W":
		g.readMove(p)
	case "AB", "AW", "AE", "PL":
		g.readSetUp(p)
	case "GM":
		if game := variantKey(p.value); game != "9" && game != "loa" {
			g.err = refusal(codeOtherGame, p.line, "this is a record of another game: GM[%.20s], where Lines of Action is GM[9]", field(p.value)).
				withHint("check that it is the right file")
		}
	case "SZ":
		g.setSize(p.value, p.line)
	case "SU":
		g.setUp.custom = g.setVariant(boardspaceSeed().ReplaceAllString(p.value, ""), p.line)
	case "PB", "PW":
		if side, _ := sideNamed(p.id[1:]); len(g.entries) == 0 || !boardspaceClock().MatchString(p.value) {
			g.name(side, p.value)
		}
	case "EV":
		g.Event = field(p.value)
	case "GN":
		g.title = p
	case "DT":
		g.Date = field(p.value)
	case "RO":
		g.Round = field(p.value)
	case "RE":
		g.result = &p
	case "C":
		g.hearsay.hear(p.value, p.line)
	case sgfGameNumber:
		g.setGame(p.value)
	case sgfFEN:
		g.setFEN(p.value, p.line)
	case sgfTermination:
		g.setTermination(p.value, p.line)
	case "VV", "CM", "P0", "P1":
		g.readBoardspace(p)
	}
}

var (
	boardspaceSeed  = text.Pattern(`(?: +-?\d+){2} *$`)
	boardspaceClock = text.Pattern(`^time +\d+:\d\d`)
	boardspaceID    = text.Pattern(`^\s*id +"?([^"]*)`)
)

func (g *sgfGame) readBoardspace(p property) {
	g.boardspace = true
	if p.id == "CM" {
		g.swapSeats = strings.HasPrefix(strings.TrimSpace(p.value), "1")
	} else if m := boardspaceID().FindStringSubmatch(p.value); m != nil && p.id != "VV" {
		seat := &g.seats[p.id[1]-'0']
		*seat = cmp.Or(*seat, m[1])
	}
}

func (g *sgfGame) readMove(p property) {
	side, _ := sideNamed(p.id)
	value := strings.TrimSpace(p.value)
	if index, rest, ok := strings.Cut(value, " "); ok && strings.Trim(index, digits) == "" { // Boardspace counts its moves
		value = strings.TrimSpace(rest)
	}
	e, n := scanMove(cmp.Or(value, "pass"))
	if n < len(value) {
		if g.readWord(value, side, p.line) {
			return
		}
		e = entry{damaged: value}
	}
	e.line, e.side, e.labelled, e.late = p.line, side, true, g.ended
	g.add(e)
}

// readWord reads a move that is not a ply.
func (g *sgfGame) readWord(value string, side referee.Side, line int) bool {
	c := claim{line: line, result: referee.WinFor(side.Opponent()), inWords: true, closing: true}
	switch word, _, _ := strings.Cut(strings.ToLower(value), " "); word {
	case "start", "edit", "select", "done":
		return true
	case "undo":
		if len(g.entries) > 0 && !g.ended {
			g.entries = g.entries[:len(g.entries)-1]
		}
		return !g.ended
	case "resign", "resigns", "resigned":
		c.reason = referee.ByResignation
	case "forfeit":
		c.reason = referee.ByForfeit
	case "winontime":
		c.result, c.reason = referee.WinFor(side), referee.ByTime
	default:
		return false
	}
	g.claim(c)
	g.ended = true
	return true
}

func (g *sgfGame) finish() {
	if g.swapSeats {
		g.seats[0], g.seats[1] = g.seats[1], g.seats[0]
	}
	g.name(referee.Black, g.seats[0])
	g.name(referee.White, g.seats[1])
	if g.variant == "" {
		g.hearVariant(g.title.value, g.title.line)
	}
	g.finishSetUp()
	if g.result != nil {
		g.readResult(*g.result)
	}
	if len(g.entries) == 0 && len(g.claims) == 0 && g.start == nil {
		g.fail(noGame(g.Line))
	}
}

func (g *sgfGame) readResult(p property) {
	c := headerClaim(p.value, p.line)
	c.inWords = false
	if strings.EqualFold(p.value, "void") && g.reason != "" {
		c.result = referee.BothLose
	}
	onScreen := strings.HasPrefix(strings.ToLower(p.value), "game won by ")
	if onScreen || g.boardspace && strings.Contains(strings.TrimSpace(p.value), " ") {
		g.siteResult = field(p.value)
		return
	}
	g.claim(c)
}
