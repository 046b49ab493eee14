package report

import (
	"strings"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/internal/prize"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// Summary is a report for programs.
type Summary struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	Final     bool     `json:"final"`
	Champions []string `json:"champions"` // handles
	Prizes    []Prize  `json:"prizes"`    // none until the report is final
	Text      string   `json:"text"`
}

// Prize is a prize in a [Summary].
type Prize struct {
	Name     string   `json:"name"`
	Winners  []string `json:"winners"` // handles
	Receives string   `json:"receives"`
}

// Summarise returns who won a tournament and its prizes, with the report as text.
func Summarise(t *tournament.Tournament, siteURL string) (Summary, error) {
	var text strings.Builder
	if err := Write(&text, t, siteURL, table.Text); err != nil {
		return Summary{}, err
	}
	champions, _ := standings.Champions(t) // Write would have failed, as it would for the prizes
	s := Summary{ID: t.ID, Name: t.Name, Final: IsOver(t), Champions: handles(champions), Prizes: []Prize{}, Text: text.String()}
	if awards, _ := prize.Awards(t); s.Final {
		for _, a := range awards {
			s.Prizes = append(s.Prizes, Prize{a.Name(), handles(a.Winners), a.Worth()})
		}
	}
	return s, nil
}

func handles(players []tournament.Player) []string {
	all := make([]string, len(players))
	for i, p := range players {
		all[i] = p.Handle
	}
	return all
}
