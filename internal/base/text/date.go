package text

import "time"

// Date writes a time for people, in a time zone or, if the system does not know that, as it is.
func Date(at time.Time, timezone string) string {
	if zone, err := time.LoadLocation(timezone); err == nil {
		at = at.In(zone)
	}
	return at.Format("Mon 2006-01-02 15:04 MST")
}
