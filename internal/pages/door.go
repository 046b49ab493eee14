package pages

import (
	"html/template"
	"strings"

	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
)

// Stage draws a board with its caption and controls, for a page of the web door.
func Stage(s scene.Scene) (template.HTML, error) {
	var html strings.Builder
	err := playLayout.templates().ExecuteTemplate(&html, "stage", replay{Board: Diagram(s)})
	return template.HTML(html.String()), err
}

// Boards returns the default rules of every variation, on each of its boards.
func Boards() (all []referee.Rules) {
	for _, v := range referee.Variants() {
		all = append(all, boardsOf(v)...)
	}
	return all
}
