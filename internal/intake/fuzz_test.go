package intake

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// checkPrintable fails if anything meant for the terminal could steer it.
func checkPrintable(t *testing.T, err error, notes []string) {
	t.Helper()
	said := strings.Join(notes, "\n")
	if err != nil {
		said += err.Error()
	}
	if said != text.Printable(said) {
		t.Errorf("said %q", said)
	}
}

func checkRows(t *testing.T, rows []Row) {
	t.Helper()
	seen := map[string]bool{}
	for _, row := range rows {
		name, _ := Name(row.Name)
		address, _ := Email(row.Email)
		if name == "" || name != row.Name || address != row.Email || row.Line < 1 || row.Rating < 0 || row.Rating > maxRating ||
			row.Handle != "" && tournament.CheckHandle(row.Handle) != nil {
			t.Errorf("got %+v", row)
		}
		for _, key := range identifiers(row) {
			if seen[key] {
				t.Errorf("two rows have the %s", key)
			}
			seen[key] = true
		}
	}
}

func checkList(t *testing.T, data []byte) {
	t.Helper()
	list, err := Entrants("list", data)
	if (err == nil) == (len(list.Rows) == 0) {
		t.Errorf("got %d rows and the error %v", len(list.Rows), err)
	}
	checkRows(t, list.Rows)
	checkPrintable(t, err, append(list.Notes, list.Columns...))
}

func FuzzSettings(f *testing.F) {
	f.Add(Starter())
	f.Add([]byte(cleanSettings))
	f.Add([]byte("name:“Cup”\npoints: &p {win: 1,5, <<: {draw: ½}}\nstages:\n\t- {advance: 2}\n\t- name: >\n\t    End\nschedule: {start: 1 Oct 2026 18:00 +02, timezone: CET}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		event, err := Settings("e.yaml", data)
		checkPrintable(t, err, event.Notes)
		checkRows(t, event.Entrants)
		// Escapes can spell a name that looks twice encoded, and would be mended on reading.
		if _, guess, _ := text.Detect(FormatSettings(event.Settings)); err == nil && guess.Encoding == "" {
			checkReadsBack(t, event.Settings)
		}
	})
}

func FuzzClub(f *testing.F) {
	f.Add([]byte(fullClub))
	f.Add([]byte("mail: {address: a@example.org, smtp: {host: localhost:25, security: none}, token-command: 'a \"b\" c\\d'}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		club, err := Club("club.yaml", data)
		checkPrintable(t, err, club.Notes)
		for _, s := range []Server{club.Mail.IMAP.Server, club.Mail.SMTP} {
			if s.Host != "" && (s.Port == 0 || s.User == "" || s.Security == Plain && !isLoopback(s.Host)) {
				t.Errorf("got %+v", s)
			}
		}
	})
}

func FuzzEntrants(f *testing.F) {
	for _, source := range ratedForms {
		f.Add([]byte(source))
	}
	f.Fuzz(checkList)
}

// FuzzWorkbook varies a sheet inside a sound archive, since a changed archive only fails its checksum.
func FuzzWorkbook(f *testing.F) {
	const member = "xl/worksheets/sheet1.xml"
	saved := workbook(f, nil, testSheet{"Sheet1", entrantRows})
	sound, err := zip.NewReader(strings.NewReader(saved), int64(len(saved)))
	must(f, err)
	f.Add([]byte(`<worksheet><sheetData><row r="2"><c r="A2" t="s"><v>1</v></c><c t="s"><v>3</v></c></row>` +
		`<row hidden="1"><c t="inlineStr"><is><t>Oak</t></is></c><c r="B3"><f>1+1</f><v>1850</v></c></row></sheetData></worksheet>`))
	f.Fuzz(func(t *testing.T, sheet []byte) {
		var data bytes.Buffer
		w := zip.NewWriter(&data)
		for _, file := range sound.File {
			if file.Name != member {
				must(t, w.Copy(file))
			}
		}
		part, err := w.CreateHeader(&zip.FileHeader{Name: member})
		must(t, err)
		_, err = part.Write(sheet)
		must(t, err)
		must(t, w.Close())
		checkList(t, data.Bytes())
	})
}
