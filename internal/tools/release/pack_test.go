package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"reflect"
	"testing"
	"testing/fstest"
	"time"
)

func TestArchivesDependOnContentAlone(t *testing.T) {
	want := []member{{"top/docs/guide.md", 0o644, []byte("words")}, {"top/loatour", 0o755, []byte("code")}}
	for name, format := range map[string]struct {
		pack   func(io.Writer, []member, time.Time) error
		unpack func(*testing.T, []byte) []member
	}{"tar.gz": {packTarGz, unpackTarGz}, "zip": {packZip, unpackZip}} {
		t.Run(name, func(t *testing.T) {
			var archives [2]bytes.Buffer
			for i, mode := range []fs.FileMode{0o600, 0o777} {
				built := time.Now().AddDate(i, 0, 0)
				members, err := readMembers(fstest.MapFS{
					"loatour":       {Data: []byte("code"), Mode: mode, ModTime: built},
					"docs/guide.md": {Data: []byte("words"), Mode: mode, ModTime: built},
				}, "top")
				check(t, err)
				check(t, format.pack(&archives[i], members, time.Unix(1e9, 0).UTC()))
			}
			if !bytes.Equal(archives[0].Bytes(), archives[1].Bytes()) {
				t.Error("two builds differ")
			}
			if got := format.unpack(t, archives[0].Bytes()); !reflect.DeepEqual(got, want) {
				t.Errorf("unpacked %v, want %v", got, want)
			}
		})
	}
}

func unpackTarGz(t *testing.T, data []byte) (members []member) {
	t.Helper()
	plain, err := gzip.NewReader(bytes.NewReader(data))
	check(t, err)
	for archive := tar.NewReader(plain); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return members
		}
		check(t, err)
		content, err := io.ReadAll(archive)
		check(t, err)
		members = append(members, member{header.Name, header.FileInfo().Mode(), content})
	}
}

func unpackZip(t *testing.T, data []byte) (members []member) {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check(t, err)
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		check(t, err)
		members = append(members, member{file.Name, file.Mode(), content})
	}
	return members
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
