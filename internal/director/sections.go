package director

import (
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// FindSection returns the section with a name, in any letter case, or the only one with that
// letter. With no name, it returns the only one of the sections.
func FindSection(sections []tournament.Section, name string) (*tournament.Section, error) {
	var names []string
	var lettered []*tournament.Section
	for i, s := range sections {
		if strings.HasSuffix(text.Fold(s.Name), " "+text.Fold(name)) {
			lettered = append(lettered, &sections[i])
		}
		if name == "" && len(sections) == 1 || name != "" && text.Fold(s.Name) == text.Fold(name) {
			return &sections[i], nil
		}
		names = append(names, "'"+s.Name+"'")
	}
	switch {
	case len(lettered) == 1:
		return lettered[0], nil
	case len(sections) == 0 || sections[0].Name == "" && len(sections) == 1:
		return nil, problem.New("this tournament has no sections").WithRemedy(remedy.Remedy{Do: remedy.OmitSection})
	case name == "":
		return nil, problem.New("there are %d sections", len(sections)).WithRemedy(remedy.Remedy{Do: remedy.NameSection, Choices: text.List(names, "or")})
	}
	return nil, problem.New("there is no section %q here", name).WithHint("choose from %s", text.List(names, "or"))
}
