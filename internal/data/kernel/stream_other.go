//go:build !amd64

package kernel

// CanStream says whether Stream differs from Copy.
const CanStream = false

// Stream is Copy, with non-temporal stores where the processor has them.
func Stream(dst, src []byte) { Copy(dst, src) }
