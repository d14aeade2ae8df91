//go:build linux

package endtoend

import "testing"

func TestStallsOfProcesses(t *testing.T) {
	// Rank 2 waits for a message that rank 1 never sends.
	const deadlock, waiting = " 2:send=1,2,8,1 barrier", "Recv of 8 uint8 from rank 1, tag 0"
	each(t, append(onOneMachine(), inBlocks()), func(t *testing.T, l launcher) {
		l.job(t, 3, "steps profile"+deadlock).fails("deadlock: every rank waits for another", waiting)

		limited := l.with("TUTTI_STALL_LIMIT=50ms")
		limited.job(t, 3, "steps 1:helper=1h"+deadlock).fails("50ms, which is the stall limit", waiting)
		limited.job(t, 3, "steps 0:send=0,1,8,1 1:poll=8 barrier").fails("stall limit", "Iprobe from any rank, tag 8", "but rank 0 sent tag 0")
		limited.job(t, 3, "steps 1:sleep=300ms barrier 2:label").prints("2 true\n")
	})
}
