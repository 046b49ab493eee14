package page

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"time"

	"github.com/loatour/loatour/internal/web/route"
)

// Routes serves the stylesheet and the scripts that only the door's pages use.
func Routes() []route.Route {
	return []route.Route{{Pattern: "GET /assets/door/{file}", Access: route.Anybody, Handle: asset}}
}

func asset(c *route.Call) error {
	name := c.Request.PathValue("file")
	data, err := files.ReadFile("assets/" + name)
	if err != nil {
		return route.ErrNotFound
	}
	ServeAsset(c, name, data)
	return nil
}

// ServeAsset sends a script or a stylesheet, unless the browser has the same already.
func ServeAsset(c *route.Call, name string, data []byte) {
	c.Writer.Header().Set("Cache-Control", "no-cache")
	c.Writer.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(data)))
	http.ServeContent(c.Writer, c.Request, name, time.Time{}, bytes.NewReader(data))
}
