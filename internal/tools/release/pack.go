package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// member is a file in an archive. It has nothing of who built it, when, or under what umask.
type member struct {
	name string
	mode fs.FileMode
	data []byte
}

// readMembers returns a folder's files in order of name, to be unpacked under top.
func readMembers(folder fs.FS, top string) (members []member, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		m := member{name: path.Join(top, name), mode: 0o644}
		if strings.TrimSuffix(name, ".exe") == "loatour" {
			m.mode = 0o755
		}
		m.data, err = fs.ReadFile(folder, name)
		members = append(members, m)
		return err
	})
	return members, err
}

func packTarGz(w io.Writer, members []member, date time.Time) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, m := range members {
		if err := archive.WriteHeader(&tar.Header{Name: m.name, Mode: int64(m.mode), Size: int64(len(m.data)), ModTime: date}); err != nil {
			return err
		}
		if _, err := archive.Write(m.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func packZip(w io.Writer, members []member, date time.Time) error {
	archive := zip.NewWriter(w)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: date}
		header.SetMode(m.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(m.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
