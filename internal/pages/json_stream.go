package pages

import (
	"encoding/json"
	"io"

	"github.com/loatour/loatour/internal/base/stamp"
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

// list adds a field to the object that is open.
func (s *jsonStream) list(key string, writeItems func()) {
	s.text(",\n\"" + key + "\":[")
	writeItems()
	s.text("]")
}

// item adds to the list that is open.
func (s *jsonStream) item(index int, v any) {
	if index > 0 {
		s.text(",")
	}
	s.value("\n  ", v)
}

func (s *jsonStream) keep(part stamp.Stamp, write func() error) {
	if s.err == nil {
		s.err = keep(s.w, part, write)
	}
}
