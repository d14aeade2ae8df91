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

// predefinedCallbacks are known by their addresses too, so that a copy of an attribute stays as it was set, in either language.
var predefinedCallbacks = []sentinel{
	{"mpi_comm_dup_fn_", 0, MPI_COMM_DUP_FN}, {"mpi_type_dup_fn_", 0, MPI_TYPE_DUP_FN}, {"mpi_win_dup_fn_", 0, MPI_WIN_DUP_FN}, {"mpi_dup_fn_", 0, MPI_DUP_FN},
	{"mpi_conversion_fn_null_", 0, MPI_CONVERSION_FN_NULL}, {"mpi_conversion_fn_null_c_", 0, MPI_CONVERSION_FN_NULL},
}

// A sentinelTable never changes.
type sentinelTable struct {
	loads             int // the Host's, from before the search
	addresses, values []Address
}

var (
	latestSentinels atomic.Pointer[sentinelTable]
	// settled has recent addresses that were passed before the latest table was found to be current. So that has
	// them if they are sentinels, and their calls are spared a look at the loader.
	settled [509]atomic.Uintptr
)

// inC is the value that a pointer from Fortran stands for.
func (a Address) inC() Address {
	if a == 0 {
		return 0
	}
	if slot := &settled[uint(a)%uint(len(settled))]; slot.Load() != uintptr(a) {
		for loads := host.Loads(); ; {
			old := latestSentinels.Load()
			if old != nil && old.loads >= loads || latestSentinels.CompareAndSwap(old, findSentinels(loads)) {
				break
			}
		}
		slot.Store(uintptr(a))
	}
	t := latestSentinels.Load()
	if i := slices.Index(t.addresses, a); i >= 0 {
		return t.values[i]
	}
	return a
}

func findSentinels(loads int) *sentinelTable {
	all := slices.Concat(sentinels, predefinedCallbacks)
	t, symbols := &sentinelTable{loads: loads}, make([]string, len(all))
	for i, s := range all {
		symbols[i] = s.symbol
	}
	for i, definitions := range host.Definitions(symbols) {
		for _, start := range definitions {
			t.addresses, t.values = append(t.addresses, start.plus(4*all[i].offset)), append(t.values, all[i].value)
		}
	}
	return t
}
