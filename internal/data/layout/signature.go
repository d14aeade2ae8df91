package layout

// A Signature is a type signature in one word, for a message's header. From the top bit
// down, it holds a fingerprint that decides which types match, two flags, the logarithm
// of the unit in which reports count, and an index into the sending process's Names.
type Signature uint64

const (
	indexBits        = 16
	unitBits         = 3
	flagShift        = indexBits + unitBits
	FingerprintShift = flagShift + 2
	largestUnit      = 1 << (1<<unitBits - 1)
)

// The flags of a Signature. Packed marks C's MPI_PACKED. paddedInGo marks a Go type whose
// memory differs from the bytes that MPI_Pack makes of the same members.
const (
	Packed Signature = 1 << (flagShift + iota)
	paddedInGo
)

// Matches reports whether the two types may meet in a call.
func (s Signature) Matches(other Signature) bool {
	return s.Same(other) || (s.Same(Wildcard) || other.Same(Wildcard)) && !s.PackedMeetsPadded(other)
}

// PackedMeetsPadded reports whether one type would read the other's members at the wrong offsets.
func (s Signature) PackedMeetsPadded(other Signature) bool {
	return (s|other)&(Packed|paddedInGo) == Packed|paddedInGo
}

// Same reports whether the fingerprints are equal. Unlike Matches, it gives Wildcard no
// special meaning.
func (s Signature) Same(other Signature) bool { return (s^other)>>FingerprintShift == 0 }

// Name looks s up in the Names of the process that it came from.
func (s Signature) Name(names []string) string {
	if i := int(s & (1<<indexBits - 1)); i < len(names) {
		return names[i]
	}
	return unnamed
}
