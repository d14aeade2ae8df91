//go:build !amd64 || race

package shm

import "sync/atomic"

// storeRelease stores v after all earlier stores, where the race detector sees it.
func storeRelease(p *uint32, v uint32) { atomic.StoreUint32(p, v) }

func prefetch([]byte)        {}
func prefetchToWrite([]byte) {}
