// Package launch starts a job's ranks as processes on this machine, serves them PMI-1,
// relays their output, and ends them together.
package launch

import (
	"fmt"
	"time"
)

// MaxRanks is the most ranks that one job may have.
const MaxRanks = 4096

// These say who reads standard input, if not one rank.
const (
	AllRanks = -1
	NoRank   = -2
)

// A Job is the programs to run. Ranks are numbered through them in order.
type Job struct {
	Programs    []Program
	Timeout     time.Duration // counted from the first start of the ranks; zero for none
	TagOutput   bool          // start each line with its rank
	BindToCores bool
	Stdin       int // the rank that reads standard input, or AllRanks or NoRank
	// ChildTimeout is how long processes that ranks started may outlast the last
	// rank of a job that came to its end. Zero is for ever.
	ChildTimeout time.Duration
	// Grace is how long ranks may take to end after a failure, a timeout or SIGTERM.
	Grace time.Duration
	// GraceForAll is set if the user chose Grace. Otherwise only the ranks that outlive a
	// SIGTERM get it, so that a job with nothing to save ends soon.
	GraceForAll bool
	// Restarts is how often the job is started again after it has lost a rank to a signal.
	Restarts int
	// DropIn is set if the ranks' environment leads them to Tutti's library, whichever they were built for.
	DropIn bool
}

// Size is the number of ranks.
func (j Job) Size() (ranks int) {
	for _, p := range j.Programs {
		ranks += p.Ranks
	}
	return ranks
}

// A Program is a command and the number of ranks that run it.
type Program struct {
	Ranks   int
	Command []string // an executable, a Go package or Go files; then the arguments
	Env     []string // NAME=VALUE, on top of the launcher's own; the last one wins
	Dir     string   // empty for the launcher's own
}

// Exit statuses of the launcher's own, after those of shells and timeout(1).
const (
	statusFailed    = 1
	statusTimeout   = 124
	StatusCannotRun = 126
	StatusNotFound  = 127
	statusSignal    = 128 // plus the signal's number
)

// A Failure is why a job ended badly, and the status to exit with.
type Failure struct {
	Status int
	Text   string // empty if a rank has printed the explanation
}

func (f *Failure) Error() string { return f.Text }

func failure(status int, format string, args ...any) *Failure {
	return &Failure{Status: status, Text: fmt.Sprintf(format, args...)}
}

// WatchdogName is the name under which Run starts this executable a second time. Under
// that name, main must call RunWatchdog and nothing else.
const WatchdogName = "tutti-keeper"
