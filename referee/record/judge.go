package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/referee"
)

// Judgement is what a legal record comes to.
type Judgement struct {
	Variant referee.Variant  // the record's own, if it names or sets up one; otherwise the rules'
	Start   referee.Position // Variant's start, unless the record sets up another; it has the board's size
	Moves   []referee.Move   // with true capture marks and every pass
	// Verdict is the board's or, on an unfinished board, what the record states. That may be a
	// win on time, by forfeit or by a ruling, for which the caller has only the record's word.
	Verdict referee.Verdict
	// InWords is true if the board or plain words ("White resigns") decide the game, and false
	// if it is unfinished or rests on a bare score: 1-0, 0-1, 1/2-1/2 or SGF's RE.
	InWords bool
	Notes   []string // what was odd, but did not prevent the verdict
}

// Judge replays the record. Its error is always an [*Error]. The rules decide all but the variation:
// a record cannot change how a simultaneous connection, a blocked side or a repetition counts.
func (r *Record) Judge(rules referee.Rules) (Judgement, error) {
	j, err := r.judge(rules)
	if err != nil {
		placed := *err
		placed.File = r.File
		return Judgement{}, &placed
	}
	return j, nil
}

func (r *Record) judge(rules referee.Rules) (Judgement, *Error) {
	if r.err != nil {
		return Judgement{}, r.err
	}
	if err := rules.Validate(); err != nil {
		return Judgement{}, refusal(codeRules, 0, "%v", err)
	}
	game, err := r.newGame(rules)
	if err != nil {
		return Judgement{}, err
	}
	p := r.newReplay(game)
	if err := p.playAll(); err != nil {
		return Judgement{}, p.diagnose(err)
	}
	return p.conclude()
}

// replay is a record being played through.
type replay struct {
	*Record
	rules referee.Rules
	game  *referee.Game
	size  int   // of the board
	plies []int // the ply of each entry played so far
	notes []string
}

func (r *Record) newReplay(game *referee.Game) *replay {
	return &replay{
		Record: r, rules: game.Rules(), game: game, size: game.Position().Size(),
		plies: make([]int, 0, len(r.entries)), notes: slices.Clone(r.notes),
	}
}

func (p *replay) playAll() *Error {
	for _, e := range p.entries {
		if err := p.play(e); err != nil {
			err.Line = e.line
			return err
		}
		p.plies = append(p.plies, p.game.Verdict().Plies)
	}
	return nil
}

func (p *replay) play(e entry) *Error {
	finished := p.game.Verdict().Result != referee.Unfinished
	e = e.onBoard(p.size)
	for (!e.whole() || e.labelled && e.side != p.game.Position().Turn()) && p.game.MustPass() {
		if err := p.game.Play(referee.Pass()); err != nil {
			return p.illegal(err)
		}
	}
	switch {
	case e.damaged != "":
		return p.damagedMove(text.Line(e.damaged), "")
	case !notation.Fits(e.move, p.size):
		return p.damagedMove(e.String(), fmt.Sprintf(": it is off the %d×%[1]d board", p.size))
	case finished:
	case e.late:
		return p.refuse(string(referee.GameOver), "%s comes after the record has ended the game", p.nameNext(e)).
			withHint("remove the moves or the ending; if a new game starts here, number it from 1")
	case e.labelled && e.side != p.game.Position().Turn():
		return p.refuse(codeWrongSide, "%s is given to %s, but it is %s's turn", p.nameNext(e), e.side, e.side.Opponent()).
			withHint("Black moves first, and the sides take turns: a move may be missing")
	case e.origin.short:
		var err *Error
		if e.move, err = p.resolve(e); err != nil {
			return err
		}
	}
	if err := p.game.Play(e.move); err != nil {
		refused := p.illegal(err)
		if e.origin.short {
			refused.Message = strings.Replace(refused.Message, e.move.String(), e.String(), 1)
		}
		return refused
	}
	return nil
}

func (p *replay) damagedMove(written, why string) *Error {
	position := p.game.Position()
	last := position.Size() - 1
	return p.refuse(codeDamagedMove, "%.20q looks like a move, but is not one%s", written, why).
		withHint("write two squares from a1 to %s, as in b1-b3, and put comments in {braces}", position.Square(last, last))
}

