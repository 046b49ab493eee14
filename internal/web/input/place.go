package input

import (
	"net/url"
	"strings"
)

const longestPath = 200

// LocalPath returns a path that a request wants to go on to, or "" if it could lead to another site.
func LocalPath(s string) string {
	u, err := url.Parse(s)
	// Browsers take a backslash for a slash, and so "/\host" for "//host".
	if err != nil || len(s) > longestPath || !strings.HasPrefix(s, "/") || strings.HasPrefix(s, "//") || strings.Contains(s, `\`) {
		return ""
	}
	return u.RequestURI()
}
