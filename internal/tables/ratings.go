package tables

import (
	"cmp"
	"io"
	"slices"
	"strconv"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/standings"
)

// Ratings writes a rating list in the order given, marking provisional ratings.
func Ratings(w io.Writer, ratings []standings.Rating, format table.Format) error {
	t := &table.Table{Columns: []table.Column{
		{Header: "No", Right: true},
		{Header: "Name", Wrap: true},
		{Header: "Handle", Optional: true},
		{Header: "Rating", Right: true},
		{Header: "Deviation", Right: true},
		{Header: "Games", Right: true},
		{Header: "Provisional"},
	}}
	for i, r := range ratings {
		t.Add(strconv.Itoa(i+1), cmp.Or(r.Player.Name, r.Player.Handle), r.Player.Handle,
			strconv.Itoa(r.Rating), strconv.Itoa(r.Deviation), strconv.Itoa(r.Games),
			map[bool]string{true: "yes"}[r.Provisional])
	}
	if slices.ContainsFunc(ratings, func(r standings.Rating) bool { return r.Provisional }) {
		t.Notes = []string{"A provisional rating is still uncertain, from few games or a long absence."}
	}
	return t.Write(w, format)
}