// resolve finds the one piece that can make a chess-style move.
func (p *replay) resolve(e entry) (referee.Move, *Error) {
	var buf [96]referee.Move
	var fits []string
	var found referee.Move
	for _, m := range p.game.Position().AppendMoves(buf[:0]) {
		if m.To() == e.move.To() && e.origin.allows(m.From()) {
			found, fits = m, append(fits, m.String())
		}
	}
	switch {
	case len(fits) == 1:
		return found, nil
	case len(fits) > 1:
		return found, p.refuse(codeAmbiguousMove, "%s could be %s", p.nameNext(e), text.List(fits, "or")).
			withHint("write the move with both of its squares")
	}
	return found, p.refuse(codeUnreachable, "%s is illegal: no such piece can reach %s", p.nameNext(e), e.move.To()).
		withHint("write the move with both of its squares to learn which rule stops it")
}

func (o origin) allows(s referee.Square) bool {
	return (o.file == 0 || int(o.file-'a') == s.File()) && (o.rank == 0 || int(o.rank-'1') == s.Rank())
}

func (e entry) String() string {
	if !e.origin.short {
		return e.move.String()
	}
	given := strings.Trim(string([]byte{e.origin.file, e.origin.rank}), "\x00")
	return "L" + given + strings.TrimPrefix(e.move.String()[2:], "-")
}

func (p *replay) illegal(err error) *Error {
	illegal, _ := errors.AsType[*referee.IllegalMoveError](err) // Play has no other error
	return &Error{
		Ply: illegal.Ply, Code: string(illegal.Fault),
		Message: illegal.Error(), Hint: illegal.Hint(), Board: p.draw(illegal.Position),
	}
}

// refuse blames the next ply.
func (p *replay) refuse(code, format string, args ...any) *Error {
	err := refusal(code, 0, format, args...)
	err.Ply, err.Board = p.game.Verdict().Plies+1, p.draw(p.game.Position())
	return err
}

func (p *replay) nameNext(e entry) string { return p.nameMove(p.game.Verdict().Plies+1, e) }

func (p *replay) nameMove(ply int, move fmt.Stringer) string {
	number, side := p.game.PositionAt(0).MoveNumber(ply)
	return fmt.Sprintf("move %d (%s, %s)", number, side, move)
}

func (p *replay) draw(position referee.Position) string { return position.Picture(p.Black, p.White) }

// pliesAfter returns the length of the game after so many entries.
func (p *replay) pliesAfter(entries int) int {
	if entries = min(entries, len(p.plies)); entries == 0 {
		return 0
	}
	return p.plies[entries-1]
}

func (p *replay) notef(format string, args ...any) {
	p.notes = append(p.notes, fmt.Sprintf(format, args...))
}

// conclude judges a record whose moves are all legal.
func (p *replay) conclude() (Judgement, *Error) {
	if err := cmp.Or(p.checkLastMentions(), p.checkNumbers(p.plies), p.checkPictures()); err != nil {
		return Judgement{}, err
	}
	verdict, inWords, err := p.verdict()
	if err != nil {
		return Judgement{}, err
	}
	moves := p.game.Moves()
	p.noteCaptureMarks(moves)
	p.noteVariation()
	p.noteHearsay(verdict)
	return Judgement{p.rules.Variant, p.game.PositionAt(0), moves, verdict, inWords, p.notes}, nil
}

// noteVariation owns up to what was inferred of the variation.
func (p *replay) noteVariation() {
	if p.variant == "" && p.titled != "" {
		p.notef("the title names the variant %s", p.titled)
	}
	if p.start == nil && p.game.PositionAt(0) != p.rules.Start() {
		p.notef("the first move shows the mirrored layout of %s, with White on b1", p.rules.Title())
	}
}

func (p *replay) noteCaptureMarks(moves []referee.Move) {
	first, count := 0, 0
	for i, e := range p.entries {
		if marked := e.move.IsCapture(); marked != moves[p.plies[i]-1].IsCapture() && (marked || !p.unmarked) {
			if count++; count == 1 {
				first = i
			}
		}
	}
	if count == 0 {
		return
	}
	e, ply := p.entries[first], p.plies[first]
	fault, others := "captures, but is not marked so", ""
	if e.move.IsCapture() {
		fault = "is marked as a capture, but takes nothing"
	}
	if count > 1 {
		others = fmt.Sprintf("; %s corrected too", text.Count(count-1, "later mark"))
	}
	p.notef("line %d: %s %s%s", e.line, p.nameMove(ply, moves[ply-1]), fault, others)
}
