//go:build amd64 || arm64

package call

// CurrentGoroutine reads the register in which the runtime keeps the running goroutine's descriptor.
// The only other source is a traceback, which would cost a poll microseconds.
func CurrentGoroutine() Goroutine
