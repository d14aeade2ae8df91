package job

import (
	"context"
	"fmt"
	"sync"

	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/bootstrap"
)

// launcher records whether this process has joined its launcher's job, which it can do
// only once.
var launcher struct {
	sync.Mutex
	used bool
}

func findLaunch() (*bootstrap.Launch, error) {
	launcher.Lock()
	defer launcher.Unlock()
	if launcher.used {
		return nil, fault.New(fault.ErrUsage, ": a second Join in one process\nA launcher starts one job. To run more, use Run.")
	}
	launch, err := bootstrap.Find()
	launcher.used = launch != nil
	return launch, err
}

// Join runs body as this process's rank of a launcher's job, or else on goroutines.
func Join(ctx context.Context, body Body, config Config) error {
	launch, err := findLaunch()
	if err != nil {
		return config.printError(err)
	}
	if launch == nil {
		ranks, err := variable("TUTTI_RANKS", 1, parseRanks, fmt.Sprintf("a number from 1 to %d", maxGoroutineRanks))
		if err != nil {
			return config.printError(err)
		}
		return Run(ctx, ranks, body, config)
	}
	r, err := joinLaunch(ctx, launch, config)
	if err != nil {
		return err
	}
	r.local.start(r.world, r.engine, body, r.returned)
	return r.wait()
}

// Open makes this process a rank whose body is not a Go function, as in a C
// program. Without a launcher, it is the job's only rank.
func Open(ctx context.Context, config Config) (r *Rank, err error) {
	switch launch, findErr := findLaunch(); {
	case findErr != nil:
		return nil, config.printError(findErr)
	case launch == nil:
		r, err = openSingleton(ctx, config)
	default:
		r, err = joinLaunch(ctx, launch, config)
	}
	if err == nil {
		r.keepSettings()
	}
	return r, err
}
