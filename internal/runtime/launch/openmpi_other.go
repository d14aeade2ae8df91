//go:build unix && !linux

package launch

import "context"

func linksOpenMPI(string) bool { return false }

func awaitOpenMPI(context.Context, func() bool) (string, bool) { return "", false }
