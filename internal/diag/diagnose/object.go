package diagnose

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/data/object"
)

// structure is that of the objects in a call, or empty if it moves elements.
func (s Snapshot) structure(w rankCall) string {
	return w.call.Signature.Structure(s[w.rank].TypeNames)
}

// objectDifference says where the types of two calls' objects differ.
func (s Snapshot) objectDifference(a, b rankCall) string {
	inA, inB := object.Difference(s.structure(a), s.structure(b))
	if inA == "" {
		return ""
	}
	return fmt.Sprintf("In an object v, rank %d has %s where rank %d has %s.", a.rank, inA, b.rank, inB)
}
