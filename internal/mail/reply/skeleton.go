package reply

import (
	"strings"
	"unicode"

	"github.com/loatour/loatour/internal/base/text"
)

// What programs add to the text that they quote: a link's target, a picture's name, a footnote's
// number, an entity, and initials in the margin.
var insertion = text.Pattern(`<(?:https?|mailto|tel):[^<>]*>|[(\[]\s*https?:[^\s()\[\]]*\s*[)\]]|\[(?:image|cid):[^\[\]]*\]|\[\d\d?\]|&#?\w{1,8};|\b[A-Za-z]{1,12}>`)

// skeleton is the part of a text that survives being quoted: its ASCII letters and digits, in
// lower case. Wrapping, margins, markup and a wrong charset all leave it as it was.
type skeleton struct {
	bones  string
	offset []int  // of each bone in the text
	bare   string // the text with spaces in place of what programs add, which may run over several lines
}

func skeletonOf(s string) skeleton {
	bare := insertion().ReplaceAllStringFunc(s, func(added string) string { return strings.Repeat(" ", len(added)) })
	var bones []byte
	var offset []int
	for i, c := range []byte(bare) {
		if isLetter(c) || '0' <= c && c <= '9' {
			bones, offset = append(bones, byte(unicode.ToLower(rune(c)))), append(offset, i)
		}
	}
	return skeleton{string(bones), offset, bare}
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// squeeze keeps the letters and digits of every script.
func squeeze(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, s)
}

// shingle is how many bones in a row must be the same as in a letter for them to match it. Every
// command word is shorter, so it matches only together with its neighbours.
const shingle = 12

// index holds our letters, for looking up what a reply repeats of them.
type index struct {
	shingles  map[string]bool
	landmarks []string // bones that nobody but us would write: each letter's opening, and its reference
	endings   []string
	squeezed  string
}

func newIndex(letters []Letter) *index {
	x := &index{shingles: map[string]bool{}}
	var squeezed []string
	for _, l := range letters {
		if reference := skeletonOf(l.Reference).bones; len(reference) >= shingle {
			x.landmarks = append(x.landmarks, reference)
		}
		for _, s := range l.Texts {
			s = Opening(s)
			x.add(skeletonOf(s).bones)
			squeezed = append(squeezed, squeeze(s), squeeze(insertion().ReplaceAllString(s, "")))
		}
	}
	x.squeezed = strings.Join(squeezed, " ")
	return x
}

func (x *index) add(bones string) {
	if len(bones) < shingle {
		return
	}
	for i := range len(bones) - shingle + 1 {
		x.shingles[bones[i:i+shingle]] = true
	}
	x.landmarks = append(x.landmarks, bones[:min(len(bones), 2*shingle)])
	x.endings = append(x.endings, bones[len(bones)-shingle:])
}

func (x *index) isEmpty() bool { return len(x.shingles) == 0 }

// has reports whether a letter has the words of a line anywhere, or a good part of them.
func (x *index) has(s string) bool {
	return len(x.matches(skeletonOf(s).bones)) > 0 || strings.Contains(x.squeezed, squeeze(s))
}

// readsOn reports whether a letter has the end of one line directly before the start of another,
// so that whatever a reply has between them was put there.
func (x *index) readsOn(above, below string) bool {
	before, after := skeletonOf(above).bones, skeletonOf(below).bones
	const half = shingle / 2
	return len(before) >= half && len(after) >= half && x.shingles[before[len(before)-half:]+after[:half]]
}

// span is a range of bones.
type span struct{ from, to int }

// matches returns the longest stretches of bones in which every shingle is a letter's.
func (x *index) matches(bones string) (spans []span) {
	for i := range max(0, len(bones)-shingle+1) {
		switch last := len(spans) - 1; {
		case !x.shingles[bones[i:i+shingle]]:
		case last >= 0 && spans[last].to == i+shingle-1:
			spans[last].to++
		default:
			spans = append(spans, span{i, i + shingle})
		}
	}
	return spans
}
