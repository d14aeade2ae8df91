package job

import (
	"errors"
	"fmt"
	"time"

	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/bootstrap"
)

// A refusal ends a meeting in which a rank objects to its settings. All ranks get
// one, so none is left waiting for the others.
type settingsError struct {
	error
	badRank int // the first
}

func newSettingsError(badRank int, own error) settingsError {
	if own == nil {
		own = fault.New(fault.ErrArgument, ": rank %d has a bad TUTTI_ variable, which its own error names", badRank)
	}
	return settingsError{own, badRank}
}

// turn is more than a launcher needs to end a job.
const printDelay = time.Second

// failJoin explains why this rank is not part of its job.
func failJoin(launch *bootstrap.Launch, config Config, cause error) error {
	if bad, ok := errors.AsType[settingsError](cause); ok {
		prints := config.Print != nil && bad.badRank == launch.Rank
		if prints {
			config.Print(bad.error)
		}
		// No rank exits before that, and the job is over whatever the launcher answers.
		_ = launch.Barrier()
		if prints && launch.UnderTuttiRun {
			launch.Abort(1)
		}
		_ = launch.FinalizeFailed()
		return bad.error
	}

	err := &fault.Error{Text: fmt.Sprintf("mpi: rank %d cannot join the job: %v", launch.Rank, cause), Causes: []error{fault.ErrRankLost, cause}}
	if config.Print != nil {
		// Whoever speaks first ends the job: tutti run if a rank has died, and
		// else rank 0 if all ranks fail alike.
		if launch.UnderTuttiRun {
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
