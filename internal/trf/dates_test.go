package trf_test

import (
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/tournament"
)

func TestDatesAsProgramsWriteThem(t *testing.T) {
	for lines, want := range map[string]string{
		"042 2011/07/02\n052 2011/07/03":     "2–3 July 2011",
		"042 24/09/2010\n052 02/10/2010":     "24 September – 2 October 2010",
		"042 28. 07. 2005\n052 31. 07. 2005": "28–31 July 2005",
		"042 10.09.13\n052 11.03.13":         "13 September 2010 – 13 March 2011",
		"042 May 29, 2020":                   "29 May 2020",
		"042\n052":                           "",
		"042 05/06/2020\n052 07/06/2020":     "unclear",
		"042 spring":                         "unclear",
	} {
		f, err := trf.Read("t", []byte(sample+lines))
		if err != nil {
			t.Fatal(err)
		}
		dates, err := f.Dates()
		if got := dates.String(); err == nil && got != want || err != nil && want != "unclear" {
			t.Errorf("%q: got %q, %v", lines, got, err)
		}
	}
}

func TestAnEventsDetailsReadBack(t *testing.T) {
	f, err := trf.Read("t", []byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	day := time.Date(2026, 10, 3, 0, 0, 0, 0, time.UTC)
	event := tournament.Settings{Name: "Cup", Venue: "Oak Hall", Dates: tournament.Dates{First: day, Last: day}, Director: tournament.Director{Name: "Yew"}}
	f.Section.Players[0].Country, f.Section.Players[1].Country = "NED", "Wales"
	var out strings.Builder
	if err := trf.WriteEvent(&out, &event, &f.Section); err != nil {
		t.Fatal(err)
	}
	if f, err = trf.Read("t", []byte(out.String())); err != nil {
		t.Fatal(err)
	}
	dates, _ := f.Dates()
	if players := f.Section.Players; f.Venue != "Oak Hall" || f.Director != "Yew" || dates != event.Dates || players[0].Country != "NED" || players[1].Country != "" {
		t.Errorf("got %+v from\n%s", f, &out)
	}
}
