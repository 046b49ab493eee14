package desk

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
)

// A message without a bare command is read again here, more loosely. What is plain all the same
// becomes a command. Anything less becomes a guess, which the sender is asked about.

// longestLoose is how much of a message is read loosely, in bytes.
const longestLoose = 8000

// clauseBreak ends a clause. A question mark does too, but stays with its clause.
var clauseBreak = text.Pattern(`[.,;:!()\n]+|\s[-–—]+\s`)

// readLoosely returns the one command that some prose comes to, if any.
func readLoosely(prose string) (c command, ok bool) {
	prose = strings.TrimSpace(strings.ToValidUTF8(prose[:min(len(prose), longestLoose)], ""))
	for _, read := range []func(string) (command, bool){readAssent, readMoveAmongWords, readResignation, readCourteousCommand} {
		if c, ok = read(prose); ok {
			c.doubtful = c.doubtful || hedge().MatchString(prose)
			return c, !c.doubtful || c.verb != verbConfirm
		}
	}
	return c, false
}

// clauses splits a text after each question mark and at each other break.
func clauses(s string) (all []string) {
	for part := range strings.SplitAfterSeq(s, "?") {
		for _, clause := range clauseBreak().Split(part, -1) {
			if clause = strings.TrimSpace(clause); clause != "" {
				all = append(all, clause)
			}
		}
	}
	return all
}

// readAssent takes a yes with nothing but courtesies around it.
func readAssent(prose string) (command, bool) {
	agrees := assents.hasAnyOf(prose) && consistsOf(prose, assents, assentFillers, courtesies) && !strings.Contains(prose, "?")
	return command{verb: verbConfirm, loose: true}, agrees
}

var (
	spelledOutMove = text.Pattern(`(?i)\b([a-l]\d{1,2}) (?:to|takes) ([a-l]\d{1,2})\b`)
	afterMove      = text.Pattern(`^[,.;:!?]*(?:\s+[-–—]+)?(?:\s+|$)`)
)

// readMoveAmongWords takes the last move of a message. It is plain if it is the only one, and its
// clause says no more than "I play" and is no question.
func readMoveAmongWords(prose string) (command, bool) {
	prose = spelledOutMove().ReplaceAllString(prose, "$1-$2")
	found := notation.Find(prose)
	if len(found) == 0 {
		return command{}, false
	}
	last := found[len(found)-1]
	before, after := prose[:last.Start], prose[last.End:]
	earlier, leadIn := "", before
	if breaks := clauseBreak().FindAllStringIndex(strings.ReplaceAll(before, "?", "!"), -1); len(breaks) > 0 {
		earlier, leadIn = before[:breaks[len(breaks)-1][1]], before[breaks[len(breaks)-1][1]:]
	}
	tail := after
	if end := clauseBreak().FindStringIndex(after); end != nil {
		tail = after[:end[0]]
	}
	// A move that opens its line, after a line that stops short, may only end that sentence.
	lines := strings.Split(strings.TrimRight(earlier, "\n"), "\n")
	continues := strings.HasSuffix(earlier, "\n") && !strings.HasSuffix(earlier, "\n\n") && isWrapped(strings.TrimSpace(lines[len(lines)-1]))
	plain := len(found) == 1 && !continues && consistsOf(leadIn+" "+tail, moveLeadIns, courtesies) && !strings.Contains(tail, "?")

	c := command{verb: verbMove, move: last.Move, loose: true, doubtful: !plain, words: prose}
	if plain && consistsOf(tail, courtesies) { // then the words make sense without the move
		isBanner := strings.Count(earlier, "\n") >= firstLines
		if isBanner || consistsOf(earlier, moveLeadIns) {
			earlier = ""
		}
		c.words = strings.TrimSpace(strings.TrimSpace(earlier) + "\n" + afterMove().ReplaceAllString(after, ""))
	}
	return c, true
}

// readResignation takes "I resign" as a clause of its own. With more than courtesies around it, it is a guess.
func readResignation(prose string) (command, bool) {
	all := clauses(prose)
	i := slices.IndexFunc(all, func(clause string) bool {
		return slices.Contains(text.Words(clause), string(verbResign)) && consistsOf(clause, resignLeadIns, courtesies)
	})
	if i < 0 {
		return command{}, false
	}
	plain := consistsOf(prose, resignLeadIns, courtesies) && !strings.Contains(prose, "?") && !strings.ContainsAny(prose, ">|")
	return command{verb: verbResign, loose: true, doubtful: !plain, words: prose}, true
}

// readCourteousCommand takes any other command that is put politely, as in "games, please" or "Can
// I see the standings?". One that is hard to undo is a guess.
func readCourteousCommand(prose string) (command, bool) {
	words := text.Words(prose)
	isCourtesy := func(word string) bool { return courtesies.has(word) && word != string(verbGames) }
	for len(words) > 1 && (isCourtesy(words[0]) || requestLeadIns.has(words[0])) {
		words = words[1:]
	}
	for len(words) > 1 && (isCourtesy(words[len(words)-1]) || words[len(words)-1] == "me") {
		words = words[:len(words)-1]
	}
	line := strings.Join(words, " ")
	if line == "board" || line == "position" {
		line = string(verbShow)
	}
	c, ok := parseCommand(line, nil)
	isHarmless := slices.Contains([]verb{verbHelp, verbStandings, verbShow, verbPlayers, verbPlans, verbPuzzle, verbUnsubscribe}, c.verb) ||
		c.verb == verbGames && !strings.Contains(text.Fold(prose), "good")
	isAnswer := c.verb == verbAccept || c.verb == verbDecline
	isChange := slices.Contains([]verb{verbDraw, verbDispute, verbWithdraw, verbSubscribe, verbVacation, verbChallenge}, c.verb) ||
		c.verb == verbEnter && c.name == ""
	c.loose, c.doubtful = true, isChange || isAnswer && strings.Contains(prose, "?")
	return c, ok && !c.garbled && (isHarmless || isAnswer || isChange) && !strings.ContainsAny(prose, ">|")
}

// doubt makes guesses of the bare commands that cannot be undone, if the words that came with them
// may mean otherwise. Withdrawing costs every game, so there any words but courtesies do.
func (r *reading) doubt(prose string) {
	for i, c := range r.commands {
		switch c.verb {
		case verbWithdraw:
			r.commands[i].doubtful = c.doubtful || !consistsOf(prose, courtesies)
		case verbResign, verbDraw:
			r.commands[i].doubtful = c.doubtful || hedge().MatchString(c.words)
		case verbAccept:
			r.commands[i].doubtful = c.doubtful || hedge().MatchString(c.words) || counterOffer().MatchString(c.words)
		case verbMove:
			r.commands[i].doubtful = c.doubtful || correction().MatchString(c.words)
		}
	}
}

// guessOffer adds an offer of a draw, as a guess, if the words that go with a move seem to make one.
func (r *reading) guessOffer() {
	if len(r.commands) != 1 || r.commands[0].verb != verbMove || r.commands[0].doubtful {
		return
	}
	if move := r.commands[0]; offersDraw().MatchString(move.words) && !negation().MatchString(move.words) {
		r.commands = append(r.commands, command{verb: verbDraw, game: move.game, doubtful: true})
	}
}
