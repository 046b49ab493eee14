package site

import (
	"context"
	"math/rand/v2"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/pages"
)

// Sync renders every file, and writes those that differ.
func (f *Folder) Sync(ctx context.Context, files []export.File, progress func(done, total int)) (Report, error) {
	content := Content{Edition: stamp.Stamp(rand.Uint64())}
	for _, file := range files {
		content.Bundles = append(content.Bundles, pages.Bundle{Name: file.Path, Files: func() []pages.File { return []pages.File{pages.File(file)} }})
	}
	return f.Update(ctx, func() (Content, error) { return content, nil }, progress)
}
