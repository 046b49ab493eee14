package pages

import (
	"embed"
	"io"
	"io/fs"
	"maps"
	"slices"

	"github.com/loatour/loatour/internal/base/stamp"
)

//go:embed assets templates
var embedded embed.FS

func (s *Site) assetBundles() []Bundle {
	return []Bundle{{Name: "assets/", Stamp: stamp.Of(len(s.puzzles()) > 0), Files: s.assets}}
}

func (s *Site) assets() []File {
	files := []File{{engineLocal, writeLocalEngine}}
	for _, path := range slices.Sorted(maps.Keys(scripts)) {
		files = append(files, File{path, writeScript(path)})
	}
	paths, _ := fs.Glob(embedded, "assets/*.*") // only a bad pattern fails
	for _, path := range append(paths, "assets/"+learnStyle, engineProgram) {
		files = append(files, File{path, func(w io.Writer) error {
			data, err := embedded.ReadFile(path)
			if err != nil {
				return err
			}
			return fixed(data)(w)
		}})
	}
	if len(s.Stylesheet) > 0 {
		files = append(files, File{"assets/club.css", fixed(s.Stylesheet)})
	}
	return files
}
