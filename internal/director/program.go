package director

import (
	"fmt"
	"path/filepath"
	"reflect"

	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/tournament"
)

// enterListed enters those whom a settings file lists. Unlike any other list, it also says which of
// them are programs.
func (w *work) enterListed(t *tournament.Tournament, file string, rows []intake.Row) ([]Admission, error) {
	entered, err := w.importEntrants(t, file, rows)
	if err != nil {
		return nil, err
	}
	programs, err := w.Programs()
	if err != nil {
		return nil, err
	}
	dir, err := filepath.Abs(filepath.Dir(file))
	if err != nil {
		return nil, err
	}
	for i, row := range rows {
		a := &entered[i]
		old, _ := programs.Find(t.ID, a.Handle)
		if next := programOf(t.ID, a.Handle, row.Engine, dir); !reflect.DeepEqual(next, old) {
			if err := w.changeProgram(t.ID, a, next); err != nil {
				return nil, err
			}
		}
	}
	return entered, nil
}

// programOf returns the zero Program for a person.
func programOf(tournamentID, handle string, e *intake.Engine, dir string) roster.Program {
	switch {
	case e == nil:
		return roster.Program{}
	case e.Command == nil:
		return roster.Program{Handle: handle, Tournament: tournamentID, Level: int(e.Level)}
	}
	return roster.Program{Handle: handle, Tournament: tournamentID, Command: e.Command, Dir: dir}
}

func (w *work) changeProgram(tournamentID string, a *Admission, p roster.Program) (err error) {
	var change string
	switch {
	case p.Handle == "":
		change, err = "no longer a program", w.DeleteProgram(tournamentID, a.Handle)
	case p.Command == nil:
		change, err = fmt.Sprint("played by the built-in engine at level ", p.Level), w.SaveProgram(p)
	default: // its arguments may hold a secret
		change, err = "played by the program "+filepath.Base(p.Command[0]), w.SaveProgram(p)
	}
	if err != nil {
		return err
	}
	if a.Effect == Unchanged || a.Effect == Updated {
		a.Effect, a.Notes = Updated, append(a.Notes, change)
	}
	return w.log(journal.Event{Kind: journal.Edit, Tournament: tournamentID, Player: a.Handle}, "%s", change)
}
