// Release builds the archive that users download, for this machine's platform, and prints its
// SHA-256. Run it from the project's root:
//
//	go run ./internal/tools/release [-version v1.2.3] [-o dist]
//
// One commit, built by the same Go and C compilers, always gives the same bytes.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", "", "the release's name (default from git describe)")
	dir := flag.String("o", "dist", "the `folder` to write to")
	flag.Parse()
	r, err := describe(*version)
	if err == nil {
		err = r.write(*dir)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// release is what an archive is stamped with.
type release struct {
	version string
	date    time.Time // of the commit
}

func describe(version string) (r release, err error) {
	if version == "" {
		if version, err = output(nil, "git", "describe", "--tags", "--always", "--dirty"); err != nil {
			return r, err
		}
	}
	committed, err := output(nil, "git", "log", "-1", "--no-show-signature", "--format=%ct")
	if err != nil {
		return r, err
	}
	seconds, err := strconv.ParseInt(strings.TrimSpace(committed), 10, 64)
	return release{strings.TrimSpace(version), time.Unix(seconds, 0).UTC()}, err
}

func (r release) write(dir string) error {
	stage, err := os.MkdirTemp("", "loatour-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	if err := r.gather(stage); err != nil {
		return err
	}
	name := fmt.Sprintf("loatour-%s-%s-%s", r.version, runtime.GOOS, runtime.GOARCH)
	members, err := readMembers(os.DirFS(stage), name)
	if err != nil {
		return err
	}
	pack, path := packTarGz, filepath.Join(dir, name+".tar.gz")
	if runtime.GOOS == "windows" {
		pack, path = packZip, filepath.Join(dir, name+".zip")
	}
	var archive bytes.Buffer
	if err := pack(&archive, members, r.date); err != nil {
		return err
	}
	if err := save(path, archive.Bytes()); err != nil {
		return err
	}
	fmt.Printf("%x  %s\n", sha256.Sum256(archive.Bytes()), path)
	return nil
}

// output runs a program with additions to its environment, and returns what it prints.
func output(env []string, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return string(out), nil
}

func save(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}
