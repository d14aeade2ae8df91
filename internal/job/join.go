package job

import (
	"context"
	"strconv"
)

// Join runs body as this process's part of a job.
func Join(ctx context.Context, body Body, config Config) error {
	ranks, err := variable("TUTTI_RANKS", 1, strconv.Atoi, "a number of ranks")
	if err != nil {
		return err
	}
	return Run(ctx, ranks, body, config)
}
