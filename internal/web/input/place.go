package input

import "github.com/loatour/loatour/internal/base/text"

// Browsers take "//host" for another site, and "/\host" too, and drop any tab or line end between the two.
var localPath = text.Pattern(`^/(\w[\w/.?=&%+-]{0,200})?$`)

// LocalPath returns a path that a request wants to go on to, or "" if it could lead to another site.
func LocalPath(s string) string {
	if !localPath().MatchString(s) {
		return ""
	}
	return s
}
