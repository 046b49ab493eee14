package redact

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
)

// word takes each character of the scripts that are written without spaces as a word.
var word = text.Pattern(`[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|[^\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\pP\pS\pZ\pC]+`)

func foldedWords(s string) []string { return mapped(word().FindAllString(s, -1), text.Fold) }

// phrases are the ways in which a text may name a player.
type phrases struct {
	meaning map[string]*person // by the folded words of each name and handle
	longest int                // words in a phrase
}

// learnPhrases notes the players without an alias too, so that "alder-2" is not taken for "alder".
func learnPhrases(people []*person) phrases {
	known := phrases{meaning: map[string]*person{}}
	for _, p := range people {
		for _, name := range append(mapped(p.names, PublicName), p.handle) {
			words := foldedWords(name)
			if phrase := strings.Join(words, " "); known.meaning[phrase] == nil || p.hidden() {
				known.meaning[phrase] = p
			}
			known.longest = max(known.longest, len(words))
		}
	}
	return known
}

func (p *person) hidden() bool { return p.alias != "" || p.publicHandle != p.handle }

// withoutMentions puts aliases in place of names and handles, whatever their case and accents.
// The players that the text is about are also known by a first name or surname alone.
func (m *Mask) withoutMentions(s string, about ...string) string {
	if s == "" || !m.anyHidden {
		return s
	}
	spans, words := word().FindAllStringIndex(s, -1), foldedWords(s)
	var b strings.Builder
	copied := 0
	for i := 0; i < len(words); {
		p, n := m.mentionAt(words[i:], about)
		if p != nil && p.hidden() {
			b.WriteString(s[copied:spans[i][0]] + cmp.Or(p.alias, p.latestName()))
			copied = spans[i+n-1][1]
		}
		i += n
	}
	return b.String() + s[copied:]
}

// mentionAt returns whoever the first words name, and how many words to move on by.
func (m *Mask) mentionAt(words, about []string) (*person, int) {
	known := m.phrases()
	for n := min(known.longest, len(words)); n > 0; n-- {
		if p := known.meaning[strings.Join(words[:n], " ")]; p != nil {
			return p, n
		}
	}
	const shortestPart = 3 // not "de" or an initial
	for _, handle := range about {
		p := m.people[handle]
		if p != nil && p.alias != "" && utf8.RuneCountInString(words[0]) >= shortestPart &&
			slices.Contains(foldedWords(strings.Join(mapped(p.names, PublicName), " ")), words[0]) {
			return p, 1
		}
	}
	return nil, 1
}
