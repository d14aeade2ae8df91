//go:build !unix

package launch

import "runtime"

// Run explains that this system has no process ranks.
func Run(Job) error {
	return failure(statusFailed, "only goroutine ranks work on %s: set TUTTI_RANKS to their number, and start the program itself", runtime.GOOS)
}

// RunWatchdog is never called on this system, where no job starts.
func RunWatchdog() {}
