package main

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/selfplay"
	"github.com/loatour/loatour/referee"
)

// meantGame is a generated game, as both of its players intend it to go.
type meantGame struct {
	moves          []string
	result, reason string
}

func (s *sloppySeason) meantGame(id int) meantGame {
	if g, known := s.meant[id]; known {
		return g
	}
	var opening []string
	for _, m := range selfplay.Play(s.rng, referee.DefaultRules(), [2]float64{0.5, 0.5}).Moves()[:4+s.rng.IntN(4)] {
		opening = append(opening, m.String())
	}
	lastMover := []string{"white", "black"}[len(opening)%2]
	s.meant[id] = []meantGame{
		{winForBlack, "black", "connection"}, {winForWhite, "white", "connection"},
		{opening, lastMover, "resignation"}, {opening, lastMover, "resignation"}, {opening, "draw", "agreement"},
	}[s.rng.IntN(5)]
	return s.meant[id]
}

// sloppyPlayer goes by their letters alone.
type sloppyPlayer struct {
	*correspondent
	season *sloppySeason
	alias  string // that their replies come from, if any
}

// answerLetters replies to the latest letter, if it asks for anything.
func (p *sloppyPlayer) answerLetters() {
	for _, m := range slices.Backward(p.read()) {
		if game := gameSubject.FindStringSubmatch(m.Subject); game != nil {
			id, _ := strconv.Atoi(game[1])
			if words := p.wordsFor(m, p.season.meantGame(id)); words != "" {
				p.post(p.draft(p.program(m, words)))
			}
			return
		}
	}
}

// post puts a message into the desk's mailbox at the season's own time.
func (p *sloppyPlayer) post(raw []byte) {
	if p.alias != "" {
		raw = bytes.Replace(raw, []byte(addressOf(p.handle)), []byte(p.alias), 1)
	}
	p.season.servers.Put(deskAddress, "INBOX", raw, p.season.now)
}

func (p *sloppyPlayer) wordsFor(m *mail.Message, meant meantGame) string {
	s, letter := p.season, flowed(m)
	switch {
	case strings.Contains(letter, "If the address is yours"):
		s.happened["alias"]++
		return "confirm"
	case strings.Contains(letter, "Did you mean to"):
		s.happened["guess"]++
		return s.oneOf("yes", "Yes please!", "Yes, thanks.")
	case strings.Contains(letter, "will not count by silence"):
		return ""
	case strings.Contains(letter, `or "dispute" if it is not`):
		return "No! That is wrong, I never resigned."
	case !strings.Contains(letter, "It is your move"):
		return ""
	}
	return s.wordsForTurn(meant, len(writtenMove.FindAllString(movesSoFar.FindString(m.FullText), -1)))
}

func (s *sloppySeason) wordsForTurn(meant meantGame, ply int) string {
	switch luck := s.rng.IntN(20); {
	case ply == len(meant.moves) && meant.result == "draw":
		return s.oneOf("draw", "Draw?", "Draw.\n\nThanks for the game")
	case ply >= len(meant.moves):
		return s.oneOf("resign", "I resign. Well played!", "That is too good for me. I resign.")
	case ply == len(meant.moves)-1 && meant.result == "draw":
		return meant.moves[ply] + "\ndraw"
	case ply == 4 && s.happened["false claim"] == 0:
		s.happened["false claim"]++
		return strings.Join(meant.moves[:ply+1], " ") + " White resigns"
	case luck == 0:
		s.happened["chat"]++
		return s.oneOf("Still thinking.", "Sorry for the delay, it has been a busy week.")
	case luck < 3:
		s.happened["typo"]++
		return s.oneOf(meant.moves[ply][:4]+"9", meant.moves[ply][:3]+meant.moves[ply][:2])
	}
	move := meant.moves[ply]
	return s.oneOf(move, strings.ToUpper(move)+" good luck!", "I play "+move+".", "How about "+move+"?", "Hi,\n\n"+move+"\n\nBest wishes",
		move+"\n\n"+s.noteEndingIn("resign"), move+"\n\n"+s.noteEndingIn("withdraw"), move+"\n\n"+s.noteEndingIn("a2-c2"))
}

// noteEndingIn returns words for the opponent whose last may spill onto a line of its own.
func (s *sloppySeason) noteEndingIn(word string) string {
	return "You are playing " + strings.Repeat("very ", s.rng.IntN(6)) + "well, and I wondered about the word " + word
}

func (s *sloppySeason) oneOf(choices ...string) string { return choices[s.rng.IntN(len(choices))] }

// rewrappingReply breaks the quotation's long lines, and leaves the mark off what spills over.
func rewrappingReply(to *mail.Message, words string) string {
	const width = 56
	var quoted strings.Builder
	for line := range strings.Lines(quotedLetter(to)) {
		if cut := strings.LastIndex(strings.TrimSpace(line), " "); len(line) > width && strings.HasPrefix(line, ">") {
			line = line[:cut] + "\n" + line[cut+1:]
		}
		quoted.WriteString(line)
	}
	return fmt.Sprintf("%s\n%s\n\n%s", replyHeader(to), words, &quoted)
}
