package pages

import (
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/loatour/loatour/internal/base/stamp"
)

var signpost = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(embedded, "templates/signpost.html"))
})

// signpostBundles keeps the page of each old handle, to lead to the new. A static host cannot redirect.
func (s *Site) signpostBundles() (bundles []Bundle) {
	if len(s.archive.Renamed) == 0 {
		return nil
	}
	taken := map[string]bool{} // an alias can make a handle that somebody has given up
	for _, p := range s.people {
		taken[strings.ToLower(p.Handle)] = true
	}
	for _, r := range s.archive.Renamed {
		if p := s.byHandle[r.To]; p != nil && !taken[strings.ToLower(r.From)] {
			write := func(w io.Writer) error { return signpost().Execute(w, p) }
			bundles = append(bundles, single("players/"+r.From+".html", stamp.Of(p.Handle, p.Name), write))
		}
	}
	return bundles
}
