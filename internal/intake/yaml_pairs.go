package intake

import (
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/loatour/loatour/internal/base/text"
)

// pair is a key of a mapping with its value.
type pair struct {
	key, value *yaml.Node
	inBraces   bool
}

// bare reports whether the key is likely the rest of a value that a comma has cut short.
func (p pair) bare() bool { return p.inBraces && isNull(p.value) && p.value.Value == "" }

// pairs lists a mapping's own pairs, then those that it takes over with "<<".
func pairs(mapping *yaml.Node) []pair {
	var own, merged []pair
	for kv := range slices.Chunk(mapping.Content, 2) {
		key, value := resolve(kv[0]), resolve(kv[1])
		if bases := items(value); key.Tag == "!!merge" && !slices.ContainsFunc(bases, notMapping) {
			for _, base := range bases {
				merged = append(merged, pairs(base)...)
			}
			continue
		}
		own = append(own, pair{key, value, mapping.Style == yaml.FlowStyle})
	}
	if len(merged) == 0 {
		return own
	}
	taken := map[string]bool{}
	for _, p := range own {
		taken[squeeze(p.key.Value)] = true
	}
	for _, p := range merged {
		if key := squeeze(p.key.Value); !taken[key] {
			taken[key] = true
			own = append(own, p)
		}
	}
	return own
}

func notMapping(n *yaml.Node) bool { return n.Kind != yaml.MappingNode }

// items returns the items of a list, or any other node alone.
func items(n *yaml.Node) []*yaml.Node {
	if n.Kind != yaml.SequenceNode {
		return []*yaml.Node{n}
	}
	list := make([]*yaml.Node, len(n.Content))
	for i, child := range n.Content {
		list[i] = resolve(child)
	}
	return list
}

// unknown reports a key that is none of those known at a path.
func (r *report) unknown(p pair, path string, known []string) recorded {
	if path != "" {
		path = " in " + path
	}
	if p.bare() { // not quoted, since it may be the rest of a secret
		fault := r.fail(p.key.Line, "something%s is not a key with a value", path)
		fault.hint("between braces a comma ends a value: put one that holds a comma in quotes")
		return fault
	}
	fault := r.fail(p.key.Line, "unknown key %s%s", quote(p.key.Value), path)
	if nearest, ok := nearestKey(p.key.Value, known); ok {
		fault.hint("did you mean %q?", nearest)
	} else {
		fault.hint("the keys here are %s", text.List(known, "and"))
	}
	return fault
}

// nearestKey finds the key that was misspelt or, like "bank" for "bank-days", cut short.
func nearestKey(key string, known []string) (string, bool) {
	if nearest, ok := text.Nearest(key, known); ok {
		return nearest, true
	}
	const shortestStem = 4
	stem := squeeze(key)
	for _, k := range known {
		if whole := squeeze(k); min(len(stem), len(whole)) >= shortestStem && (strings.Contains(whole, stem) || strings.Contains(stem, whole)) {
			return k, true
		}
	}
	return "", false
}

// scalar returns a single value as it was typed, so that 007 and no stay what they are.
func (r *report) scalar(n *yaml.Node) (string, error) {
	if n.Kind != yaml.ScalarNode {
		return "", errors.New("this takes a single value: put it in quotes if it has brackets or a colon")
	}
	if n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") {
		return "", errors.New("YAML drops a first word that begins with !: put the value in quotes")
	}
	if comment := n.LineComment; n.Style == 0 && len(comment) > 1 && isDigit(comment[1]) {
		r.note(n.Line, "%s is taken for a comment; put the value in quotes if it is a part of it", quote(comment))
	}
	return strings.TrimSpace(n.Value), nil
}
