package file

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/tutti-mpi/tutti/internal/diag/outfile"
)

var traceFormat = outfile.Format{Name: "a trace", Signature: `{"otherData":{"format":"` + formatName + `"`}

// errLocked is lock's error when another job has the lock. Any other error means
// that the file system has no locks.
var errLocked = errors.New("locked")

// claim opens and empties the file for a job's trace, unless it holds other data
// or the trace of a running job. Jobs are told apart by a lock, which the system
// releases when a job is killed.
func claim(path string, lock func(*os.File) error) (outfile.File, error) {
	if err := outfile.CheckNotOutput(path); err != nil {
		return outfile.File{}, err
	}
	file, err := traceFormat.Open(path)
	if err != nil || file.Stream {
		return file, err
	}
	switch lockErr := lock(file.File); {
	case errors.Is(lockErr, errLocked):
		err = fmt.Errorf("%s is the trace of a job that is still running", path)
	case lockErr != nil && mayBeRunning(file):
		err = fmt.Errorf("%s is the trace of a job that was killed or is still running, "+
			"and without a lock (%w) there is no telling which; remove it if that job is over", path, lockErr)
	default:
		err = file.Clear()
	}
	if err != nil {
		file.Close()
	}
	return file, err
}

// mayBeRunning reports whether a trace has begun, and lacks its job's final outcome.
func mayBeRunning(trace io.ReaderAt) bool {
	lines := bufio.NewScanner(io.NewSectionReader(trace, 0, math.MaxInt64))
	lines.Buffer(nil, longestValue)
	begun := false
	for lines.Scan() {
		begun = true
		if outcome, ok := bytes.CutPrefix(lines.Bytes(), []byte(`"metadata":{"outcome":"`)); ok {
			return !bytes.HasPrefix(outcome, []byte(Succeeded)) && !bytes.HasPrefix(outcome, []byte(Failed))
		}
	}
	return begun || lines.Err() != nil
}
