package letter

import (
	"strings"
	"unicode/utf8"
)

const lineWidth = 72

// wrap breaks long lines between words. It leaves an indented line alone, as its writer laid it out.
func wrap(words string) string {
	lines := strings.Split(words, "\n")
	for i, line := range lines {
		if lines[i] = strings.TrimRight(line, " "); !strings.HasPrefix(line, " ") {
			lines[i] = hang("", "", line)
		}
	}
	return strings.Join(lines, "\n")
}

// hang wraps one line, with a margin before its first part and another before the rest.
func hang(first, rest, line string) string {
	if len(first+line) <= lineWidth {
		return strings.TrimRight(first+line, " ")
	}
	var b strings.Builder
	b.WriteString(first)
	column := len(first)
	for i, word := range strings.Fields(line) {
		length := utf8.RuneCountInString(word)
		switch {
		case i == 0:
		case column+1+length > lineWidth:
			b.WriteString("\n" + rest)
			column = len(rest)
		default:
			b.WriteByte(' ')
			column++
		}
		b.WriteString(word)
		column += length
	}
	return b.String()
}

// joinEach words each of some items, and joins them.
func joinEach[T any](items []T, separator string, word func(T) string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return strings.Join(words, separator)
}
