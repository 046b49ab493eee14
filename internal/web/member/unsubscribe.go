package member

import (
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
)

var unsubscribePage = page.NewKind(page.Look{}, templates, "unsubscribe.html")

// askToUnsubscribe changes nothing, since mail scanners open links.
func askToUnsubscribe(*route.Call) (page.Page, error) {
	return page.Page{Kind: unsubscribePage, Title: "The club’s news", View: false}, nil
}

// unsubscribe also takes a mail program's one click, which has no cookie, may be multipart, and must
// not be redirected (RFC 8058, section 3.1). So it reads no body, and answers in place.
func (l *lounge) unsubscribe(c *route.Call) (page.Page, error) {
	err := members.UnsubscribeByToken(c.Context(), l.club, c.Request.PathValue("token"))
	return page.Page{Kind: unsubscribePage, Title: "The club’s news", View: true}, err
}
