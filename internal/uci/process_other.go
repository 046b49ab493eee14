//go:build !unix

package uci

import (
	"os"
	"os/exec"
	"strconv"
)

func isolate(*exec.Cmd) {}

func killAll(p *os.Process) {
	// Windows has no process groups to signal, but taskkill follows a tree. It may have ended already.
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run()
	_ = p.Kill()
}
