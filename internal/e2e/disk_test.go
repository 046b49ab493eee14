//go:build unix

package e2e

import (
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
	files := played(t).snapshot()
	for name, room := range map[string]int{"no room": 0, "room to begin": 48 << 10} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			if out, err := exec.Command("mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", c.dir).CombinedOutput(); err != nil {
				t.Skipf("cannot mount a small disk: %v: %s", err, out)
			}
			disk := c.dir
			t.Cleanup(func() { c.check(syscall.Unmount(disk, 0)) })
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
