package background

import "syscall"

// lowerThread gives this thread about a tenth of another's share. With less, it could keep a lock for too long.
func lowerThread() {
	const steps = 10
	_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), niceness()+steps) // the work is worth doing anyway
}

// niceness is this thread's. The system call counts it backwards from 20.
func niceness() int {
	priority, _ := syscall.Getpriority(syscall.PRIO_PROCESS, syscall.Gettid()) // it fails only for another's
	return 20 - priority
}
