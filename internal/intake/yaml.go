package intake

import (
	"errors"
	"io"
	"sort"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/text"

	"gopkg.in/yaml.v3"
)

const (
	maxNesting = 100
	maxNodes   = 500_000 // 9,999 entrants with two dozen keys each
)

// keyTest reports whether a word is a key, and so may lack the space after its colon.
type keyTest func(word string, afterDash bool) bool

// parseYAML returns the top node of a file, which is null if the file is empty. It returns nil
// after reporting a fault.
func (r *report) parseYAML(source string, isKey keyTest) *yaml.Node {
	tabWidths := []int{2}
	if strings.Contains(source, "\t") {
		tabWidths = []int{2, 8, 4} // whichever lines the tabs up with the spaces
	}
	var tidied string
	var err error
	for _, tabWidth := range tabWidths {
		var fits bool
		if tidied, fits = tidyYAML(source, tabWidth, isKey); !fits {
			r.tooLarge("the file passes a limit: %d values, or %d levels of nesting", maxNodes, maxNesting)
			return nil
		}
		var documents []*yaml.Node
		if documents, err = parseDocuments(tidied); err == nil {
			return r.onlyDocument(documents)
		}
	}
	r.syntaxFault(err, tidied)
	return nil
}

// parseDocuments returns the first two documents that are not empty.
func parseDocuments(source string) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(source)); len(documents) < 2; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if top := document.Content[0]; !isNull(top) {
			documents = append(documents, top)
		}
	}
	return documents, nil
}

func (r *report) onlyDocument(documents []*yaml.Node) *yaml.Node {
	if len(documents) == 0 {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
	}
	if len(documents) > 1 {
		r.fail(documents[1].Line, "a second YAML document begins here").hint("remove the --- line above it")
		return nil
	}
	var e expansion
	if !e.fits(documents[0], 0) {
		r.tooLarge("with its aliases written out, the file passes a limit: %d values, %d levels of nesting or %d MiB",
			maxNodes, maxNesting, maxUnpackedSize>>20)
		return nil
	}
	if !r.fitsOneValue(e.longest.Line, e.longest.Value) {
		return nil
	}
	return documents[0]
}

// expansion measures a document as if its aliases were written out, without doing so.
type expansion struct {
	nodes, bytes int
	longest      *yaml.Node
}

func (e *expansion) fits(n *yaml.Node, depth int) bool {
	n = resolve(n)
	if e.longest == nil || len(n.Value) > len(e.longest.Value) {
		e.longest = n
	}
	e.nodes++
	e.bytes += len(n.Value)
	if e.nodes > maxNodes || e.bytes > maxUnpackedSize || depth > maxNesting {
		return false
	}
	for _, child := range n.Content {
		if !e.fits(child, depth+1) {
			return false
		}
	}
	return true
}

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

var libraryFault = text.Pattern(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

// syntaxCauses puts the YAML library's messages in a director's words. None quotes the file,
// which may hold a secret.
var syntaxCauses = []struct{ sign, cause, hint string }{
	{"mapping values are not allowed", "a colon is out of place",
		"put a value that holds \": \" in quotes, and indent the keys of one group alike"},
	{"could not find expected ':'", "a line has no colon", "write each setting as \"key: value\""},
	{"expected ',' or '}'", "a { is not closed, or a comma is missing", "write it as {key: value, key: value}"},
	{"expected ',' or ']'", "a [ is not closed, or a comma is missing", "write it as [one, two]"},
	{"unexpected end of stream", "a quotation mark is not closed", "close it, or remove it"},
	{"unknown anchor", "a value begins with *, which YAML takes for an alias", "put the value in quotes"},
	{"cannot start any token", "a value begins with a sign that YAML reserves, such as @ or %", "put the value in quotes"},
	{"escape", "a backslash in double quotes begins an escape", "put the value in 'single quotes'"},
	{"hexdecimal", "a backslash in double quotes begins an escape", "put the value in 'single quotes'"},
	{"expected key", "the indentation is uneven, or text follows a closing quote or bracket",
		"indent the keys of one group alike, and put quotes around the whole of a value"},
	{"expected '-'", "the indentation of a list is uneven", "indent each - alike, and an item's keys alike"},
}

// faultyLine returns the first line up to which the source fails as the whole does. The library
// names the line on which the surrounding group began, the one before that, or none.
func faultyLine(err error, source string, named int) int {
	const longestSearched = 1 << 20
	if len(source) > longestSearched {
		return named
	}
	lines := strings.SplitAfter(source, "\n")
	return 1 + sort.Search(len(lines)-1, func(i int) bool {
		_, partErr := parseDocuments(strings.Join(lines[:i+1], ""))
		return partErr != nil && partErr.Error() == err.Error()
	})
}

func (r *report) syntaxFault(err error, source string) {
	m := libraryFault().FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(m[1])
	line = faultyLine(err, source, line)
	for _, c := range syntaxCauses {
		if strings.Contains(m[2], c.sign) {
			r.fail(line, "this is not valid YAML: %s", c.cause).hint("%s", c.hint)
			return
		}
	}
	r.fail(line, "this is not valid YAML: %s", m[2]).hint("write each setting as \"key: value\", and put unusual values in quotes")
}
