package intake

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/base/problem"
)

// wantFaults checks that err is as many problems as wants, each holding its text.
func wantFaults(t *testing.T, err error, wants ...string) {
	t.Helper()
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok || len(joined.Unwrap()) != len(wants) {
		t.Errorf("got %v\nwant %q", err, wants)
		return
	}
	for i, fault := range joined.Unwrap() {
		if !errors.As(fault, new(*problem.Error)) || !strings.Contains(fault.Error(), wants[i]) {
			t.Errorf("got %q\nwant %q", fault, wants[i])
		}
	}
}

func wantNote(t *testing.T, notes []string, want string) {
	t.Helper()
	if all := strings.Join(notes, "\n"); !strings.Contains(all, want) {
		t.Errorf("notes %q lack %q", all, want)
	}
}

// brief writes rows as "handle/name/email/rating", parted by " + ".
func brief(rows []Row) string {
	lines := make([]string, len(rows))
	for i, r := range rows {
		lines[i] = fmt.Sprintf("%s/%s/%s/%d", r.Handle, r.Name, r.Email, r.Rating)
	}
	return strings.Join(lines, " + ")
}
