//go:build unix

package job

import (
	"errors"
	"fmt"
	"syscall"
)

// openFilesAdvice is a line to add to the report of err, if that comes from the limit on open files.
func openFilesAdvice(err error) string {
	var limit syscall.Rlimit
	if !errors.Is(err, syscall.EMFILE) || syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil {
		return ""
	}
	return fmt.Sprintf("Its limit on open files, ulimit -n, is %d. Raise that, or start fewer ranks.", limit.Cur)
}
