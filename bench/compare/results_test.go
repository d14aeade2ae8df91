package main

import (
	"strings"
	"testing"
)

var (
	onGoroutines = setup{goroutines, sharedMemory}
	inC          = setup{fromC, sharedMemory}
)

// sample has two libraries and two modes. No contestant's best times are all from one run.
func sample(t *testing.T) *results {
	t.Helper()
	r := newResults(scenario{
		name: "pair", ranks: 2, rounds: 2, rows: []string{"barrier", "forces"}, sizes: []int{8, 1024},
		libraries: []library{openMPI, mpich}, modes: []mode{goroutines, fromC},
	})
	for _, run := range []struct {
		who  contestant
		text string
	}{
		{openMPI, "barrier 0 900\nforces 8 500\nforces 1024 5000\nforces-packed 8 600\nforces-packed 1024 1000\n"},
		{mpich, "barrier 0 800\nforces 8 700\nforces 1024 3000\nforces-packed 8 700\nforces-packed 1024 3000\n"},
		{onGoroutines, "barrier 0 100\nforces 8 300\nforces 1024 4000\n"},
		{inC, "barrier 0 3200\nforces 8 501\nforces 1024 9000\nforces-packed 8 900\nforces-packed 1024 9000\n"},
		{openMPI, "barrier 0 850\nforces 8 550\nforces 1024 5000\nforces-packed 8 600\nforces-packed 1024 1100\n"},
		{mpich, "barrier 0 990\nforces 8 650\nforces 1024 3000\nforces-packed 8 700\nforces-packed 1024 3000\n"},
		{onGoroutines, "barrier 0 150\nforces 8 250\nforces 1024 2000\n"},
		{inC, "barrier 0 3300\nforces 8 600\nforces 1024 9000\nforces-packed 8 900\nforces-packed 1024 2000\n"},
	} {
		if err := r.add(run.who, run.text); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func TestOutputThatIsNotEveryRowsTimeIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "printed no times",
		"a warning\n":                  "not a call, a size and a time",
		"barrier 0\n":                  "not a call, a size and a time",
		"barrier 0 0\n":                "not a call, a size and a time",
		"barrier 0 100 more\n":         "not a call, a size and a time",
		"barrier 0 100\nforces 8 30\n": "the runs before it",
		"barrier 0 100\nforces 8 30\nforces 2048 90\n": "the runs before it",
	} {
		if err := sample(t).add(onGoroutines, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, want %q", text, err, want)
		}
	}
}
