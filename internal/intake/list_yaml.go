package intake

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/loatour/loatour/internal/base/text"
)

var (
	identityKeys = []string{"handle", "name", "email", "rating", "alias"}
	entrantKeys  = slices.Concat(identityKeys, []string{"club", "country", "categories", "partner", engineKey})
)

// readYAML reads a list, or the list under the key "entrants" of a file such as the settings.
func (l *listReader) readYAML(source string) {
	top := l.parseYAML(source, isSettingsKey)
	if top == nil || isNull(top) {
		return
	}
	lists := []*yaml.Node{top}
	if top.Kind == yaml.MappingNode {
		lists = nil
		for _, p := range pairs(top) {
			if headings()[squeeze(p.key.Value)] == (meaning{fullName, likely}) { // entrants, players and the like
				lists = append(lists, p.value)
			}
		}
	}
	switch {
	case len(lists) > 1:
		l.fail(lists[1].Line, "a second list of entrants begins here").hint("join the two")
	case len(lists) == 0 || lists[0].Kind != yaml.SequenceNode && !isNull(lists[0]):
		l.fail(top.Line, "this YAML file holds no list of entrants").hint("begin each with a dash, as in \"- {name: Alder, rating: 1850}\"")
	default:
		l.readItems(lists[0])
	}
}

func (l *listReader) readItems(list *yaml.Node) {
	for _, item := range list.Content {
		switch n := resolve(item); {
		case l.full():
			return
		case isBlank(n):
		case n.Kind == yaml.MappingNode:
			if e, ok := l.readKeys(n); ok {
				l.addWithEngine(item.Line, e, n)
			}
		case n.Kind == yaml.ScalarNode:
			l.addTyped(item.Line, n.Value)
		default:
			l.fail(item.Line, "an entrant cannot be a list").hint("write it as {name: Alder, rating: 1850}")
		}
	}
}

func (l *listReader) readKeys(mapping *yaml.Node) (e entry, ok bool) {
	faults := len(l.faults)
	var seen [roleCount]bool
	for _, p := range pairs(mapping) {
		r := roleOfKey(p.key.Value)
		switch {
		case isEngineKey(p):
		case r == ignored:
			l.extraKey(p)
		case r == partner && p.value.Kind == yaml.MappingNode:
			l.readPartnerKeys(&e, p.value)
		case r >= club && r < partner:
			e[r] = strings.TrimPrefix(e[r]+","+listedValues(p.value), ",")
		case seen[r]:
			l.fail(p.key.Line, "the entrant's %s is given twice", r).hint("keep one, or begin the next entrant with \"- \"")
		case !isBlank(p.value):
			var err error
			if e[r], err = l.scalar(p.value); err != nil {
				l.fail(p.key.Line, "%s: %v", r, err)
			}
		}
		seen[r] = true
		l.describeKey(p.key.Value, r)
	}
	return e, len(l.faults) == faults
}

// listedValues joins a value, or a list of them, with commas.
func listedValues(n *yaml.Node) string {
	var values []string
	for _, item := range items(n) {
		if !isBlank(item) {
			values = append(values, item.Value)
		}
	}
	return strings.Join(values, ",")
}

// extraKey lets a list from elsewhere have other keys, but none that looks like a slip.
func (l *listReader) extraKey(p pair) {
	nearest, near := text.Nearest(p.key.Value, identityKeys)
	if l.strict || p.bare() || near && strings.HasPrefix(text.Fold(p.key.Value), nearest[:1]) {
		l.unknown(p, "an entrant", entrantKeys)
	}
}

func (l *listReader) describeKey(key string, r role) {
	if description := quote(key) + ": " + r.String(); len(l.columns) < maxColumns && !slices.Contains(l.columns, description) {
		l.columns = append(l.columns, description)
	}
}
