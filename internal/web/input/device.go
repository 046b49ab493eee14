package input

import (
	"cmp"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

type mark struct{ sign, name string }

// A User-Agent also names those that it imitates, so the first mark that fits is the one.
var (
	browsers = []mark{{"Edg", "Edge"}, {"OPR/", "Opera"}, {"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"}, {"Chrome/", "Chrome"}, {"CriOS/", "Chrome"}, {"Safari/", "Safari"}}
	systems  = []mark{{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"}, {"Windows", "Windows"}, {"Macintosh", "Mac"}, {"CrOS", "ChromeOS"}, {"Linux", "Linux"}}
)

// Device describes a User-Agent just well enough to tell one's own sessions apart. None of the
// header's own text is kept.
func Device(userAgent string) string {
	find := func(marks []mark) string {
		for _, m := range marks {
			if strings.Contains(userAgent, m.sign) {
				return m.name
			}
		}
		return ""
	}
	return text.Join(" on ", cmp.Or(find(browsers), "A browser"), find(systems))
}
