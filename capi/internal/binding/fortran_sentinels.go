package binding

// Fortran passes every argument by reference, so its MPI_IN_PLACE and the like are variables that the library knows by
// their addresses. A process may have several of each: every library that uses a COMMON block defines it, and those that
// Python opens do not see each other's. So this file looks for them in all libraries, and again when there are new ones.

import (
	"slices"
	"sync/atomic"
)

// A sentinel lies so many INTEGERs after a symbol, and stands for a value of C.
type sentinel struct {
	symbol string
	offset int
	value  Address
}

// A sentinelTable never changes.
type sentinelTable struct {
	loads             int // the Host's, from before the search
	addresses, values []Address
}

var (
	latestSentinels atomic.Pointer[sentinelTable]
	// coveredCallers has recent return addresses whose libraries the latest table covers. It spares their calls a look at the loader.
	coveredCallers [509]atomic.Uintptr
)

func sentinelsFor(caller uintptr) *sentinelTable {
	if covered := &coveredCallers[caller%uintptr(len(coveredCallers))]; covered.Load() != caller {
		for loads := host.Loads(); ; {
			old := latestSentinels.Load()
			if old != nil && old.loads >= loads || latestSentinels.CompareAndSwap(old, findSentinels(loads)) {
				break
			}
		}
		covered.Store(caller)
	}
	return latestSentinels.Load()
}

func findSentinels(loads int) *sentinelTable {
	t, symbols := &sentinelTable{loads: loads}, make([]string, len(sentinels))
	for i, s := range sentinels {
		symbols[i] = s.symbol
	}
	for i, definitions := range host.Definitions(symbols) {
		for _, start := range definitions {
			t.addresses, t.values = append(t.addresses, start.plus(4*sentinels[i].offset)), append(t.values, sentinels[i].value)
		}
	}
	return t
}

func (t *sentinelTable) translate(a Address) Address {
	if i := slices.Index(t.addresses, a); i >= 0 {
		return t.values[i]
	}
	return a
}
