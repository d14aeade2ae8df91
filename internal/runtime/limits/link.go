//go:build cgo && linux

package limits

// #cgo LDFLAGS: -Wl,--wrap=mmap
import "C"
