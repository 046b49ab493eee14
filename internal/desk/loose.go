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

// readMoveAmongWords takes the only move of a message. It is plain if its clause says no more than
// "I play", and is no question.
func readMoveAmongWords(prose string) (command, bool) {
	found := notation.Find(prose)
	if len(found) == 0 || slices.ContainsFunc(found, func(f notation.Found) bool { return !notation.Same(f.Move, found[0].Move) }) {
		return command{}, false
	}
	before, after := prose[:found[0].Start], prose[found[0].End:]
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

	c := command{verb: verbMove, move: found[0].Move, loose: true, doubtful: !plain, words: prose}
	if plain {
		if strings.Count(earlier, "\n") >= firstLines { // so much above a move is a banner, not a greeting
			earlier = ""
		}
		if consistsOf(earlier, moveLeadIns) {
			earlier = ""
		}
		c.words = strings.TrimSpace(strings.TrimSpace(earlier) + "\n" + strings.TrimLeft(after, " ,.;:!-–—"))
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

// readCourteousCommand takes any other command with only courtesies around it, as in "games, please".
// One that changes something, or is put as a question, is a guess.
func readCourteousCommand(prose string) (command, bool) {
	words := text.Words(prose)
	isCourtesy := func(word string) bool { return courtesies.has(word) && word != string(verbGames) }
	for len(words) > 1 && isCourtesy(words[0]) {
		words = words[1:]
	}
	for len(words) > 1 && isCourtesy(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	c, ok := parseCommand(strings.Join(words, " "), nil)
	isQuery := slices.Contains([]verb{verbHelp, verbStandings, verbShow, verbPlayers, verbPlans, verbPuzzle}, c.verb) ||
		c.verb == verbGames && !strings.Contains(text.Fold(prose), "good")
	isChange := slices.Contains([]verb{verbDraw, verbDispute, verbWithdraw, verbAccept, verbDecline, verbSubscribe, verbUnsubscribe, verbVacation}, c.verb)
	c.loose, c.doubtful = true, isChange
	return c, ok && !c.garbled && (isQuery || isChange) && !strings.ContainsAny(prose, ">|")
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
		}
	}
}
