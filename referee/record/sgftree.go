package record

import (
	"regexp"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
)

// property is one of an SGF node's properties, with one of its values.
type property struct {
	id, value string
	line      int
}

var (
	treeStart = text.Pattern(`^\(\s*(?:;\s*)+[A-Za-z][A-Za-z0-9]*\s*\[`)
	// variationStart opens with a move or a comment, as the root of a game hardly does.
	variationStart = text.Pattern(`^\(\s*;\s*[BWCN]\s*\[`)
)

func matchesAt(pattern *regexp.Regexp, s string, pos int) bool {
	const window = 200
	s = s[pos:min(len(s), pos+window)]
	return strings.HasPrefix(strings.TrimLeft(s[1:], " \n"), ";") && pattern.MatchString(s)
}

// nextTree returns the offset of the next SGF game tree, or the length of s.
func nextTree(s string, start int) int {
	for pos := start; ; pos++ {
		i := strings.IndexByte(s[pos:], '(')
		if i < 0 {
			return len(s)
		}
		if pos += i; matchesAt(treeStart(), s, pos) && !isQuoted(s[start:pos]) {
			return pos
		}
	}
}

// isQuoted reports whether the text that follows would be inside a PGN tag or comment.
func isQuoted(before string) bool {
	before = before[max(0, len(before)-longestTag):]
	line := strings.TrimLeft(before[strings.LastIndexByte(before, '\n')+1:], " ")
	inTag := strings.HasPrefix(line, "[") && strings.Contains(line, `"`)
	return inTag || strings.LastIndexByte(line, '{') > strings.LastIndexByte(line, '}')
}

// nextRoot is nextTree for finding one's feet again inside a damaged tree.
func nextRoot(s string, pos int) int {
	for pos = nextTree(s, pos); pos < len(s) && matchesAt(variationStart(), s, pos); {
		pos = nextTree(s, pos+1)
	}
	return pos
}

// treeParser walks one game tree, as red-bean.com/sgf/sgf4.html defines it.
type treeParser struct {
	*file
	pos    int
	opened int // the offset of a variation's "(", while in its first node; otherwise 0
}

// walk calls visit with each property of the main line, and leaves pos where the next game may start.
func (p *treeParser) walk(visit func(property)) *Error {
	depth, mainLine, nodes := 0, true, 0
	for p.skipSpace() {
		switch c := p.text[p.pos]; c {
		case '(':
			if depth++; depth > maxDepth {
				return p.abandon(tooDeep(p.lineAt(p.pos)))
			}
			if nodes = 0; depth > 1 {
				p.opened = p.pos
			}
		case ';':
			if nodes++; nodes > 1 {
				p.opened = 0
			}
		case ')':
			mainLine, p.opened = false, 0
			if depth--; depth == 0 {
				return p.closeTree()
			}
		default:
			if err := p.readProperty(mainLine, visit); err != nil {
				return err
			}
			continue
		}
		p.pos++
	}
	return p.cutShort()
}

// closeTree refuses a tree that a stray ")" has ended before its last node.
func (p *treeParser) closeTree() *Error {
	p.pos++
	if rest := strings.TrimLeft(p.text[p.pos:], " \n"); strings.HasPrefix(rest, ";") {
		return p.abandon(refusal(codeSyntax, p.lineAt(p.pos), "the SGF goes on after the ) that ends the game").
			withHint("remove that bracket, or add the ( that it should match"))
	}
	return nil
}

func (p *treeParser) readProperty(mainLine bool, visit func(property)) *Error {
	id := p.readIdentifier()
	if !p.skipSpace() {
		return p.cutShort()
	}
	if id == "" || p.text[p.pos] != '[' {
		return p.abandon(refusal(codeSyntax, p.lineAt(p.pos), "the SGF is damaged: a property such as B[b1-b3] should stand here").
			withHint(`within a comment, write ] as \]`))
	}
	if p.opened > 0 && (id == "GM" || id == "FF" || id == "SZ" || id == "SU") {
		p.pos = p.opened // not a variation, but the next game
		return p.cutShort()
	}
	for p.skipSpace() && p.text[p.pos] == '[' {
		line := p.lineAt(p.pos)
		value, ok := p.readValue(id == "B" || id == "W")
		if !ok {
			return p.cutShort()
		}
		if mainLine {
			visit(property{id, value, line})
		}
	}
	return nil
}

// readIdentifier drops lower-case letters, as FF[3] does with "GaMe", unless there are no others.
func (p *treeParser) readIdentifier() string {
	start := p.pos
	for p.pos < len(p.text) && p.text[p.pos] < 0x80 && notation.IsAlnum(rune(p.text[p.pos])) {
		p.pos++
	}
	name := p.text[start:p.pos]
	if name == strings.ToLower(name) {
		return strings.ToUpper(name)
	}
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return -1
		}
		return r
	}, name)
}

// readValue reads "[...]". A move that runs into a "(" has been cut off by the next game.
func (p *treeParser) readValue(isMove bool) (string, bool) {
	start := p.pos + 1
	for p.pos = start; p.pos < len(p.text); p.pos++ {
		switch c := p.text[p.pos]; {
		case c == ']':
			p.pos++
			return unescape(p.text[start : p.pos-1]), true
		case c == '(' && isMove && matchesAt(treeStart(), p.text, p.pos):
			return "", false
		case c == '\\' && p.pos+1 < len(p.text):
			p.pos++
		}
	}
	return "", false
}

// sgfEscape is a backslash and the character that it protects, or the line break that it hides.
var sgfEscape = text.Pattern(`\\(?:\n|(.))`)

func unescape(value string) string {
	if !strings.Contains(value, `\`) {
		return value
	}
	return sgfEscape().ReplaceAllString(value, "$1")
}

// skipSpace reports whether there is more to read.
func (p *treeParser) skipSpace() bool {
	for p.pos < len(p.text) && (p.text[p.pos] == ' ' || p.text[p.pos] == '\n') {
		p.pos++
	}
	return p.pos < len(p.text)
}

func (p *treeParser) abandon(err *Error) *Error {
	p.pos = nextRoot(p.text, p.pos)
	return err
}

func (p *treeParser) cutShort() *Error {
	last := len(strings.TrimRight(p.text[:p.pos], " \n"))
	return refusal(codeCutShort, p.lineAt(last), "the SGF stops before the ) that ends the game").
		withHint("the file seems to be cut short: save or send it again")
}
