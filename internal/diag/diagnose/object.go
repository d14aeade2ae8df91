package diagnose

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/data/object"
)

// Only Go has objects, so the hints here have only Go's words.

// structure describes the type of the objects in a call. It is empty if the call moves elements.
func (s Snapshot) structure(c rankCall) string { return c.Signature.Structure(s[c.rank].TypeNames) }

func (s Snapshot) movesObjects(c rankCall) bool { return s.structure(c) != "" }

// objectTypes is the first place at which the objects of two calls differ in type.
type objectTypes struct {
	a, b     rankCall
	inA, inB string // empty if the place is not known
}

func (s Snapshot) objectTypes(a, b rankCall) objectTypes {
	inA, inB := object.Difference(s.structure(a), s.structure(b))
	return objectTypes{a, b, inA, inB}
}

func (h objectTypes) in(*vocabulary) string {
	var place string
	if h.inA != "" {
		place = fmt.Sprintf("In an object v, rank %d has %s where rank %d has %s.", h.a.rank, h.inA, h.b.rank, h.inB)
	}
	if h.a.Kind.Collective() {
		return lines(place, "Every rank must use the same type of object.")
	}
	return lines(place, "Receive an object as the type that was sent, or tell the messages apart by their tags.")
}

const objectMeetsElements literal = "Only RecvObject can take what SendObject and IsendObject send, and it can take nothing else."
