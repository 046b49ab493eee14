package loadtest

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// server is `loatour run` on loopback.
type server struct {
	binary, database string
	address          string // stays the same from one start to the next
	leap             bool

	starts   int
	process  *exec.Cmd
	silent   chan struct{} // closed when its log ends
	failures []error       // that it has logged
}

func (s *server) start() error {
	process := exec.Command(s.binary, "run", "--db", s.database, "--listen", s.address)
	if s.starts++; s.leap {
		process.Env = append(os.Environ(), "LOATOUR_NOW="+time.Now().AddDate(0, 0, s.starts).Format(time.RFC3339))
	}
	log, err := process.StderrPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	s.process = process
	lines, last := bufio.NewScanner(log), ""
	s.silent = make(chan struct{})
	for lines.Scan() {
		last = lines.Text()
		if _, address, found := strings.Cut(last, "listening at http://"); found {
			s.address = strings.TrimSuffix(address, "/")
			go s.readLog(lines)
			return nil
		}
	}
	close(s.silent)
	return fmt.Errorf("the server did not start: %s", last)
}

func (s *server) readLog(lines *bufio.Scanner) {
	defer close(s.silent)
	for lines.Scan() {
		if line := lines.Text(); strings.Contains(line, " failed ") || strings.Contains(line, "panic") {
			s.failures = append(s.failures, errors.New("the server logged: "+line))
		}
	}
}

func (s *server) kill() {
	_ = s.process.Process.Kill()
	<-s.silent
	_ = s.process.Wait() // it says only that it was killed
}

// stop expects the server to end cleanly when it is asked to.
func (s *server) stop() error {
	if s.process.Process.Signal(os.Interrupt) != nil {
		s.kill()
		return errors.Join(s.failures...)
	}
	defer time.AfterFunc(patience, func() { _ = s.process.Process.Kill() }).Stop()
	<-s.silent
	return errors.Join(s.process.Wait(), errors.Join(s.failures...))
}

// Usage is what a server has taken. Only Linux tells.
type Usage struct {
	CPU     time.Duration
	PeakMiB int
}

func (s *server) usage() (u Usage) {
	const userTime, systemTime, clockTick = 13, 14, 10 * time.Millisecond // see proc(5)
	folder := fmt.Sprint("/proc/", s.process.Process.Pid)
	stat, _ := os.ReadFile(folder + "/stat")
	if fields := strings.Fields(string(stat)); len(fields) > systemTime {
		user, _ := strconv.Atoi(fields[userTime])
		system, _ := strconv.Atoi(fields[systemTime])
		u.CPU = time.Duration(user+system) * clockTick
	}
	status, _ := os.ReadFile(folder + "/status")
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(peak, &u.PeakMiB)
	u.PeakMiB >>= 10
	return u
}
