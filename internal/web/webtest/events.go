package webtest

import (
	"bufio"
	"io"
	"strings"
)

// Events reads a stream of server-sent events whose data is one line each.
type Events struct{ lines *bufio.Reader }

// NewEvents reads them from the body of a response.
func NewEvents(body io.Reader) Events { return Events{bufio.NewReader(body)} }

// Next waits for the data of the next.
func (e Events) Next() (string, error) {
	for {
		line, err := e.lines.ReadString('\n')
		if data, isData := strings.CutPrefix(line, "data:"); isData || err != nil {
			return strings.TrimSpace(data), err
		}
	}
}
