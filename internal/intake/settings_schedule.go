package intake

import (
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/loatour/loatour/tournament"
)

func (f *settingsFile) scheduleFields() []field {
	s := &f.Schedule
	return []field{
		f.date("entries-open", &s.EntriesOpen, startOfDay),
		f.date("entries-close", &s.EntriesClose, endOfDay),
		f.date("start", &s.Start, startOfDay),
		f.date("end", &s.End, endOfDay),
		single("timezone", &s.Timezone, timezone),
		single("games-at-once", &s.GamesAtOnce, limit),
		single("at-end", &s.AtEnd, choice(tournament.AtEndDirector, tournament.AtEndDraw, tournament.AtEndBothLose,
			tournament.AtEndSlowerLoses, tournament.AtEndAdjudicate)),
		optional("appeal-days", &s.AppealDays, days),
		optional("warning-days", &s.WarningDays, days),
		optional("repeat", &s.Repeat, repeat),
	}
}

// date binds an instant. It is set once the whole file is read, since the time zone may come later.
func (f *settingsFile) date(key string, t *time.Time, timeOfDay time.Duration) field {
	date := single(key, t, func(s string) (time.Time, error) {
		typed, err := parseMoment(s)
		f.placeDates = append(f.placeDates, func(zone *time.Location) { *t = typed.instant(zone, timeOfDay) })
		return time.Time{}, err
	})
	if date.write = nil; !t.IsZero() {
		date.write = func() *yaml.Node { return plainNode(formatMoment(*t, f.Schedule.Location(), timeOfDay)) }
	}
	return date
}

func repeat(s string) (tournament.Repeat, error) {
	switch {
	case slices.Contains(zeroWords, strings.ToLower(s)):
		return "", nil
	case slices.Contains([]string{"annual", "annually", "everyyear"}, squeeze(s)):
		return tournament.Yearly, nil
	}
	return choice(tournament.Yearly)(s)
}
