package shm

// This file decides whether a process dares to call process_vm_readv. A seccomp filter may kill
// the caller instead of refusing the call, and a process cannot learn that and live.

import (
	"os"
	"runtime"
	"strconv"
	"strings"
)

// TriedFiltersVariable is how a launcher tells its ranks under how many filters the call has worked.
// Filters are inherited and never removed, so a rank of its own that has as many has the same ones.
const TriedFiltersVariable = "TUTTI_TRIED_FILTERS"

// ReadsAreSafe reports whether an Owner's Read is known not to kill this process.
func ReadsAreSafe() bool {
	filters, known := SeccompFilters()
	return known && (filters == 0 || strconv.Itoa(filters) == os.Getenv(TriedFiltersVariable))
}

// SeccompFilters counts the filters of this process.
func SeccompFilters() (filters int, known bool) {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		return 0, runtime.GOOS != "linux"
	}
	return filtersIn(string(status))
}

func filtersIn(status string) (filters int, known bool) {
	if !strings.Contains(status, "\nSeccomp:\t2") {
		return 0, true
	}
	_, rest, _ := strings.Cut(status, "\nSeccomp_filters:\t") // which Linux lacks before 5.9
	count, _, _ := strings.Cut(rest, "\n")
	filters, err := strconv.Atoi(count)
	return filters, err == nil
}
