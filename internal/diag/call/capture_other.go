//go:build !amd64 && !arm64

package call

import "runtime"

// Capture stores the callers of the function that calls it.
func Capture(s *Site) {
	var pcs Site // a copy, so that s does not escape
	runtime.Callers(3, pcs[:])
	*s = pcs
}
