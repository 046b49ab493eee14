// Package export writes results for people: standings, crosstables and ratings as text, CSV,
// Markdown or HTML, and the files of a static site.
//
// Nothing here opens a file or reads a clock, so the same facts always give the same bytes. No
// output holds an email address, and names stay text in every format.
package export
