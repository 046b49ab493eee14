package intake

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// single binds a key that holds one value.
func single[T any](key string, v *T, parse func(string) (T, error)) field {
	return field{
		key: key,
		read: func(d *document, n *yaml.Node, _ string) error {
			s, err := d.scalar(n)
			if err != nil {
				return err
			}
			parsed, err := parse(s)
			if err == nil {
				*v = parsed
			}
			return err
		},
		write: func() *yaml.Node {
			if s, ok := any(*v).(string); ok {
				return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s, Style: styleFor(s)}
			}
			return plainNode(fmt.Sprint(*v))
		},
	}
}

var safeUnquoted = text.Pattern(`^[\pL\pN][\pL\pN /._+-]*$`)

// styleFor quotes whatever the reader might otherwise mend.
func styleFor(s string) yaml.Style {
	if safeUnquoted().MatchString(s) {
		return 0
	}
	return yaml.DoubleQuotedStyle
}

func plainNode(s string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: s} }

// optional is like single, but is not written while it is zero.
func optional[T comparable](key string, v *T, parse func(string) (T, error)) field {
	f := single(key, v, parse)
	var zero T
	if *v == zero {
		f.write = nil
	}
	return f
}

// unlisted is a field that is read, but neither written nor suggested.
func unlisted(f field) field {
	f.write, f.hidden = nil, true
	return f
}

func oneLine(s string) (string, error) { return text.Line(s), nil }

func asWritten(s string) (string, error) { return text.Printable(s), nil }

var (
	zeroWords   = []string{"none", "never", "off", "no", "false", "unlimited"}
	wholeNumber = text.Pattern(`^([-+]?\d+)(?:[.,]0{1,2})?$`)
	thousands   = text.Pattern(`^([1-9])[,. '](\d{3})$`)
)

func number(s string) (int, error) {
	if m := wholeNumber().FindStringSubmatch(thousands().ReplaceAllString(s, "$1$2")); m != nil {
		if n, err := strconv.Atoi(m[1]); err == nil {
			return n, nil
		}
	}
	return 0, fmt.Errorf("%s is not a whole number", quote(s))
}

// limit reads a number for which zero means that there is no limit.
func limit(s string) (int, error) {
	if slices.Contains(zeroWords, strings.ToLower(s)) {
		return 0, nil
	}
	return number(s)
}

var (
	days    = countOf("days", `d|days?`)
	minutes = countOf("minutes", `m|mins?|minutes?`)
	seconds = countOf("seconds", `s|secs?|seconds?`)
)

// countOf reads a limit that may be followed by one of the spellings of its unit.
func countOf(unit, spellings string) func(string) (int, error) {
	suffix := text.Pattern(`(?i) ?(` + spellings + `)$`)
	return func(s string) (int, error) {
		if n, err := limit(s); err == nil {
			return n, nil
		}
		n, err := limit(suffix().ReplaceAllString(s, ""))
		if err != nil {
			return 0, fmt.Errorf("%s is not a whole number of %s", quote(s), unit)
		}
		return n, nil
	}
}

func yesOrNo(s string) (bool, error) {
	switch strings.ToLower(s) {
	case "true", "yes", "y", "on", "1":
		return true, nil
	case "false", "no", "n", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%s is neither true nor false", quote(s))
}

// noOrYes reads a key that says the opposite of its setting.
func noOrYes(s string) (bool, error) {
	yes, err := yesOrNo(s)
	return !yes, err
}

func points(s string) (tournament.Points, error) {
	const longestAmount = 30
	if len(s) > longestAmount {
		return 0, fmt.Errorf("%s is not an amount of points", quote(s))
	}
	return tournament.ParsePoints(strings.TrimPrefix(s, "+"))
}

// choice reads one of several words, however it is capitalised or hyphenated.
func choice[T ~string](choices ...T) func(string) (T, error) {
	return func(s string) (T, error) {
		names := make([]string, len(choices))
		for i, c := range choices {
			if names[i] = string(c); sameWord(names[i], s) {
				return c, nil
			}
		}
		return "", fmt.Errorf("%s is not a choice: write %s", quote(s), text.List(names, "or"))
	}
}
