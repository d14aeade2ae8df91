package diagnose

import "github.com/tutti-mpi/tutti/internal/diag/call"

// A departure is how a rank has left a communicator.
type departure uint8

const (
	present departure = iota // it has not
	returned
	leftStart
	freedComm
	freedHalo
	freedWindow
	freedRequest // of a persistent collective
)

// departure says how a rank has left a communicator. m is nil if the rank no
// longer knows the communicator.
func (s Snapshot) departure(rank int, m *Membership) departure {
	switch freed := m != nil && m.Freed; {
	case freed && m.Comm.MakerKind == call.Start:
		return leftStart
	case s[rank].Returned:
		return returned
	case freed && m.Comm.Hidden:
		return freedRequest
	case freed && m.Comm.isHalo():
		return freedHalo
	case freed && m.Comm.isWindow():
		return freedWindow
	case freed:
		return freedComm
	}
	return present
}

// in is the rest of a sentence that begins with the rank.
func (d departure) in(v *vocabulary) string {
	return [...]string{
		returned: v.returned, leftStart: v.leftStart, freedComm: "freed the communicator", freedHalo: "freed the Halo",
		freedWindow: "freed the window", freedRequest: "freed the request",
	}[d]
}
