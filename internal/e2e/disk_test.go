//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A limit on the size of files needs no privileges, and fails writes as a quota does.
func TestFileSizeLimit(t *testing.T) {
	t.Parallel()
	c := played(t)
	c.meetsFullDisk("the disk failed or is full", func() {
		c.restrict = func(cmd *exec.Cmd) { // 40 KiB: room for SQLite's index of the log, and little else
			cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -f 80 && exec "$0" "$@"`}, cmd.Args...)
		}
	}, func() { c.restrict = nil })
}

func TestFullDisk(t *testing.T) {
	t.Parallel()
	if err := mountSmallDisk(t, t.TempDir()); err != nil {
		rerunWithOwnMounts(t, err)
		return
	}
	files := played(t).snapshot()
	for name, room := range map[string]int{"no room": 0, "room to begin": 48 << 10} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			disk := c.dir
			c.check(mountSmallDisk(t, disk))
			c.dir = c.path("club")
			c.restore(files)
			filler := filepath.Join(disk, "filler")
			c.meetsFullDisk("full", func() {
				if os.WriteFile(filler, make([]byte, 4<<20), 0o600) == nil {
					t.Fatal("the disk is not full")
				}
				info, err := os.Stat(filler)
				c.check(err)
				c.check(os.Truncate(filler, info.Size()-int64(room)))
			}, func() { c.check(os.Remove(filler)) })
		})
	}
}

// mountSmallDisk puts an empty disk of 4 MiB at dir until the test ends.
func mountSmallDisk(t *testing.T, dir string) error {
	t.Helper()
	if out, err := exec.Command("mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", dir).CombinedOutput(); err != nil {
		return fmt.Errorf("cannot mount a small disk: %w: %s", err, out)
	}
	t.Cleanup(func() {
		if err := syscall.Unmount(dir, 0); err != nil {
			t.Error(err)
		}
	})
	return nil
}

// rerunWithOwnMounts runs a test again in a Linux user namespace, where mounting a disk needs no
// privilege. On a system without those, the test is skipped, unless CI is set.
func rerunWithOwnMounts(t *testing.T, refusal error) {
	t.Helper()
	const isRerun = "LOATOUR_TEST_OWN_MOUNTS"
	unshare := func(args ...string) ([]byte, error) {
		cmd := exec.CommandContext(t.Context(), "unshare", append([]string{"--map-root-user", "--mount"}, args...)...)
		cmd.Env = append(os.Environ(), isRerun+"=1")
		return cmd.CombinedOutput()
	}
	if os.Getenv(isRerun) != "" {
		t.Fatal(refusal)
	}
	if out, err := unshare("mount", "-t", "tmpfs", "tmpfs", t.TempDir()); err != nil {
		giveUp := t.Skipf
		if os.Getenv("CI") != "" {
			giveUp = t.Fatalf
		}
		giveUp("%v\nnor in a user namespace: %v: %s", refusal, err, out)
	}
	if out, err := unshare(os.Args[0], "-test.run=^"+t.Name()+"$"); err != nil {
		t.Errorf("in a user namespace: %v\n%s", err, out)
	}
}

// meetsFullDisk shows that writes fail cleanly after fill, and succeed after free.
func (c *club) meetsFullDisk(cause string, fill, free func()) {
	c.write("next.yaml", "name: Next\nsystem: swiss\n")
	c.run("init", "next.yaml")
	c.writeEntrants(300)
	writes := [][]string{{"entrant", "import", "entrants.csv", "-t", "next"}, {"backup", "copy.db"}, {"init", "event.yaml", "--db", "new.db"}}
	before := c.snapshot()
	fill()
	for _, args := range writes {
		c.refuses(cause, args...)
	}
	free()
	c.run("verify")
	c.isStill(before)
	for _, args := range writes {
		c.run(args...)
	}
}

// asOrdinaryUser hands the folder to a user whom permissions bind, as they do not bind root.
func (c *club) asOrdinaryUser() {
	if os.Geteuid() != 0 {
		return
	}
	const nobody = 65534
	c.check(os.Chmod(filepath.Dir(c.dir), 0o755))
	c.check(os.Chown(c.dir, nobody, nobody))
	for name := range c.snapshot() {
		c.check(os.Chown(c.path(name), nobody, nobody))
	}
	c.restrict = func(cmd *exec.Cmd) {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
}

func TestReadOnlyFolder(t *testing.T) {
	t.Parallel()
	c := played(t)
	c.asOrdinaryUser()
	before := c.snapshot()
	c.check(os.Chmod(c.dir, 0o555))
	for _, args := range everyKind {
		c.refuses("loatour.db: the database or its folder is read-only", args...)
	}
	c.refuses("new.db: cannot create the file: permission denied", "init", "event.yaml", "--db", "new.db")
	c.check(os.Chmod(c.dir, 0o755))
	c.isStill(before)
	c.run("result", "1", "draw", "--reason", "it works again")
}

func TestReadOnlyFileCanBeReadButNotChanged(t *testing.T) {
	t.Parallel()
	c := played(t)
	c.asOrdinaryUser()
	before := c.snapshot()
	c.check(os.Chmod(c.path(database), 0))
	c.refuses("cannot read the database: permission denied", "standings")
	c.check(os.Chmod(c.path(database), 0o400))
	if out := c.run("verify"); !strings.Contains(out, "6 games") {
		t.Errorf("verify says %q", out)
	}
	c.refuses("read-only", "result", "1", "draw", "--reason", "agreed")
	c.isStill(before)
	c.check(os.Chmod(c.path(database), 0o600))
	c.run("result", "1", "draw", "--reason", "agreed")
}
