//go:build !amd64 && !arm64

package call

import "runtime"

// Capture stores its innermost callers.
func Capture(s *Site) {
	var pcs Site // a copy, so that s does not escape
	runtime.Callers(2, pcs[:])
	*s = pcs
}
