package intake

import (
	"errors"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/loatour/loatour/internal/base/text"
)

const maxUnknownKeys = 100

// field binds a key of a YAML file to a variable. One table of fields both reads and writes a file.
type field struct {
	key    string
	read   func(d *document, n *yaml.Node, path string) error
	write  func() *yaml.Node // nil, or returns nil, to leave the key out
	inner  []field           // the keys below this one
	hidden bool              // never suggested
}

// document is a YAML file being read into fields.
type document struct {
	report
	schema []field
	lines  map[string]int  // of the paths that have been given a value
	unread map[string]bool // the paths whose value was refused

	unknownKeys int
}

// readDocument fills the fields from a file, and reports whether it could be parsed at all.
func readDocument(name string, data []byte, schema []field, isKey keyTest) (*document, bool) {
	d := &document{report: report{file: name}, schema: schema, lines: map[string]int{}, unread: map[string]bool{}}
	source, ok := d.decode(data)
	if !ok {
		return d, false
	}
	top := d.parseYAML(source, isKey)
	if top == nil {
		return d, false
	}
	if top.Kind != yaml.MappingNode && !isNull(top) {
		d.fail(top.Line, "this file holds no settings").hint("write one to a line, as \"key: value\"")
		return d, false
	}
	d.readFields(top, "", schema)
	return d, true
}

func (d *document) readFields(mapping *yaml.Node, path string, fields []field) {
	seen := map[string]int{}
	for _, p := range pairs(mapping) {
		if d.hopeless() {
			return
		}
		f, ok := findField(fields, p.key.Value)
		if !ok {
			d.unknownKey(p, path, fields)
			continue
		}
		key := join(path, f.key)
		if first, twice := seen[key]; twice {
			d.fail(p.key.Line, "%s is set twice, here and on line %d", key, first).hint("keep one of them")
			continue
		}
		seen[key] = p.key.Line
		d.readValue(f, p.value, key, p.key.Line)
	}
}

func (d *document) readValue(f field, n *yaml.Node, path string, line int) {
	if isBlank(n) {
		return
	}
	d.lines[path] = line
	if err := f.read(d, n, path); err != nil {
		d.unread[path] = true
		d.fail(line, "%s: %v", path, err)
	}
}

// hopeless reports whether there are so many faults that this must be some other kind of file.
func (d *document) hopeless() bool { return d.unknownKeys > maxUnknownKeys }

// isBlank reports whether a value is left out. "Null" is somebody's name.
func isBlank(n *yaml.Node) bool { return isNull(n) && n.Value != "Null" }

func (d *document) unknownKey(p pair, path string, fields []field) {
	d.unknownKeys++
	var keys []string
	for _, f := range fields {
		if !f.hidden {
			keys = append(keys, f.key)
		}
	}
	fault := d.unknown(p, path, keys)
	if home := pathTo(d.schema, p.key.Value); home != "" && !p.bare() {
		if parent, _, nested := cutLast(home); nested {
			fault.hint("it belongs under %s, indented below it", parent)
		} else {
			fault.hint("it belongs at the top level, without indentation")
		}
	}
}

func findField(fields []field, key string) (field, bool) {
	squeezed := squeeze(key)
	for _, f := range fields {
		if f.key == key || strings.ReplaceAll(f.key, "-", "") == squeezed {
			return f, true
		}
	}
	return field{}, false
}

// pathTo returns the path of a key in the schema, or "".
func pathTo(fields []field, key string) string {
	if f, ok := findField(fields, key); ok {
		return f.key
	}
	for _, f := range fields {
		if path := pathTo(f.inner, key); path != "" {
			return join(f.key, path)
		}
	}
	return ""
}

// failAt reports a fault at the line of a path, or of its nearest parent in the file. A value
// that could not be read has been reported already.
func (d *document) failAt(path, message string) {
	at := path
	for more := true; more && d.lines[at] == 0; {
		at, _, more = cutLast(at)
	}
	if !d.unread[at] {
		d.fail(d.lines[at], "%s: %s", path, message)
	}
}

func (d *document) has(path string) bool { return d.lines[path] != 0 }

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func cutLast(path string) (parent, key string, ok bool) {
	i := strings.LastIndexByte(path, '.')
	return path[:max(i, 0)], path[i+1:], i >= 0
}

// sameWord compares keys and choices whatever their case, hyphens, underscores and spaces.
func sameWord(known, typed string) bool {
	const longestWord = 60
	return known == typed || len(typed) <= longestWord && squeeze(known) == squeeze(typed)
}

func squeeze(s string) string { return strings.Join(text.Words(s), "") }

// group binds a key that holds other keys.
func group(key string, fields ...field) field {
	return field{
		key: key, inner: fields,
		read: func(d *document, n *yaml.Node, path string) error {
			if n.Kind != yaml.MappingNode {
				return errors.New("this takes keys of its own, as in {" + fields[0].key + ": ...}")
			}
			d.readFields(n, path, fields)
			return nil
		},
		write: func() *yaml.Node { return writeFields(fields) },
	}
}

// unlessEmpty leaves a group out of a written file while none of its keys is written.
func unlessEmpty(f field) field {
	if len(writeFields(f.inner).Content) == 0 {
		f.write = nil
	}
	return f
}

// orOneValue lets a group also be typed as one value, which short reads.
func orOneValue(group, short field) field {
	readKeys := group.read
	group.read = func(d *document, n *yaml.Node, path string) error {
		if n.Kind == yaml.ScalarNode {
			return short.read(d, n, path)
		}
		return readKeys(d, n, path)
	}
	return group
}

// groups binds a key that holds a list of groups.
func groups[T any](key string, list *[]T, fields func(*T) []field) field {
	return field{
		key: key, inner: fields(new(T)),
		read: func(d *document, n *yaml.Node, path string) error {
			const longestList = 100
			if n.Kind != yaml.SequenceNode || len(n.Content) > longestList {
				return errors.New("this takes a short list, each item beginning with \"- \"")
			}
			if len(n.Content) == 0 {
				return nil
			}
			*list = make([]T, len(n.Content))
			for i, child := range n.Content {
				d.readValue(group(key, fields(&(*list)[i])...), resolve(child), join(path, strconv.Itoa(i+1)), child.Line)
			}
			return nil
		},
		write: func() *yaml.Node {
			if len(*list) == 0 {
				return nil
			}
			n := &yaml.Node{Kind: yaml.SequenceNode}
			for i := range *list {
				n.Content = append(n.Content, writeFields(fields(&(*list)[i])))
			}
			return n
		},
	}
}

func writeFields(fields []field) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode}
	for _, f := range fields {
		if f.write == nil {
			continue
		}
		if value := f.write(); value != nil {
			n.Content = append(n.Content, plainNode(f.key), value)
		}
	}
	return n
}
