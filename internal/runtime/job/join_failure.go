package job

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/bootstrap"
)

// A settingsError ends a wire-up in which some rank has bad settings. Every rank gets
// one, so none is left waiting for the others.
type settingsError struct {
	error
	badRank int // the first rank with bad settings
}

// newSettingsError wraps this rank's own error. A rank that has none points to badRank.
func newSettingsError(badRank int, own error) settingsError {
	if own == nil {
		own = fault.New(fault.ErrArgument, ": rank %d has a bad TUTTI_ variable, which its own error names", badRank)
	}
	return settingsError{own, badRank}
}

// printDelay is longer than a launcher needs to end a job.
const printDelay = time.Second

// failJoin returns the error of a rank that could not join its job. If the process
// prints errors, it also arranges that only one process of the job prints the cause.
func failJoin(launch *bootstrap.Launch, config Config, cause error) error {
	if bad, ok := errors.AsType[settingsError](cause); ok {
		prints := config.Print != nil && bad.badRank == launch.Rank
		if prints {
			config.Print(bad.error)
		}
		// The barrier keeps any rank from exiting before the cause is printed. Errors are
		// ignored, since the job is over whatever the launcher answers.
		_ = launch.Barrier()
		if prints && launch.UnderTuttiRun {
			launch.Abort(1)
		}
		_ = launch.FinalizeFailed()
		return bad.error
	}

	advice := openFilesAdvice(cause)
	text := strings.TrimSpace(fmt.Sprintf("mpi: rank %d cannot join the job: %v\n%s", launch.Rank, cause, advice))
	err := &fault.Error{Text: fault.Verbatim(text), Causes: []error{fault.ErrRankLost, cause}}
	if config.Print != nil {
		// The first process to print ends the job, so the delays choose who prints: tutti run
		// if a rank has died, and otherwise rank 0 if all ranks fail alike.
		if launch.UnderTuttiRun && advice == "" { // no death makes a rank run out of files
			time.Sleep(printDelay)
		}
		if launch.Rank > 0 {
			time.Sleep(printDelay)
		}
		config.Print(err)
		launch.Abort(1)
	}
	return err
}
