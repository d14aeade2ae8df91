package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/tutti-mpi/tutti/internal/runtime/launch"
)

// askTimeout is ample for a job of many thousand ranks, some of which do not answer.
const askTimeout = time.Minute

func statusCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "status PID",
		Short: "Print where every rank of a running job stands",
		Long: `Print where every rank of a running job stands, without stopping it.

PID is that of tutti run, of a program with goroutine ranks, or of any rank under
another launcher. Only the job's own user can ask.`,
		Example:           "  tutti status $(pgrep -n prog)",
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("want the id of one process, such as tutti run's")
			}
			pid, err := strconv.Atoi(args[0])
			if err != nil || pid <= 0 {
				return fmt.Errorf("%q is not the id of a process", args[0])
			}
			ctx, cancel := context.WithTimeout(command.Context(), askTimeout)
			defer cancel()
			answers, err := launch.Status(ctx, pid)
			for _, answer := range answers {
				fmt.Fprintln(command.OutOrStdout(), answer)
			}
			if err != nil {
				return &launch.Failure{Status: 1, Text: err.Error()}
			}
			return nil
		},
	}
}
