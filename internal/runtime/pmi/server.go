package pmi

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"sync"
)

// Each rank has one goroutine in Serve, which owns that rank's session. The state that
// ranks share is guarded by mu, which is never held during I/O.
//
// A put goes to pending, and becomes visible when the last rank enters the next
// barrier. A rank in a barrier only leaves its connection in waiting, so its goroutine
// goes on reading and still sees an abort. The last rank to enter starts a goroutine
// that sends all the replies.

// maxKeys bounds what one rank may store, and so the launcher's memory.
const maxKeys = 1 << 16

// A Stage is how far a rank has come in the protocol.
type Stage int

// The stages, in order.
const (
	Absent    Stage = iota // it has not sent init
	Joined                 // it has sent init, and others may depend on it
	Finalized              // it has left a job that succeeded
	Failed                 // it has left a job that failed
	Aborted                // it asked to end the job
)

// A Server is the key-value store and the barrier of a job on one machine.
type Server struct {
	name     string
	programs []int
	opened   chan struct{}

	mu         sync.Mutex
	visible    map[string]string
	pending    map[string]string // put since the last barrier
	waiting    map[int]wire      // the ranks in the barrier
	stages     []Stage           // of each rank
	connecting []bool            // what each rank has said of itself, in its present stage
	finished   bool
	explained  int // the status of a failure that a rank has printed, or zero
}

// NewServer serves the job of the given name, whose rank r runs the program
// numbered programs[r].
func NewServer(name string, programs []int) *Server {
	return &Server{
		name:     name,
		programs: programs,
		opened:   make(chan struct{}, 1),
		// MPICH learns from this key that all ranks share one machine.
		visible:    map[string]string{"PMI_process_mapping": fmt.Sprintf("(vector,(0,1,%d))", len(programs))},
		pending:    map[string]string{},
		waiting:    map[int]wire{},
		stages:     make([]Stage, len(programs)),
		connecting: make([]bool, len(programs)),
	}
}

// BarrierOpened receives a value when the first rank has entered a barrier.
func (s *Server) BarrierOpened() <-chan struct{} { return s.opened }

// Awaits reports whether ranks wait in a barrier that rank has not entered.
func (s *Server) Awaits(rank int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, entered := s.waiting[rank]
	return len(s.waiting) > 0 && !entered
}

// NeedsAll reports whether rank can go on only with every other: it waits in a barrier, or
// is still connecting to them.
func (s *Server) NeedsAll(rank int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, entered := s.waiting[rank]
	return entered || s.connecting[rank]
}

// Used reports whether any rank has joined.
func (s *Server) Used() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Max(s.stages) > Absent
}

// Missing lists the ranks that have not joined, if others wait for them in a barrier.
func (s *Server) Missing() (ranks []int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for rank, stage := range s.stages {
		if stage != Joined && len(s.waiting) > 0 {
			ranks = append(ranks, rank)
		}
	}
	return ranks
}

// Finished reports whether the job has come to its end: a rank has finalized, and none
// has joined since.
func (s *Server) Finished() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.finished
}

// An Ending says how a rank's session ended.
type Ending struct {
	Stage  Stage
	Status int   // the exit status that it asked for, if Aborted
	Err    error // how it broke the protocol, if it did
	// Explained is the job's exit status, if the rank Failed over a cause that some rank had printed.
	Explained int
}

// Serve answers a rank until it aborts, breaks the protocol or hangs up. A rank
// that has finalized may join again, as when a script runs two programs in turn.
func (s *Server) Serve(rank int, conn io.ReadWriter) Ending {
	c := &session{server: s, rank: rank, wire: newWire(conn)}
	for c.Stage != Aborted && c.Err == nil {
		request, err := c.wire.receive()
		if errors.Is(err, io.EOF) {
			break
		}
		var reply string
		if err == nil {
			reply, err = c.handle(request)
		}
		if c.Err = err; reply != "" {
			_ = c.wire.send(reply) // a rank that is gone may have sent an abort, so read on
		}
	}
	return c.Ending
}

