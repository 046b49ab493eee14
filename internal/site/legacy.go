package site

import (
	"context"
	"hash/fnv"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/pages"
)

// Sync renders every file to stamp it, and writes those that differ.
func (f *Folder) Sync(ctx context.Context, files []export.File, progress func(done, total int)) (Report, error) {
	var content Content
	for _, file := range files {
		sum := fnv.New64a()
		if err := file.Write(sum); err != nil {
			return Report{}, err
		}
		content.Bundles = append(content.Bundles, pages.Bundle{Name: file.Path, Stamp: stamp.Stamp(sum.Sum64()), Files: func() []pages.File { return []pages.File{pages.File(file)} }})
	}
	return f.Update(ctx, func() (Content, error) { return content, nil }, progress)
}
