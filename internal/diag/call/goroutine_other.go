//go:build !amd64 && !arm64

package call

import (
	"fmt"
	"runtime"
)

// CurrentGoroutine is the number in the heading of the running goroutine's traceback.
func CurrentGoroutine() (g Goroutine) {
	var heading [32]byte
	_, _ = fmt.Sscanf(string(heading[:runtime.Stack(heading[:], false)]), "goroutine %d", &g)
	return g
}
