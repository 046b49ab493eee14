package reply

import (
	"slices"
	"strings"
)

// subtraction finds our letters in one body.
type subtraction struct {
	*index
	skeleton
	body    string
	lines   []line
	lineOf  []int          // for each bone
	echoed  []bool         // likewise
	joined  []bool         // likewise: whether it follows the bone before it in a letter too
	repeats map[string]int // how often the body has each shingle of ours
}

// subtract splits a body into lines, and finds those that repeat our letters.
func (x *index) subtract(body string) []line {
	s := subtraction{index: x, body: body, lines: splitLines(body)}
	if x.isEmpty() {
		return s.lines
	}
	s.skeleton = skeletonOf(body)
	s.locateBones()
	matches := x.matches(s.bones)
	s.countRepeats(matches)
	s.echoed, s.joined = make([]bool, len(s.bones)), make([]bool, len(s.bones))
	for _, m := range matches {
		if s.isQuotation(m) {
			for i := m.from; i < m.to; i++ {
				s.echoed[i], s.joined[i] = true, s.joined[i] || i > m.from
			}
		}
	}
	return s.judgeLines()
}

func (s *subtraction) locateBones() {
	number, end := 0, len(s.lines[0].text)
	for _, offset := range s.offset {
		for offset > end {
			number++
			end += 1 + len(s.lines[number].text)
		}
		s.lineOf = append(s.lineOf, number)
	}
}

func (s *subtraction) countRepeats(matches []span) {
	s.repeats = map[string]int{}
	for _, m := range matches {
		for i := m.from; i+shingle <= m.to; i++ {
			s.repeats[s.bones[i:i+shingle]]++
		}
	}
}

// isQuotation tells a quotation from what a sender may well copy out of a letter and mean: a
// command that it suggests, its list of moves, or a greeting that they return.
func (s *subtraction) isQuotation(m span) bool {
	const proseInOneLine, proseInSeveral = 80, 24
	bones, marked := s.bones[m.from:m.to], 0
	for _, number := range s.lineOf[m.from:m.to] {
		if s.lines[number].marked {
			marked++
		}
	}
	switch {
	case marked >= shingle/2, slices.ContainsFunc(s.landmarks, func(l string) bool { return strings.Contains(bones, l) }):
		return true
	case s.repeats[bones[:shingle]] > 1 && s.repeats[bones[len(bones)-shingle:]] > 1:
		return false // the quotation of these words is elsewhere
	case s.lineOf[m.from] == s.lineOf[m.to-1]:
		return s.prose(m) >= proseInOneLine
	}
	return s.prose(m) >= proseInSeveral
}

// prose counts the letters of a span's words, leaving out notation such as "g4xg1".
func (s *subtraction) prose(m span) (count int) {
	const shortestWord = 3
	isNotLetter := func(r rune) bool { return r > 'z' || !isLetter(byte(r)) }
	for word := range strings.FieldsFuncSeq(s.body[s.offset[m.from]:s.offset[m.to-1]+1], isNotLetter) {
		if len(word) >= shortestWord {
			count += len(word)
		}
	}
	return count
}

func (s *subtraction) isEchoed(bone int) bool {
	return bone >= 0 && bone < len(s.echoed) && s.echoed[bone]
}

// judgeLines goes from bones to lines.
func (s *subtraction) judgeLines() (judged []line) {
	var bones span
	start := 0
	for number, l := range s.lines {
		for bones.from = bones.to; bones.to < len(s.bones) && s.lineOf[bones.to] == number; {
			bones.to++
		}
		judged = append(judged, s.judge(l, start, bones)...)
		start += len(l.text) + 1
	}
	return judged
}

// judge says whether a line, which starts at an offset of the body, is an echo. It splits one in
// which a quotation begins or ends.
func (s *subtraction) judge(l line, start int, bones span) []line {
	if bones.from == bones.to { // punctuation, or another script
		l.echo = !l.isBlank() && s.isEchoed(bones.from-1) && s.isEchoed(bones.to) && s.has(s.bare[start:start+len(l.text)])
		return []line{l}
	}
	echo := bones
	for echo.from < echo.to && !s.echoed[echo.from] {
		echo.from++
	}
	for echo.from < echo.to && !s.echoed[echo.to-1] {
		echo.to--
	}
	if echo != bones && echo.to-echo.from < shingle { // a match that runs a little way into the line, by chance
		return []line{l}
	}
	if !l.marked && s.isInterjection(bones) {
		return []line{l}
	}
	l.echo = true
	l.endsLetter = slices.ContainsFunc(s.endings, func(e string) bool { return strings.HasSuffix(s.bones[:echo.to], e) })
	var before, after []line
	if !l.marked && l.endsLetter && echo.to < bones.to {
		cut := s.offset[echo.to-1] + 1 - start
		l.text, after = l.text[:cut], []line{{text: l.text[cut:]}}
	}
	if !l.marked && echo.from > bones.from && !s.isEchoed(bones.from-1) {
		cut := s.offset[echo.from] - start
		before, l.text = []line{{text: l.text[:cut]}}, l.text[cut:]
	}
	return slices.Concat(before, []line{l}, after)
}

// isInterjection recognises a sender's word that repeats the quoted one beside it. It fits the
// letter on one side only, and the quotation is whole without it.
func (s *subtraction) isInterjection(bones span) bool {
	return s.isEchoed(bones.from-1) && s.isEchoed(bones.to) && (!s.joined[bones.from] || !s.joined[bones.to]) &&
		s.readsOn(s.bones[max(0, bones.from-shingle):bones.from], s.bones[bones.to:min(len(s.bones), bones.to+shingle)])
}
