package shm

// This file decides whether a process dares to call process_vm_readv. A seccomp filter may kill
// the caller instead of refusing the call, and a process cannot learn that and live.

import (
	"os"
	"strconv"
	"strings"
)

// TriedFiltersVariable is how a launcher tells its ranks under how many filters the call has worked.
// Filters are inherited and never removed, so a rank that has as many has the same ones.
const TriedFiltersVariable = "TUTTI_TRIED_FILTERS"

// ReadsAreSafe reports whether an Owner's Read is known not to kill this process.
func ReadsAreSafe() bool {
	filters := SeccompFilters()
	return filters == 0 || strconv.Itoa(filters) == os.Getenv(TriedFiltersVariable)
}

// SeccompFilters counts the filters of this process.
func SeccompFilters() int {
	status, _ := os.ReadFile("/proc/self/status") // other systems have no such filters
	return filtersIn(string(status))
}

func filtersIn(status string) int {
	if !strings.Contains(status, "\nSeccomp:\t2") {
		return 0
	}
	_, rest, _ := strings.Cut(status, "\nSeccomp_filters:\t")
	count, _, _ := strings.Cut(rest, "\n")
	filters, _ := strconv.Atoi(count)
	return max(filters, 1) // Linux before 5.9 does not count them
}
