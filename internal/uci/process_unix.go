//go:build unix

package uci

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives a program a process group of its own, so that its children can be ended with it.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killAll(p *os.Process) {
	// Either may have ended already; and the program may have left its group.
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL)
	_ = p.Kill()
}
