package engine

import (
	"testing"
	"time"
)

func TestOnlyARankThatHardlyRunsStopsYielding(t *testing.T) {
	const slice = 3 * time.Millisecond
	for _, test := range []struct {
		name      string
		ran       time.Duration // between two slow yields
		tolerated int
		want      int // the first slow yield after which waits park, or 0
	}{
		{"with a core of its own", slice, 0, 1},
		{"among ranks that compute in turn", slice / 8, 8, 0},
		{"beside a thread that never waits", 5 * time.Microsecond, 8, 9},
	} {
		s, now, got := starvation{lastEnded: time.Second}, time.Second, 0
		for i := 1; i <= 50 && got == 0; i++ {
			if now += test.ran; s.noteSlow(now, slice, test.tolerated) {
				got = i
			}
			now += slice
		}
		if got != test.want || (s.skipYields > 0) != (got > 0) {
			t.Errorf("%s, %d waits park after slow yield %d; want that after %d", test.name, s.skipYields, got, test.want)
		}
	}
}
