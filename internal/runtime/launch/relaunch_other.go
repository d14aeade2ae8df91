//go:build !linux

package launch

// Relaunch has nothing to do where the launcher adopts no processes.
func Relaunch() (bool, error) { return false, nil }
