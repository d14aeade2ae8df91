//go:build !amd64

package kernel

// Copy is copy, for slices of one length that are the same or do not overlap.
func Copy(dst, src []byte) { copy(dst, src) }
