//go:build !race

package shm

// storeRelease stores v after all earlier stores. On amd64 a plain store does
// that, where an atomic one would stall until the receiver's line has arrived.
//
//go:noescape
func storeRelease(p *uint32, v uint32)

// prefetch starts to load the cache lines of b, which is not empty.
//
//go:noescape
func prefetch(b []byte)

//go:noescape
func prefetchToWrite(b []byte)
