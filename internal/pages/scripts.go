package pages

import (
	"bytes"
	"embed"
	"encoding/base64"
	"io"
	"strings"

	"github.com/tdewolff/minify/v2/js"
)

// The scripts are classic ones, since browsers load no modules from a file.
//
//go:embed scripts
var sources embed.FS

const (
	engineProgram = "assets/engine/engine.wasm.gz"
	engineWorker  = "assets/engine/worker.js"
	engineLocal   = "assets/engine/local.js"
)

// scripts lists the sources that are joined into each of the site's scripts. A game's page loads
// the three that stand directly in assets, and no other.
var scripts = map[string]string{
	"assets/board.js":            "board/dom board/scene board/diagram board/squares board/board board/movelist",
	"assets/viewer.js":           "viewer/rules viewer/engine viewer/viewer viewer/linked",
	"assets/game.js":             "pages/game",
	"assets/pages/lesson.js":     "pages/lesson",
	"assets/pages/openings.js":   "pages/openings",
	"assets/pages/play.js":       "pages/saved pages/play-form pages/play",
	"assets/pages/puzzle.js":     "pages/saved pages/puzzle",
	"assets/pages/puzzles.js":    "board/dom pages/saved pages/puzzles",
	"assets/pages/variations.js": "pages/variations",
	engineWorker:                 "engine/worker",
}

const learnStyle = "pages/learn.css"

// withBoard gives a kind of page a live board, and its own script from assets/pages.
func withBoard(script string, at placement) placement {
	at.Styles = []string{"board.css", learnStyle}
	at.Scripts = []string{"board.js", "viewer.js", "pages/" + script + ".js"}
	return at
}

// JoinScript makes one script of the sources with some names, which have spaces between them. It
// also makes it half the size, by leaving out its comments and layout.
func JoinScript(names string) (string, error) {
	whole := bytes.NewBufferString(`"use strict";`)
	for name := range strings.FieldsSeq(names) {
		source, err := sources.ReadFile("scripts/" + name + ".js")
		if err != nil {
			return "", err
		}
		whole.Write(source)
	}
	var script strings.Builder
	err := js.Minify(nil, &script, whole, nil)
	return script.String(), err
}

func writeScript(path string) func(io.Writer) error {
	return func(w io.Writer) error {
		script, err := JoinScript(scripts[path])
		if err == nil {
			_, err = io.WriteString(w, script)
		}
		return err
	}
}

// writeLocalEngine wraps the worker and its program in a script, for a site that is opened from
// files. Such a page may load a script, but may neither fetch nor start a worker from a file.
func writeLocalEngine(w io.Writer) error {
	worker, err := JoinScript(scripts[engineWorker])
	if err != nil {
		return err
	}
	program, err := embedded.ReadFile(engineProgram)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, "Engine.local = {worker: "+toJSON(worker)+`, program: "`+base64.StdEncoding.EncodeToString(program)+"\"};\n")
	return err
}
