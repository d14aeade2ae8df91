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
type refusal struct {
	error
	objector int // the first
}

func refuse(objector int, own error) refusal {
	if own == nil {
		own = fault.New(fault.ErrArgument, ": rank %d has a bad TUTTI_ variable, which its own error names", objector)
	}
	return refusal{own, objector}
}

// turn is more than a launcher needs to end a job.
const turn = time.Second

// stayOut explains why this rank is not part of its job.
func stayOut(launch *bootstrap.Launch, config Config, why error) error {
	if r, refused := errors.AsType[refusal](why); refused {
		tells := config.Print != nil && r.objector == launch.Rank
		if tells {
			config.Print(r.error)
		}
		// No rank exits before that, and the job is over whatever the launcher answers.
		_ = launch.Barrier()
		if tells && launch.Ours {
			launch.Abort(1)
		}
		_ = launch.FinalizeFailed()
		return r.error
	}

	err := &fault.Error{Text: fmt.Sprintf("mpi: rank %d cannot join the job: %v", launch.Rank, why), Causes: []error{fault.ErrRankLost, why}}
	if config.Print != nil {
		// Whoever speaks first ends the job: tutti run if a rank has died, and
		// else rank 0 if all ranks fail alike.
		if launch.Ours {
			time.Sleep(turn)
		}
		if launch.Rank > 0 {
			time.Sleep(turn)
		}
		config.Print(err)
		launch.Abort(1)
	}
	return err
}
