package export

import "io"

// File is one file of a site, not yet rendered.
type File struct {
	Path  string                // relative, with forward slashes
	Write func(io.Writer) error // gives the same bytes each time, and may run beside the other files'
}
