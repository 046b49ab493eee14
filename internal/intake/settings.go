package intake

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"hash/fnv"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/loatour/loatour/tournament"
)

// Event is what a settings file describes.
type Event struct {
	Settings tournament.Settings
	Entrants []Row
	Notes    []string
}

//go:embed starter.yaml
var starter []byte

// Starter returns a settings file with comments, for a new director to edit.
func Starter() []byte { return bytes.Clone(starter) }

// Settings reads and validates a settings file.
func Settings(name string, data []byte) (Event, error) {
	file := settingsFile{Settings: tournament.DefaultSettings()}
	d, parsed := readDocument(name, data, file.fields(), isSettingsKey)
	if parsed {
		file.complete(d)
		file.validate(d)
	}
	if d.failed() {
		return Event{}, d.err()
	}
	file.Rules = file.Rules.Normalized()
	return Event{Settings: file.Settings, Entrants: file.entrants, Notes: d.notes}, nil
}

// FormatSettings writes a file that [Settings] reads back to the same settings.
func FormatSettings(s tournament.Settings) []byte {
	file := settingsFile{Settings: s}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(writeFields(file.fields())), encoder.Close()); err != nil {
		panic(err) // nodes of valid text always encode into memory
	}
	return out.Bytes()
}

func isSettingsKey(word string, _ bool) bool {
	return roleOfKey(word) != ignored || pathTo(new(settingsFile).fields(), word) != ""
}

// settingsFile holds the settings, and the values that can only be placed once all are read.
type settingsFile struct {
	tournament.Settings
	entrants   []Row
	placeDates []func(*time.Location)
}

// complete fills in what depends on other settings.
func (f *settingsFile) complete(d *document) {
	f.ID = cmp.Or(f.ID, tournament.MakeID(f.Name))
	if !d.has("seed") {
		hash := fnv.New32a()
		hash.Write([]byte(f.ID))
		f.Seed = int64(hash.Sum32())
	}
	if !d.has("points.bye") {
		f.Points.Bye = f.Points.Win
	}
	if !d.has("points.draw") && f.Points.Win != tournament.Point {
		d.note(d.lines["points"], "a win scores %s, and a draw the default of %s", f.Points.Win, f.Points.Draw)
	}
	if d.has("rated") && d.has("unrated") {
		d.failAt("rated", fmt.Sprintf("unrated is set on line %d: keep one of them", d.lines["unrated"]))
	}
	// Without a stated system, rounds more likely mean a Swiss, and validation asks.
	if f.Rounds > 0 && d.has("system") && !d.unread["system"] && !f.hasSwiss() {
		d.note(d.lines["rounds"], "rounds is ignored in a round robin, where the field decides it; \"games: 2\" has everyone meet twice")
		f.Rounds = 0
	}
	for _, place := range f.placeDates {
		place(f.Schedule.Location())
	}
	f.completePrizes(d)
	for i := range f.Stages {
		f.completeStage(d, i)
	}
}

func (f *settingsFile) hasSwiss() bool {
	for stage := range max(len(f.Stages), 1) {
		if f.Format(stage+1).System == tournament.Swiss {
			return true
		}
	}
	return false
}

func (f *settingsFile) completeStage(d *document, i int) {
	last := i == len(f.Stages)-1
	name := fmt.Sprintf("Stage %d", i+1)
	if last && i > 0 {
		name = "Final"
	}
	f.Stages[i].Name = cmp.Or(f.Stages[i].Name, name)
	if key := fmt.Sprintf("stages.%d.play-off", i+1); d.has(key) && !last {
		d.failAt(key, "a play-off decides the title, so it follows the last stage; advance-ties lets tied players go on")
	} else if d.has(key) && d.has("play-off") {
		d.failAt(key, fmt.Sprintf("it is also set on line %d: keep one of them", d.lines["play-off"]))
	}
}

func (f *settingsFile) validate(d *document) {
	if faults, ok := f.Validate().(interface{ Unwrap() []error }); ok {
		for _, err := range faults.Unwrap() {
			if fault, ok := errors.AsType[*tournament.SettingError](err); ok && !followsFromUnread(d, fault.Key) {
				d.failAt(fault.Key, fault.Message)
			}
		}
	}
}

// followsFromUnread reports whether a fault may only be an effect of a system or of points that
// were refused, and so stand at their defaults.
func followsFromUnread(d *document, path string) bool {
	parent, key, _ := cutLast(path)
	if parent == "points" {
		return d.unread["points.win"] || d.unread["points.draw"] || d.unread["points.loss"]
	}
	return (key == "rounds" || key == "tiebreaks") && (d.unread["system"] || d.unread[join(parent, "system")])
}
