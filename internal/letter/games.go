package letter

import (
	"fmt"
)

// Games is a list of games under a title: a line for each in text, and a table in HTML.
type Games struct {
	Title string
	Rows  []Game
}

// Game is a row of [Games].
type Game struct {
	Number       int
	Black, White string
	State        string // such as whose move it is
	URL          string // of its page; may be empty
	Due          bool   // it waits for the reader
}

func (games Games) text() string {
	return titled(games.Title, joinEach(games.Rows, "\n", func(g Game) string {
		return fmt.Sprintf("  Game %d, %s - %s: %s", g.Number, g.Black, g.White, g.State)
	}))
}

func (games Games) html() string {
	if len(games.Rows) == 0 {
		return ""
	}
	return caption(games.Title) + `<table width="100%" cellpadding="6" cellspacing="0" style="border-collapse:collapse;font-size:15px;line-height:1.3;` +
		"border-top:" + rule + ";" + spaced + `">` + "\n" + joinEach(games.Rows, "\n", Game.row) + "</table>"
}

func (g Game) row() string {
	name, style := fmt.Sprint("Game ", g.Number), "border-bottom:"+rule
	if g.URL != "" {
		name = `<a href="` + escape(g.URL) + `">` + name + "</a>"
	}
	if g.Due {
		style += ";" + tinted
	}
	return `<tr valign="top" style="` + style + `"><td width="70" nowrap>` + name + "</td> " +
		element("td", breakAnywhere, bold(g.Black+" - "+g.White)+"<br>\n"+escape(g.State)) + "</tr>"
}
