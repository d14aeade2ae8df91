package shm

import "testing"

func TestFiltersAreCountedFromTheStatusFile(t *testing.T) {
	const unknown = -1
	for status, want := range map[string]int{
		"": 0,
		"NoNewPrivs:\t0\nSeccomp:\t0\nSeccomp_filters:\t0\nCpus_allowed:\t3\n":  0,
		"NoNewPrivs:\t1\nSeccomp:\t2\nSeccomp_filters:\t12\nCpus_allowed:\t3\n": 12,
		"NoNewPrivs:\t1\nSeccomp:\t2\nCpus_allowed:\t3\n":                       unknown,
	} {
		if got, known := filtersIn(status); known != (want != unknown) || known && got != want {
			t.Errorf("%q gives %d, %t; want %d", status, got, known, want)
		}
	}
}
