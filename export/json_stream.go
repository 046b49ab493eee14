package export

import (
	"encoding/json"
	"io"
)

// jsonStream writes a record a line, where an encoder would hold a large event whole. It keeps
// its first error.
type jsonStream struct {
	w   io.Writer
	err error
}

func (s *jsonStream) text(text string) {
	if s.err == nil {
		_, s.err = io.WriteString(s.w, text)
	}
}

func (s *jsonStream) value(prefix string, v any) {
	if s.err == nil {
		var data []byte
		data, s.err = json.Marshal(v)
		s.text(prefix + string(data))
	}
}

// streamList adds a field to the object that is open.
func streamList[T, R any](s *jsonStream, key string, items []T, record func(T) R) {
	s.text(",\n\"" + key + "\":[")
	separator := "\n  "
	for _, item := range items {
		s.value(separator, record(item))
		separator = ",\n  "
	}
	s.text("]")
}
