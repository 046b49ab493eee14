package intake

import (
	"slices"
	"strings"
	"unicode"

	"github.com/loatour/loatour/internal/base/text"
)

const addressPattern = `[^\s<>()\[\],;:"]+@[^\s<>()\[\],;:"]+`

var (
	anyAddress   = text.Pattern(`[^\s@]@[\pL\pN-]+\.\pL`)
	namedAddress = text.Pattern(`^([^<>]+?) ?<(` + addressPattern + `)>$`)
	// Outlook writes an address as "a@example.org<mailto:a@example.org>".
	repeatedLink = text.Pattern(`(@[^\s<>]+) ?<mailto:[^<>]*>`)
	typedAddress = text.Pattern(`<[^<>]*@[^<>]*>|[(\[] ?(?:mailto:)?` + addressPattern + ` ?[)\]]|(?:mailto:)?` + addressPattern)
	quotedName   = text.Pattern(`"[^"]*" ?<`)

	linePrefix   = text.Pattern(`(?i)^(> ?)*((to|cc|bcc|an|aan|à|para) ?: ?|[-*+–—] |[•·▪◦‣] ?|\(?\d{1,4}[.):] |\d{1,4}[.)]\b|#\d{1,4} )?`)
	finalRating  = text.Pattern(`(?i)(?:^|[ ,;:|]+)[(\[]?(?:(?:rating|elo):? ?)?(\d[,.]?\d{3}(?:[.,]\d+)?\??|\d{3}|unrated)[)\]]?$`)
	nameShape    = text.Pattern(`^[\pL\pN][\pL\pM\pN_'’.-]*(,? ["“(]?[\pL\pN][\pL\pM\pN_'’.-]*["”)]?){0,5}$`)
	remarkPrefix = text.Pattern(`(?i)^(#|//|(from|sent|date|subject|reply-to): )`)
	signature    = text.Pattern(`(?m)^-- $`) // RFC 3676, 4.3
	twoNumbers   = text.Pattern(`\d\D+\d`)
	titleWords   = text.Pattern(`\b(entrants|entries|players|participants|tournament|championship|teilnehmer|deelnemers|joueurs|` +
		`exported|generated|updated|printed|hello|hi all|thanks|regards|cheers|sent from|end of)\b|` +
		// These are surnames too, unless a number goes with them.
		`\b(cup|open|league|event|season|round|section|group|page|list|total) \d|\d (cup|open|league|season)\b`)
)

const (
	separators  = " ,;:|-–—"
	longestLine = 1 << 20 // the longest list, as a To: line
)

// typedLine is a line of a pasted list that has something on it.
type typedLine struct {
	number int
	text   string // without its bullet
	listed bool   // it had a bullet or a number
}

// readPasted reads lines such as "Alder <alder@example.org>", alone or strung together as in a To: line.
func (l *listReader) readPasted(source string) {
	if at := signature().FindStringIndex(source); at != nil {
		source = source[:at[0]]
		l.note(strings.Count(source, "\n")+1, "the signature that begins here is left out")
	}
	paragraphs := l.paragraphs(source)
	marked := func(t typedLine) bool { return t.listed || strings.Contains(t.text, "@") }
	hasMarked := func(paragraph []typedLine) bool { return slices.ContainsFunc(paragraph, marked) }
	anyMarked := slices.ContainsFunc(paragraphs, hasMarked)
	for _, paragraph := range paragraphs {
		inList := !anyMarked || hasMarked(paragraph)
		for _, t := range paragraph {
			switch {
			case l.full():
				return
			case isRemark(t), !inList:
				l.skip(t.number, t.text)
			default:
				if anyMarked && !marked(t) {
					l.note(t.number, "%s is taken for an entrant without an address", quote(t.text))
				}
				l.addTyped(t.number, t.text)
			}
		}
	}
}

func (l *listReader) paragraphs(source string) [][]typedLine {
	paragraphs := [][]typedLine{nil}
	number, count := 0, 0
	for line := range strings.Lines(source) {
		number++
		if len(line) > longestLine {
			l.fail(number, "the line is longer than the limit of %d MiB", longestLine>>20).hint("write one entrant to a line")
			return nil
		}
		last := len(paragraphs) - 1
		if line = text.Line(line); phrase(line) == "" {
			if strings.Trim(line, "> ") != "" {
				l.skip(number, line)
			}
			if len(paragraphs[last]) > 0 {
				paragraphs = append(paragraphs, nil)
			}
			continue
		}
		if count++; count > maxRecords {
			l.tooMany()
			return nil
		}
		m := linePrefix().FindStringSubmatch(line)
		t := typedLine{number, strings.TrimSpace(line[len(m[0]):]), m[2] != ""}
		if p := paragraphs[last]; len(p) > 0 && wraps(p[len(p)-1].text, t) {
			p[len(p)-1].text += " " + t.text
		} else {
			paragraphs[last] = append(p, t)
		}
	}
	return paragraphs
}

// wraps reports whether a line goes on from the one before, which a mail program broke in the
// middle of an entrant.
func wraps(before string, t typedLine) bool {
	const longestWrapped = 1 << 16
	if t.listed || len(before) > longestWrapped || !strings.Contains(t.text, "<") {
		return false
	}
	tail := before[strings.LastIndexByte(before, '>')+1:]
	if tail == before {
		return t.text[0] == '<' && !strings.Contains(before, "@")
	}
	return strings.IndexAny(tail, ",;") == 0 && strings.ContainsFunc(tail, unicode.IsLetter) && !finalRating().MatchString(tail)
}

// isRemark reports whether a line is a title, greeting or comment.
func isRemark(t typedLine) bool {
	if t.listed {
		return false
	}
	if remarkPrefix().MatchString(t.text) {
		return true
	}
	return !strings.Contains(t.text, "@") && (strings.HasSuffix(t.text, ":") || isTitle(t.text))
}

