package slip

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"unicode"

	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// ErrAbandoned says that the director left the prompt without saving.
var ErrAbandoned = errors.New("left without saving: no result is stored")

const (
	interrupt = 0x03 // Ctrl-C
	endOfText = 0x04 // Ctrl-D
	escape    = 0x1b
	backspace = 0x08
	rubOut    = 0x7f
	clearLine = "\r\x1b[K"
)

const keyHelp = "b Black won, w White won, d draw; f and then b, w or n (neither came) for a forfeit.\r\n" +
	"Space skips, a number and Enter goes to that table, u undoes, q saves and ends, Ctrl-C saves nothing.\r\n"

// No digit is a result's key, so "1-0" typed from habit cannot decide two games.
var (
	resultKeys  = map[rune]tournament.Outcome{'b': blackWon, 'w': whiteWon, 'd': drawn, '=': drawn}
	forfeitKeys = map[rune]tournament.Outcome{
		'b': forfeited(referee.BlackWins), 'w': forfeited(referee.WhiteWins), 'n': forfeited(referee.BothLose),
	}
)

// prompt walks the open games of a round.
type prompt struct {
	screen  io.Writer
	open    []Report // an outcome is filled in as it is entered
	entered []int    // indices of open, in the order of entry
	at      int      // the game on offer, or len(open) when all have been offered
	typed   string   // a table's number so far, or "f"
}

// Ask offers the open games at a terminal that is in raw mode, and takes one key for each.
func Ask(keyboard io.Reader, screen io.Writer, tables []Table) ([]Report, error) {
	p := &prompt{screen: screen}
	for _, t := range tables {
		for _, g := range t.Games {
			if !g.Outcome.Decided() {
				p.open = append(p.open, Report{Table: t, Game: g})
			}
		}
	}
	p.print(keyHelp)
	for keys := bufio.NewReader(keyboard); ; {
		p.offer()
		key := readKey(keys)
		switch {
		case key == interrupt:
			p.print(clearLine)
			return nil, ErrAbandoned
		case key == 'q', key == endOfText, key == '\r' && p.at == len(p.open) && p.typed == "":
			p.print(clearLine)
			return slices.DeleteFunc(p.open, func(r Report) bool { return !r.Outcome.Decided() }), nil
		}
		p.press(key)
	}
}

// readKey returns a key in lower case. A terminal that hangs up has ended its input, so that
// nothing entered is lost.
func readKey(keys *bufio.Reader) rune {
	switch key, _, err := keys.ReadRune(); {
	case err != nil:
		return endOfText
	case key == '\n':
		return '\r'
	case key == escape && keys.Buffered() > 0:
		skipSequence(keys)
		return escape
	default:
		return unicode.ToLower(key)
	}
}

// skipSequence drops what an arrow or a function key sends after its escape, which would otherwise
// be taken for results.
func skipSequence(keys *bufio.Reader) {
	next, err := keys.ReadByte()
	if next != '[' && next != 'O' {
		return
	}
	for next = 0; err == nil && next < '@'; {
		next, err = keys.ReadByte()
	}
}

func (p *prompt) press(key rune) {
	typed := p.typed
	p.typed = ""
	outcomes := resultKeys
	if typed == "f" {
		outcomes = forfeitKeys
	}
	table, _ := strconv.Atoi(typed)
	o, isResult := outcomes[key]
	switch offered := p.at < len(p.open); {
	case key >= '0' && key <= '9' && typed != "f" && len(typed) < 6:
		p.typed = typed + string(key)
	case isResult && table > 0: // as in "7b"
		if p.goTo(table) {
			p.enter(o)
		}
	case isResult && offered:
		p.enter(o)
	case table > 0 && key == 'f': // as in "7fb"
		if p.goTo(table) {
			p.typed = "f"
		}
	case table > 0 && (key == '\r' || key == ' '):
		p.goTo(table)
	case typed == "f" && unicode.IsDigit(key): // as in "f7b", whose last key must not become a played win
		p.say("Type the table's number first, as in 7fb")
		p.at = len(p.open)
	case typed != "" || key == '\r' || key == escape:
	case key == 'f' && offered:
		p.typed = "f"
	case key == ' ':
		p.at = p.nextOpen(p.at + 1)
	case key == 'u' || key == backspace || key == rubOut:
		p.undo()
	default:
		p.print(clearLine + keyHelp)
	}
}

func (p *prompt) enter(o tournament.Outcome) {
	p.open[p.at].Outcome = o
	p.entered = append(p.entered, p.at)
	p.say(p.open[p.at].String())
	p.at = p.nextOpen(p.at + 1)
}

func (p *prompt) undo() {
	if len(p.entered) == 0 {
		return
	}
	p.at, p.entered = p.entered[len(p.entered)-1], p.entered[:len(p.entered)-1]
	p.open[p.at].Outcome = tournament.Outcome{}
	p.say(p.open[p.at].Table.Place(p.open[p.at].Game) + ": undone")
}

func (p *prompt) goTo(table int) (found bool) {
	i := slices.IndexFunc(p.open, func(r Report) bool { return r.Table.Number == table && !r.Outcome.Decided() })
	if i < 0 {
		p.say(fmt.Sprintf("Table %d has no open game", table))
		p.at = len(p.open) // so that the results on its slip go to no other table
		return false
	}
	p.at = i
	return true
}

// nextOpen looks from one game on, and goes back to the top only after the end has been shown.
func (p *prompt) nextOpen(from int) int {
	if from > len(p.open) {
		from = 0
	}
	for from < len(p.open) && p.open[from].Outcome.Decided() {
		from++
	}
	return from
}

func (p *prompt) offer() {
	var question string
	switch left := len(p.open) - len(p.entered); {
	case p.at < len(p.open):
		r := p.open[p.at]
		question = fmt.Sprintf("%s: [b] %s, [w] %s, [d] draw?", r.Table.Place(r.Game), r.Game.Black, r.Game.White)
	case left > 0:
		question = fmt.Sprintf("%d still open. Enter saves, Space goes back to them.", left)
	default:
		question = "All are in. Enter saves, u undoes."
	}
	if p.typed == "f" {
		question += " by forfeit:"
	} else if p.typed != "" {
		question += " go to table " + p.typed
	}
	p.print(clearLine + question + " ")
}

func (p *prompt) say(line string) { p.print(clearLine + line + ".\r\n") }

// print ignores a screen that has gone away, as the keyboard then has too.
func (p *prompt) print(s string) { _, _ = io.WriteString(p.screen, s) }
