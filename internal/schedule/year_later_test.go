package schedule

import (
	"testing"
	"time"
)

func TestNextYearsName(t *testing.T) {
	for name, want := range map[string]string{
		"Annual 2026":         "Annual 2027",
		"Winter 2026/27":      "Winter 2027/28",
		"Winter 2026-2027":    "Winter 2027-2028",
		"Open":                "Open 2027",
		"Under 2000":          "Under 2000 2027",
		"2026 Under 1800 Cup": "2027 Under 1800 Cup",
	} {
		if got := withNextYear(name, 2026, " "); got != want {
			t.Errorf("%s became %s", name, got)
		}
	}
}

func TestAnAnniversaryKeepsTheLocalTime(t *testing.T) {
	zone, err := time.LoadLocation("Europe/Amsterdam")
	if err != nil {
		t.Fatal(err)
	}
	for from, want := range map[string]string{
		"2026-10-26 00:00": "2027-10-26 00:00", // winter time one year, and summer time the next
		"2028-02-29 23:59": "2029-02-28 23:59",
	} {
		const layout = "2006-01-02 15:04"
		date, _ := time.ParseInLocation(layout, from, zone)
		if got := anniversary(date.UTC(), zone).In(zone).Format(layout); got != want {
			t.Errorf("%s became %s", from, got)
		}
	}
}
