package intake

import (
	"errors"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/loatour/loatour/internal/engine"
)

// Engine is what moves for an entrant that is a program. Only a settings file can name one: a list
// may have come from anybody, and must not be able to run a command.
type Engine struct {
	Level   engine.Level // of the built-in engine; 0 if there is a command
	Command []string
}

const engineKey = "engine"

// addWithEngine adds an entry of a YAML list, with any engine that its mapping names.
func (l *listReader) addWithEngine(line int, e entry, mapping *yaml.Node) {
	before, faults := len(l.rows), len(l.faults)
	l.add(line, e)
	for _, p := range pairs(mapping) {
		if !isEngineKey(p) || isBlank(p.value) || len(l.faults) > faults {
			continue
		}
		switch named, err := readEngine(p.value); {
		case !l.strict:
			l.note(p.key.Line, "engine is ignored here: only the settings file can enter a program")
		case err != nil:
			l.fail(p.key.Line, "engine: %v", err)
		case len(l.rows) == before || l.rows[before].Engine != nil:
			l.fail(p.key.Line, "this program, or its engine, is given twice").hint("keep one")
		default:
			l.rows[before].Engine = named
		}
	}
}

func isEngineKey(p pair) bool { return strings.EqualFold(strings.TrimSpace(p.key.Value), engineKey) }

func readEngine(n *yaml.Node) (*Engine, error) {
	var words []string
	if err := command(engineKey, &words).read(nil, n, ""); err != nil {
		return nil, err
	}
	if !strings.EqualFold(strings.ReplaceAll(words[0], "-", ""), "builtin") {
		return &Engine{Command: words}, nil
	}
	switch {
	case len(words) == 1:
		return &Engine{Level: engine.Strongest}, nil
	case len(words) == 3 && strings.TrimLeft(words[1], "-") == "level":
		level, err := engine.ParseLevel(words[2])
		return &Engine{Level: level}, err
	}
	return nil, errors.New(`the built-in engine takes only a level, as in "builtin level 3"`)
}