// A session is the server's state for one rank.
type session struct {
	Ending
	server *Server
	rank   int
	wire   wire
	keys   int
}

func (c *session) handle(request message) (reply string, err error) {
	s, cmd := c.server, request["cmd"]
	switch {
	case cmd == "init" && request["pmi_version"] != "1":
		return "cmd=response_to_init pmi_version=1 pmi_subversion=1 rc=-1", nil
	case cmd == "init":
		c.setStage(Joined)
		return "cmd=response_to_init pmi_version=1 pmi_subversion=1 rc=0", nil
	case cmd == "abort":
		if c.Status, err = request.number("exitcode"); err == nil {
			c.setStage(Aborted)
		}
		return "", err
	case c.Stage != Joined:
		return "", fmt.Errorf("the PMI-1 command %.40q came before init", cmd)
	}

	switch cmd {
	case "get_maxes":
		return "cmd=maxes rc=0 kvsname_max=256 keylen_max=64 vallen_max=1024", nil
	case "get_appnum":
		return "cmd=appnum rc=0 appnum=" + strconv.Itoa(s.programs[c.rank]), nil
	case "get_universe_size":
		return "cmd=universe_size rc=0 size=" + strconv.Itoa(len(s.programs)), nil
	case "get_my_kvsname":
		return "cmd=my_kvsname rc=0 kvsname=" + s.name, nil
	case "put":
		if c.keys++; c.keys > maxKeys {
			return "cmd=put_result rc=-1 msg=more_than_" + strconv.Itoa(maxKeys) + "_keys", nil
		}
		s.put(c.rank, request["key"], request["value"])
		return "cmd=put_result rc=0", nil
	case "get":
		if value, ok := s.get(request["key"]); ok {
			return "cmd=get_result rc=0 value=" + value, nil
		}
		return "cmd=get_result rc=-1 msg=key_not_found", nil
	case "barrier_in":
		s.enterBarrier(c.rank, c.wire)
		return "", nil
	case "finalize":
		if request["outcome"] == "failed" {
			c.setStage(Failed)
		} else {
			c.setStage(Finalized)
		}
		return "cmd=finalize_ack rc=0", nil
	case "spawn", "publish_name", "unpublish_name", "lookup_name":
		return "", fmt.Errorf("the program asks its launcher for %s, which tutti run does not offer; use MPICH's mpiexec", cmd)
	}
	return "", fmt.Errorf("the PMI-1 command %.40q is not supported", cmd)
}

func (c *session) setStage(stage Stage) {
	c.Stage = stage
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.server.stages[c.rank], c.server.finished = stage, stage == Finalized
	c.server.connecting[c.rank] = false
	switch stage {
	case Joined: // perhaps to a script's next job
		c.Explained, c.server.explained = 0, 0
	case Failed:
		c.Explained = c.server.explained
	default:
	}
}

func (s *Server) put(rank int, key, value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch key {
	case connectingKey:
		s.connecting[rank] = value == "true"
	case explainedKey:
		s.explained, _ = strconv.Atoi(value) // anything else explains nothing
	default:
		s.pending[key] = value
	}
}

func (s *Server) get(key string) (string, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	value, ok := s.visible[key]
	return value, ok
}

// enterBarrier adds a rank to the barrier, and does not wait for the others.
func (s *Server) enterBarrier(rank int, w wire) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting[rank] = w
	switch len(s.waiting) {
	case len(s.programs):
		maps.Copy(s.visible, s.pending)
		clear(s.pending)
		go releaseBarrier(s.waiting)
		s.waiting = map[int]wire{}
	case 1:
		select {
		case s.opened <- struct{}{}:
		default:
		}
	}
}

func releaseBarrier(waiting map[int]wire) {
	for _, w := range waiting {
		_ = w.send("cmd=barrier_out rc=0") // the launcher learns of a death from the kernel
	}
}
