//go:build !linux

package launch

import (
	"context"
	"errors"
)

func askOwnJobs(context.Context) ([]string, error) { return nil, nil }

// Status explains that jobs cannot be asked on this system.
func Status(context.Context, int) ([]string, error) {
	return nil, errors.New("a job can be asked only on Linux")
}
