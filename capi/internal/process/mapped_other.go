//go:build !linux

package process

// kernelCanTouch is never called, as the C library is only for Linux.
func kernelCanTouch(uintptr, bool) bool { return true }
