//go:build unix

package launch

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/runtime/pmi"
)

// A rank is one process of the job.
type rank struct {
	number int
	output []*pipeReader
	socket *pipeReader
	served chan struct{} // closed when the PMI session is over and ending is set
	ending pmi.Ending
	exited bool
}

// drainPMI lets the server handle what a rank sent before it exited, so that the rank's
// ending is final.
func (r *rank) drainPMI() {
	r.socket.drain()
	<-r.served
	r.socket.Close()
	r.exited = true
}

// A command is a Program that is ready for exec.
type command struct {
	path, dir string
	args, env []string
}

func (s *supervisor) prepare(p Program) (c command, err error) {
	// A launcher around this one must not be taken for the ranks' own.
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(entry, "PMI_") || strings.HasPrefix(entry, "PMIX_")
	})
	if p.Dir != "" {
		if c.dir, err = filepath.Abs(p.Dir); err == nil {
			err = unix.Access(c.dir+"/.", unix.X_OK)
		}
		if err != nil {
			return c, failure(statusFailed, "cannot work in the directory %s: %v", p.Dir, err)
		}
		env = append(env, "PWD="+c.dir)
	}
	c.env = slices.Concat(env, p.Env)

	source, rest := p.Split()
	if source == nil {
		c.path, err = p.executable()
		c.args = rest
	} else {
		c.path, err = s.build(source)
		c.args = append([]string{c.path}, rest...)
	}
	return c, err
}

// A starter holds what all ranks are started with.
type starter struct {
	*supervisor
	size      int
	null      *os.File
	inputs    []*os.File // a pipe to each rank that gets a copy of standard input
	inherited []uintptr  // descriptors from 3 up that the user opened for the ranks
	binder    *binder    // nil if ranks are not bound
}

func (s *supervisor) newStarter(size int) (*starter, error) {
	st := &starter{supervisor: s, size: size}
	for fd := uintptr(3); ; fd++ {
		if flags, err := unix.FcntlInt(fd, unix.F_GETFD, 0); err != nil || flags&unix.FD_CLOEXEC != 0 {
			break
		}
		st.inherited = append(st.inherited, fd)
	}
	var err error
	if s.job.BindToCores {
		if st.binder, err = newBinder(); err != nil {
			return nil, failure(statusFailed, "cannot bind ranks to cores: %v", err)
		}
	}
	if st.null, err = os.Open(os.DevNull); err != nil {
		return nil, s.startFailure("the ranks", err)
	}
	return st, nil
}

// start starts the next rank.
func (st *starter) start(c command) error {
	r := &rank{number: len(st.ranks), served: make(chan struct{})}
	name := fmt.Sprintf("rank %d of %s", r.number, c.args[0])
	childEnds, err := st.connect(r)
	defer func() {
		for _, fd := range childEnds {
			unix.Close(int(fd))
		}
	}()
	if err != nil {
		return st.startFailure(name, err)
	}
	socket, stdout, stderr := childEnds[0], childEnds[1], childEnds[len(childEnds)-1]

	attr := &syscall.ProcAttr{Dir: c.dir, Sys: inProcessGroup(st.watchdog.group)}
	stdin, owned, err := st.input(r.number, attr.Sys)
	if err != nil {
		return st.startFailure(name, err)
	}
	if owned {
		defer unix.Close(int(stdin))
	}
	attr.Files = slices.Concat([]uintptr{stdin, stdout, stderr}, st.inherited, []uintptr{socket})
	attr.Env = lastWins(slices.Concat(c.env, []string{
		"PMI_FD=" + strconv.Itoa(len(attr.Files)-1),
		"PMI_RANK=" + strconv.Itoa(r.number),
		"PMI_SIZE=" + strconv.Itoa(st.size),
		"TUTTI_ATTEMPT=" + strconv.Itoa(st.attempt),
	}))
	if st.binder != nil {
		if err := st.binder.bind(r.number); err != nil {
			return failure(statusFailed, "cannot bind rank %d to a core: %v", r.number, err)
		}
		defer st.binder.unbind()
	}
	pid, err := syscall.ForkExec(c.path, c.args, attr)
	if err != nil {
		return st.execFailure(c, name, err)
	}
	st.serve(r, pid)
	return nil
}

// connect gives r its PMI socket and a pipe for each sink, and returns the child's ends
// of them in that order.
func (st *starter) connect(r *rank) (childEnds []uintptr, err error) {
	socket, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	if err != nil {
		return nil, err
	}
	// Only this goroutine forks, so there is time to set close-on-exec.
	split := func(ends [2]int) *pipeReader {
		unix.CloseOnExec(ends[0])
		unix.CloseOnExec(ends[1])
		childEnds = append(childEnds, uintptr(ends[1]))
		return newPipeReader(ends[0])
	}
	r.socket = split(socket)
	for range st.sinks {
		var pipe [2]int
		if err := unix.Pipe(pipe[:]); err != nil {
			return childEnds, err
		}
		r.output = append(r.output, split(pipe))
	}
	return childEnds, nil
}

// serve starts the goroutines that serve PMI to a new rank and relay its output.
func (st *starter) serve(r *rank, pid int) {
	st.ranks, st.running[pid] = append(st.ranks, r), r
	go func() {
		r.ending = st.server.Serve(r.number, r.socket)
		close(r.served)
		st.disconnects <- r
	}()
	var tag string
	if st.job.TagOutput {
		tag = fmt.Sprintf("[%d] ", r.number)
	}
	for i, pipe := range r.output {
		st.relays.Go((&relay{from: pipe, to: st.sinks[i], tag: tag, lineTimeout: st.job.lineTimeout(r.number)}).run)
	}
}

// lastWins drops the entries that later ones override: getenv takes the first.
func lastWins(env []string) []string { return (&exec.Cmd{Env: env}).Environ() }
