package store

import "time"

// LogMark identifies the log as it stood after one event. The number alone would not: a database
// that is restored from a backup gives the same numbers to other events.
type LogMark struct {
	Event int
	At    time.Time
	// Trail spells out the events that led up to it. Their times alone tell two logs apart, unless
	// the clock was held still. It is private.
	Trail string
}

const trailLength = 100 // events

// LogMarkAt returns the mark of an event, or the zero mark if there is no such event.
func (tx *Tx) LogMarkAt(event int) (mark LogMark, err error) {
	err = tx.each(`
		SELECT id, at, (
			SELECT group_concat(concat_ws(' ', id, at, kind, tournament_id, game_id, player_id, moves, detail), char(10) ORDER BY id)
			FROM event WHERE id BETWEEN ?1 - ?2 + 1 AND ?1)
		FROM event WHERE id = ?1`,
		[]any{event, trailLength}, []any{&mark.Event, when{&mark.At}, &mark.Trail}, func() error { return nil })
	return mark, err
}
