package layout

import (
	"github.com/tutti-mpi/tutti/internal/data/cache"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// Stream is Copy that leaves dst in no cache, if dst is contiguous.
func Stream(dst, src Buffer) {
	switch {
	case dst.shape != nil:
		Copy(dst, src)
	case src.shape == nil:
		kernel.Stream(dst.flat(), src.flat())
	case src.shape.vector.blocks == nil && src.shape.vector.size >= tileBytes: // rows that are too long to gain from packing
		rest := dst.flat()
		for run := range src.Runs() {
			kernel.Stream(rest[:len(run)], run)
			rest = rest[len(run):]
		}
	default:
		tile := scratch.Get(tileBytes)
		for lo := 0; lo < dst.size; lo += tileBytes {
			hi := min(lo+tileBytes, dst.size)
			kernel.Stream(dst.flat()[lo:hi], src.Part(lo, hi).packedIn(tile.Bytes[:hi-lo]))
		}
		tile.Release()
	}
}

// OutgrowsCache reports whether a copy of so many bytes is better streamed: its source and
// its destination together fill the last cache, so the start of dst is gone from there by the
// end. On an AMD EPYC with 32 MiB, streaming gains a tenth at 16 MiB, and loses a fifth at 4 MiB.
func OutgrowsCache(size int) bool {
	const least = 1 << 20 // spares shorter copies the lookup
	return size >= least && kernel.CanStream && 2*size >= cache.OfMachine().Last
}
