package text

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func encode(t *testing.T, e encoding.Encoding, s string) []byte {
	t.Helper()
	data, err := e.NewEncoder().Bytes([]byte(s))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDetectUnicode(t *testing.T) {
	const want = "name,rating\nÉrable 楓 🌳,1850\n"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with mark":   unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE unmarked": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE unmarked": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32LE":          utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-32BE":          utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
			got, guess, err := Detect(append(encode(t, e, strings.ReplaceAll(want, "\n", end)), 0x1a))
			if got != want || guess != (Guess{}) || err != nil {
				t.Errorf("%s with %q: got %q, %+v, %v", name, end, got, guess, err)
			}
		}
	}
}

func TestDetectCodePages(t *testing.T) {
	western := []string{"Frêne,Mélèze,Châtaignier,Érable", "Föhre,Lärche,Rüster,Weißdorn", "Álamo,Ciprés,Castaño", "Rüster", "Ciprés"}
	for _, c := range []struct {
		page  *charmap.Charmap
		texts []string
	}{
		{charmap.Windows1252, append([]string{"1½", "draw: ½", "O’Oak – “Red”", "“CAFÉ”", "Røn,Bøg", "Ipê,Jatobá", "« Cyprès\u00a0»", "5 €", "1. b1–d3 h2–f2 2. c1×c3 a4–c4", "2026–10–01", "1\u00a0850", "round–robin", "Ösp,Þöll", "Jelša"}, western...)},
		{charmap.Macintosh, western},
		{charmap.CodePage850, western},
		{charmap.Windows1250, []string{"Jodła,Dąb,Świerk"}},
	} {
		for _, want := range c.texts {
			got, guess, err := Detect(encode(t, c.page, "name\r\n"+want))
			if got != "name\n"+want || guess.Line != 2 || guess.Garbled || err != nil {
				t.Errorf("%s in %s: got %q, %+v, %v", want, c.page, got, guess, err)
			}
		}
	}
}

func TestDetectMends(t *testing.T) {
	for _, c := range []struct{ data, want, word string }{
		{"Érable\nCipr\xe9s 楓", "Érable\nCiprés 楓", "Ciprés"},
		{"Oak,CiprÃ©s Oâ€™Elm,Érable", "Oak,Ciprés O’Elm,Érable", "Ciprés"},
		{"ï»¿name\nÐ”ÑƒÐ±", "name\nДуб", "name"},
		{"Ã\u0081lamo", "Álamo", "Álamo"},
		{"F\x9ahre\rOak", "Föhre\nOak", "Föhre"},
		{"“CAFÉ” MAÇÃ Ã ÚŽAS Tomáš” café\u00a0»", "“CAFÉ” MAÇÃ Ã ÚŽAS Tomáš” café\u00a0»", ""},
		{"Érable doré\u00a0– Pin, DORÉ—PIN", "Érable doré\u00a0– Pin, DORÉ—PIN", ""},
		{"Fr\xeane, Ch\xeane, dor\xe9\xa0\x96 Pin", "Frêne, Chêne, doré\u00a0– Pin", "Frêne"},
	} {
		if got, guess, err := Detect([]byte(c.data)); got != c.want || guess.Word != c.word || guess.Garbled || err != nil {
			t.Errorf("%q: got %q, %+v, %v", c.data, got, guess, err)
		}
	}
}

func TestDetectOwnsUpToOtherScripts(t *testing.T) {
	for s, e := range map[string]encoding.Encoding{
		"Берёза,Ольха":  charmap.Windows1251,
		"Σημύδα,Κέδρος": charmap.Windows1253,
		"白桦,雪松":         simplifiedchinese.GBK,
		"白樺,けやき,杉":      japanese.ShiftJIS,
		"자작나무":          korean.EUCKR,
	} {
		if got, guess, err := Detect(encode(t, e, "name\n"+s)); !guess.Garbled || err != nil {
			t.Errorf("%s: got %q, %+v, %v", s, got, guess, err)
		}
	}
}

func TestDecodeRefusesBinary(t *testing.T) {
	for _, data := range []string{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR and more of it", "\x00\x00\x00\x00", "name\nAl\x00der\n"} {
		if _, err := Decode([]byte(data)); !errors.Is(err, ErrBinary) {
			t.Errorf("%q: got %v", data, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"Alder\r\n", "\xff\xfeA\x00", "Cipr\xe9s", "CiprÃ©s", "ï»¿a", "\x00\x00\xfe\xff\x00\x00\x00A"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Decode(data)
		if err == nil && (!utf8.ValidString(s) || strings.ContainsAny(s, "\r\x00")) {
			t.Errorf("got %q", s)
		}
	})
}
