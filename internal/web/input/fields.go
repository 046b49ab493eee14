// Package input reads what a request says: its fields, its token and its sender's address.
package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/problem"
)

// CodeMalformed marks a request that cannot be understood.
const CodeMalformed = "malformed"

// Fields are the named values of a JSON object or a form, so that one handler can serve both.
// A value that is missing reads as zero. One that cannot be read does too, and sets Err.
type Fields struct {
	values map[string]string
	err    error
}

func malformed(format string, args ...any) error {
	return problem.New(format, args...).WithCode(CodeMalformed)
}

// JSON reads an object of strings, numbers and booleans. No body counts as an empty object.
func JSON(body []byte) (*Fields, error) {
	f := &Fields{values: map[string]string{}}
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\ufeff")))
	if len(body) == 0 {
		return f, nil
	}
	if body[0] != '{' || !utf8.Valid(body) || !json.Valid(body) {
		return nil, malformed(`the body must be one JSON object in UTF-8, such as {"move": "d1-b3", "ply": 1}`)
	}
	// Token by token, because Unmarshal would silently keep the last of two values for a name.
	decoder := json.NewDecoder(bytes.NewReader(body))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		err = f.readMember(decoder)
	}
	if err != nil {
		return nil, err
	}
	return f, nil
}

func (f *Fields) readMember(decoder *json.Decoder) error {
	key, err := decoder.Token()
	if err != nil {
		return err
	}
	var raw json.RawMessage
	if err := decoder.Decode(&raw); err != nil {
		return err
	}
	name, value := key.(string), string(raw)
	switch raw[0] {
	case '{', '[':
		return malformed("%.40q must be a string, a number or a boolean", name)
	case '"', 'n':
		value = ""
		err = json.Unmarshal(raw, &value)
	}
	return errors.Join(err, f.set(name, value))
}

// Form reads what a browser sends for a form.
func Form(body []byte) (*Fields, error) {
	form, err := url.ParseQuery(string(body))
	if err != nil {
		return nil, malformed("the form cannot be read: %v", err)
	}
	f := &Fields{values: map[string]string{}}
	for name, values := range form {
		for _, value := range values {
			if err := f.set(name, strings.ReplaceAll(value, "\r\n", "\n")); err != nil {
				return nil, err
			}
		}
	}
	return f, nil
}

func (f *Fields) set(name, value string) error {
	if _, twice := f.values[name]; twice {
		return malformed("%.40q is given twice", name)
	}
	if !utf8.ValidString(value) {
		return malformed("%.40q is not UTF-8 text", name)
	}
	f.values[name] = strings.TrimSpace(value)
	return nil
}

// Err returns the first fault in the values that were asked for.
func (f *Fields) Err() error { return f.err }

func (f *Fields) fail(format string, args ...any) {
	if f.err == nil {
		f.err = malformed(format, args...)
	}
}

// Has reports whether a field has a value.
func (f *Fields) Has(name string) bool { return f.values[name] != "" }

// Require sets Err if a field has no value.
func (f *Fields) Require(names ...string) {
	for _, name := range names {
		if !f.Has(name) {
			f.fail("%q is required", name)
		}
	}
}

// Allow sets Err if any other field has a value, so that a misspelt name is not taken for a default.
func (f *Fields) Allow(names ...string) {
	for _, name := range slices.Sorted(maps.Keys(f.values)) {
		if f.Has(name) && !slices.Contains(names, name) {
			f.fail("%.40q is no field of this request, which takes %s", name, strings.Join(names, ", "))
		}
	}
}

// Text returns a value without the spaces around it.
func (f *Fields) Text(name string) string { return f.values[name] }

// Int returns a whole number that fits 32 bits.
func (f *Fields) Int(name string) int {
	if !f.Has(name) {
		return 0
	}
	n, err := strconv.ParseInt(f.values[name], 10, 32)
	if err != nil {
		f.fail("%q must be a whole number", name)
		return 0
	}
	return int(n)
}

// Bool takes a ticked box for true.
func (f *Fields) Bool(name string) bool {
	switch f.values[name] {
	case "true", "on":
		return true
	case "false", "":
		return false
	}
	f.fail("%q must be true or false", name)
	return false
}
