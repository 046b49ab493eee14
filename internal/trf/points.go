package trf

import (
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// pointValue is one item of a 162 line ("W 3.0") or an XXS line ("W=3").
var pointValue = text.Pattern(`^([A-Z]+) *=? *([\d.,]+)\s*`)

// pointCodes say which results each code of the three dialects stands for, in XXS's finest terms.
var pointCodes = map[string]string{
	"W": "WW BW FW FPB", "D": "WD BD HPB", "L": "WL BL", "A": "ZPB FL", "Z": "ZPB FL", "P": "PAB", "X": "",
	"BBW": "WW BW FW FPB", "BBD": "WD BD HPB", "BBL": "WL BL", "BBZ": "ZPB", "BBF": "FL", "BBU": "PAB",
	"WW": "WW", "BW": "BW", "FW": "FW", "FPB": "FPB", "WD": "WD", "BD": "BD", "HPB": "HPB",
	"WL": "WL", "BL": "BL", "ZPB": "ZPB", "FL": "FL", "PAB": "PAB",
}

// pointTable holds the stated worth of results.
type pointTable map[string]tournament.Points

func (r *reader) readPoints(code, value string) error {
	rest := strings.ToUpper(value)
	if strings.HasPrefix(code, "BB") {
		rest = code + " " + rest
	}
	for rest != "" {
		m := pointValue().FindStringSubmatch(rest)
		if m == nil {
			return problem.New("cannot read the points in %s", quote(rest)).
				WithHint(`write them as in "162  W 3.0    D 1.0"`)
		}
		results, ok := pointCodes[m[1]]
		if !ok {
			return problem.New("%s is not a kind of result that line code %s gives points for", quote(m[1]), code)
		}
		points, err := tournament.ParsePoints(m[2])
		if err != nil {
			return err
		}
		for result := range strings.FieldsSeq(results) {
			r.points[result] = points
		}
		rest = rest[len(m[0]):]
	}
	r.pointsLine = r.line
	return nil
}

// scoring refuses distinctions that [tournament.Scoring] does not make, such as by colour.
func (t pointTable) scoring() (tournament.Scoring, error) {
	s := tournament.DefaultScoring()
	for _, group := range []struct {
		points  *tournament.Points
		results []string
	}{
		{&s.Win, []string{"WW", "BW", "FW", "FPB"}},
		{&s.Draw, []string{"WD", "BD", "HPB"}},
		{&s.Loss, []string{"WL", "BL"}},
		{&s.Forfeit, []string{"FL"}},
		{&s.Absent, []string{"ZPB"}},
	} {
		usual := *group.points
		*group.points = t.worth(group.results[0], usual)
		for _, result := range group.results {
			if t.worth(result, usual) != *group.points {
				return s, problem.New("different points for %s (line code XXS) are not supported", text.List(group.results, "and")).
					WithHint("give them all the same value")
			}
		}
	}
	s.Bye = t.worth("PAB", s.Win)
	return s, nil
}

func (t pointTable) worth(result string, usual tournament.Points) tournament.Points {
	if points, ok := t[result]; ok {
		return points
	}
	return usual
}
