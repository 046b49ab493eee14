package intake

import (
	"errors"
	"strings"

	"github.com/loatour/loatour/internal/base/text"

	"github.com/mattn/go-shellwords"
	"gopkg.in/yaml.v3"
)

// command binds a program with its arguments, typed as a list or as one line. No message quotes
// it, since it may hold a secret.
func command(key string, words *[]string) field {
	return field{key: key, read: func(_ *document, n *yaml.Node, _ string) error {
		for _, item := range items(n) {
			if item.Kind != yaml.ScalarNode {
				return errors.New("this takes a command, as one line or as a list of words")
			}
			*words = append(*words, item.Value)
		}
		var err error
		if n.Kind == yaml.ScalarNode {
			*words, err = splitCommand(strings.TrimSpace(n.Value))
		}
		if err == nil && (len(*words) == 0 || (*words)[0] == "") {
			return errors.New("the command is empty")
		}
		return err
	}}
}

// A backslash before a letter escapes nothing worth escaping: it is a part of a Windows path.
var windowsPath = text.Pattern(`\\[\pL\pN]`)

var errNeedsShell = errors.New("no shell runs this command, so it cannot use | & ; < > ( ) or several lines: " +
	"put it in a script, or write [sh, -c, \"the command\"]")

func splitCommand(line string) ([]string, error) {
	if strings.Contains(line, "\n") {
		return nil, errNeedsShell
	}
	if windowsPath().MatchString(line) && !strings.Contains(line, "'") {
		line = strings.ReplaceAll(line, `\`, `\\`)
	}
	var parser shellwords.Parser
	words, err := parser.Parse(line)
	switch {
	case err != nil:
		return nil, errors.New("the command has an unclosed quote, or a bracket outside quotes: write it as a list of words")
	case parser.Position >= 0:
		return nil, errNeedsShell
	}
	return words, nil
}
