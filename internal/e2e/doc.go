// Package e2e has tests only. They build the loatour binary, give it the databases of earlier
// releases, and treat it badly: they kill it, run many at once, fill its disk and damage its files.
package e2e
