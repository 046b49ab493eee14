package director

import (
	"context"

	"github.com/loatour/loatour/internal/store"
)

// Event is a line of the log.
type Event = store.Event

// EventFilter chooses lines of the log.
type EventFilter = store.EventFilter

// The actions that the log names. They are stored, so they never change.
const (
	ActionInit     = "init"
	ActionImport   = "import"
	ActionSettings = "settings"
	ActionFinish   = "finish"
	ActionUnfinish = "unfinish"
	ActionEnter    = "enter"
	ActionApprove  = "approve"
	ActionEdit     = "edit"
	ActionMerge    = "merge"
	ActionUnmerge  = "unmerge"
	ActionWithdraw = "withdraw"
	ActionExpel    = "expel"
	ActionReturn   = "return"
	ActionBye      = "bye"
	ActionForbid   = "forbid"
	ActionAllow    = "allow"
	ActionPair     = "pair"
	ActionUnpair   = "unpair"
	ActionSubmit   = "submit"
	ActionReplace  = "replace"
	ActionResult   = "result"
	ActionReopen   = "reopen"
	ActionTakeback = "takeback"
)

// Log returns the audit trail, oldest first.
func (d *Director) Log(ctx context.Context, f EventFilter) (events []Event, err error) {
	err = d.read(ctx, func(w *work) error {
		if f.Tournament != "" {
			if _, err := w.heading(f.Tournament); err != nil {
				return err
			}
		}
		events, err = w.Events(f)
		return err
	})
	return events, err
}

// Revision returns a number that grows with every change, whichever process makes it.
func (d *Director) Revision(ctx context.Context) (revision int, err error) {
	err = d.read(ctx, func(w *work) error {
		revision, err = w.LastEvent()
		return err
	})
	return revision, err
}
