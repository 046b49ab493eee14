package mail_test

import (
	"encoding/base64"
	"encoding/binary"
	"testing"

	"github.com/loatour/loatour/internal/mail"
)

func binaryMessage(mediaType, data string) string {
	return fromAlder + "Content-Type: " + mediaType + "\nContent-Transfer-Encoding: base64\n\n" + base64.StdEncoding.EncodeToString([]byte(data))
}

// signedData is S/MIME as Outlook writes it: lengths left open, and the content in pieces.
func signedData(kind string, pieces ...string) string {
	const pkcs7 = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07"
	data := []byte("\x30\x80" + pkcs7 + kind + "\xa0\x80\x30\x80\x02\x01\x01\x31\x00\x30\x80" + pkcs7 + "\x01\xa0\x80\x24\x80")
	for _, p := range pieces {
		data = append(append(data, 0x04, 0x81, byte(len(p))), p...)
	}
	return string(data) + "\x00\x00\x00\x00\x00\x00\xa0\x80\x04\x06resign"
}

func little(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }

func winmail(attribute int, value string) string {
	return little(0x223e9f78) + "\x01\x00\x01" + little(attribute) + little(len(value)) + value + "\x00\x00"
}

func winmailProperty(tag int, value string) string {
	named := little(0x8001_0003) + "0123456789abcdef" + little(1) + little(2) + "a\x00\x00\x00" + little(7)
	return winmail(0x69003, little(2)+named+little(tag)+little(1)+little(len(value))+value)
}

// wrappedMessages gives the text of each message, or else the obstacle to reading it.
func wrappedMessages() map[string][2]string {
	const smime, tnef, onlyOutlook = "application/pkcs7-mime", "application/ms-tnef", "its text is inside winmail.dat, in a form that only Outlook reads"
	return map[string][2]string{
		binaryMessage(smime, signedData("\x02", "Content-Type: text/html\r\n\r\n<p>b1", "-b3</p>")):         {"b1-b3"},
		binaryMessage(smime, signedData("\x03", "secret")):                                                  {"", "it is encrypted"},
		fromAlder + "Content-Type: multipart/encrypted; boundary=b\n\n--b\n\nVersion: 1\n--b--":             {"", "it is encrypted"},
		fromAlder + "\n-----BEGIN PGP MESSAGE-----\n\nb1b3\n":                                               {"", "it is encrypted"},
		binaryMessage("application/octet-stream; name=winmail.dat", winmail(0x2800c, "b1-b3\r\nG\xe9\x00")): {"b1-b3\nGé"},
		binaryMessage(tnef, winmailProperty(0x1000_001f, "b\x001\x00-\x00b\x003\x00\x00\x00")):              {"b1-b3"},
		binaryMessage(tnef, winmailProperty(0x1013_0102, "<p>b1-b3</p>")):                                   {"b1-b3"},
		binaryMessage(tnef, winmailProperty(0x1009_0102, "compressed RTF")):                                 {"", onlyOutlook},
		binaryMessage("text/plain", "b1-b3 \x1b$B$h\x1b(B"):                                                 {"b1-b3 よ"},
		binaryMessage("text/plain", "b1-b3") + "\n\n-- \nScanned by Example.\n":                             {"b1-b3"},
		binaryMessage("text/plain", "<div>b1-b3</div>"):                                                     {"b1-b3"},
		binaryMessage("text/html; name=ATT00001.htm", "b1-b3"):                                              {"b1-b3"},
		binaryMessage("text/plain; charset=cp932", "b1-b3 \x82\xe6"):                                        {"b1-b3 よ"},
		binaryMessage("text/html", "<meta charset=koi8-r>b1-b3 \xc4\xc1"):                                   {"b1-b3 да"},
	}
}

func TestTextInsideWrappers(t *testing.T) {
	for raw, want := range wrappedMessages() {
		m := parse(t, raw)
		equal(t, raw, [2]string{textOf(m), m.Obstacle}, want)
	}
	file := parse(t, binaryMessage("application/ms-tnef", winmail(0x6800f, "1. d1-b3")))
	equal(t, "attachments", file.Attachments, []mail.Attachment{{Type: "application/octet-stream", Data: []byte("1. d1-b3")}})
}

func FuzzWrappers(f *testing.F) {
	f.Add(signedData("\x02", "\r\nb1-b3"))
	f.Add(winmailProperty(0x1013_0102, "<p>b1-b3</p>"))
	f.Fuzz(func(t *testing.T, data string) {
		for _, kind := range []string{"pkcs7-mime", "ms-tnef"} {
			withinMemory(t, fuzzLimit, func() { _, _ = mail.Parse([]byte(binaryMessage("application/"+kind, data))) })
		}
	})
}