// isTitle reports whether s reads as a title, or as headings without separators.
func isTitle(s string) bool {
	words := text.Words(strings.ReplaceAll(s, "-", ""))
	allHeadings := len(words) > 1 && !slices.ContainsFunc(words, func(w string) bool { return headings()[w].fit != exact })
	return allHeadings || titleWords().MatchString(phrase(s))
}

func (l *listReader) skip(line int, s string) {
	l.note(line, "%s is not taken for an entrant", quote(s))
}

// addTyped adds the entrants on one line.
func (l *listReader) addTyped(line int, s string) {
	s = repeatedLink().ReplaceAllString(text.Line(s), "$1")
	spans := addressSpans(s)
	if len(spans) == 0 {
		e := splitRating(s)
		if e[fullName] = unquote(e[fullName]); !looksLikeName(e[fullName]) {
			l.fail(line, "%s is not one name, nor a name with an address", quote(s)).
				hint("write one entrant to a line, as \"Alder <alder@example.org>\", or put headings above the columns")
			return
		}
		l.add(line, e)
		return
	}
	entrants := splitAddressed(s, spans)
	commasPartEntrants := slices.ContainsFunc(entrants[1:], func(a addressed) bool { return strings.HasPrefix(a.before, ",") }) &&
		slices.ContainsFunc(entrants, func(a addressed) bool { return !strings.Contains(a.bareName(), ",") })
	for i := 0; i < len(entrants) && !l.full(); i++ {
		name := entrants[i].bareName()
		if commas := strings.Count(name, ","); commas > 1 || commas == 1 && commasPartEntrants || strings.Contains(name, ";") {
			l.fail(line, "%s could be one name, or several entrants of whom only one has an address", quote(name)).
				hint("write one entrant to a line, or put the name in quotes")
			continue
		}
		l.addAddressed(line, entrants[i].before, entrants[i].address, entrants[i].after)
	}
}

// addressed is an address, with the text on its line that belongs to it.
type addressed struct{ before, address, after string }

func splitAddressed(s string, spans [][]int) []addressed {
	entrants, start := make([]addressed, len(spans)), 0
	for i, span := range spans {
		end := len(s)
		if i+1 < len(spans) {
			end = span[1] + max(strings.IndexAny(s[span[1]:spans[i+1][0]], ",;"), 0)
		}
		entrants[i], start = addressed{s[start:span[0]], s[span[0]:span[1]], s[span[1]:end]}, end
	}
	return entrants
}

// A comma within quotes or brackets, or before a suffix, parts no entrants.
var notBare = text.Pattern(`(?i)"[^"]*"|[“„][^”]*[”“]|^'.*'$|\([^()]*\)|, ?(jr|sr|ii|iii|iv|ph\.?d)\b\.?`)

// bareName returns the part of the name in which a comma or semicolon may be a separator.
func (a addressed) bareName() string {
	return notBare().ReplaceAllString(splitRating(a.before)[fullName], "")
}

// looksLikeName keeps a file of some other kind from being taken for a list of names.
func looksLikeName(s string) bool {
	return nameShape().MatchString(s) && strings.Count(s, ",") < 2 && !twoNumbers().MatchString(s)
}

// addressSpans finds the addresses in s, but none that stands in quotes for a name.
func addressSpans(s string) [][]int {
	masked := quotedName().ReplaceAllStringFunc(s, func(m string) string { return strings.Repeat(" ", len(m)-1) + "<" })
	return typedAddress().FindAllStringIndex(masked, maxRecords)
}

func (l *listReader) addAddressed(line int, before, address, after string) {
	e, rest := splitRating(before), splitRating(strings.TrimPrefix(after, "."))
	if name := strings.Trim(before, separators); address[0] == '<' && name == e[fullName]+" "+e[rating] {
		e = entry{fullName: name} // in "Oak 1850 <...>" all that precedes the bracket is the name
	}
	for _, r := range []role{fullName, rating} {
		if e[r] == "" {
			e[r], rest[r] = rest[r], ""
		}
	}
	if strings.Count(e[fullName], "<") != strings.Count(e[fullName], ">") {
		l.fail(line, "the address %s lacks one of its brackets", quote(address)).hint("write it as <%s>", strings.Trim(address, "<>"))
		return
	}
	if rest != (entry{}) {
		l.fail(line, "%s follows the address, and is not a rating", quote(strings.Trim(after, separators))).
			hint("remove it, or give it a line of its own if it is an entrant")
		return
	}
	e[fullName], e[email] = unquote(e[fullName]), strings.Trim(address, "<>()[] ")
	if e[fullName] == "" { // as mail programs do, let the address stand for the name
		e[fullName], _ = Email(e[email])
	}
	l.add(line, e)
}

// splitRating parts a name from the rating that may follow it.
func splitRating(s string) (e entry) {
	s = strings.Trim(s, separators)
	if m := finalRating().FindStringSubmatch(s); m != nil && meaningOf(strings.TrimSuffix(s, m[0])).role != fullName { // not "Player 100"
		s, e[rating] = strings.TrimSuffix(s, m[0]), m[1]
	}
	e[fullName] = strings.Trim(s, separators)
	return e
}

var inQuotes = text.Pattern(`^(?:"(.*)"|'(.*)'|[“„](.*)[”“]|‘(.*)’|\(([^()]*)\))$`)

func unquote(s string) string {
	for range 2 { // Outlook writes "'Alder'"
		s = inQuotes().ReplaceAllString(s, "$1$2$3$4$5")
	}
	return strings.ReplaceAll(s, `\"`, `"`)
}
