package shm

import "testing"

func TestFiltersAreCountedFromTheStatusFile(t *testing.T) {
	for status, want := range map[string]int{
		"": 0,
		"NoNewPrivs:\t0\nSeccomp:\t0\nSeccomp_filters:\t0\nCpus_allowed:\t3\n":  0,
		"NoNewPrivs:\t1\nSeccomp:\t2\nSeccomp_filters:\t12\nCpus_allowed:\t3\n": 12,
		"NoNewPrivs:\t1\nSeccomp:\t2\nCpus_allowed:\t3\n":                       1,
	} {
		if got := filtersIn(status); got != want {
			t.Errorf("%q has %d filters, want %d", status, got, want)
		}
	}
}
