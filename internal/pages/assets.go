package pages

import (
	"embed"
	"io"
	"io/fs"
)

//go:embed assets templates
var embedded embed.FS

func (s *Site) assetBundles() []Bundle { return []Bundle{{Name: "assets/", Files: s.assets}} }

func (s *Site) assets() []File {
	paths, _ := fs.Glob(embedded, "assets/*") // only a bad pattern fails
	var files []File
	for _, path := range paths {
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
