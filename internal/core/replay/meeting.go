package replay

import (
	"structs"
	"sync/atomic"
)

// A Meeting is one rank's end of a barrier on words that all ranks have mapped (engine/meeting.go).
type Meeting struct {
	_     structs.HostLayout
	Place *MeetingPlace
	Ranks uint64
	// Turn says which of the two sums the latest barrier has used, and Totals what each is once all ranks have arrived.
	Turn   uint64
	Totals [2]uint64
	// Arrived is set from this rank's arrival until its call is done, which may be in Go if C has begun it.
	Arrived bool
}

// A MeetingPlace is what the ranks of a Meeting share. It starts as zeros.
type MeetingPlace struct {
	_    structs.HostLayout
	Sums [2]atomic.Uint64
	// Sleepers has a bit for each rank that needs a frame to go on.
	Sleepers atomic.Uint64
}
