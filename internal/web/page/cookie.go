package page

import (
	"encoding/base64"
	"net/http"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/web/route"
)

// CookieName is one of the door's cookies. No script can read any of them.
type CookieName string

// The cookies.
const (
	Session     CookieName = "loatour-session"
	Destination CookieName = "loatour-destination" // of somebody who waits for a sign-in letter
	message     CookieName = "loatour-message"
)

// IsSecure reports whether the browser reaches the door by HTTPS. Anybody may say so in a header,
// since a false claim costs only themselves their cookies.
func (f *Frame) IsSecure(r *http.Request) bool {
	return f.secure || strings.EqualFold(r.Header.Get("X-Forwarded-Proto"), "https")
}

// storedName has a prefix under HTTPS, with which no other host of the domain can plant the cookie.
func (f *Frame) storedName(r *http.Request, name CookieName) string {
	if f.IsSecure(r) {
		return "__Host-" + string(name)
	}
	return string(name)
}

// Cookie returns the value of a cookie, or "" if the request has none that can be read.
func (f *Frame) Cookie(r *http.Request, name CookieName) string {
	cookie, err := r.Cookie(f.storedName(r, name))
	if err != nil {
		return ""
	}
	value, err := base64.RawURLEncoding.DecodeString(cookie.Value)
	if err != nil {
		return ""
	}
	return string(value)
}

// SetCookie has the browser keep any text for a time.
func (f *Frame) SetCookie(c *route.Call, name CookieName, value string, life time.Duration) {
	http.SetCookie(c.Writer, &http.Cookie{
		Name: f.storedName(c.Request, name), Value: base64.RawURLEncoding.EncodeToString([]byte(value)), Path: "/", MaxAge: int(life / time.Second),
		// Lax and not Strict, so that a link in a letter arrives signed in.
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: f.IsSecure(c.Request),
	})
}

// ClearCookie has the browser forget a cookie.
func (f *Frame) ClearCookie(c *route.Call, name CookieName) { f.SetCookie(c, name, "", -time.Second) }
