//go:build linux

package ctest

import (
	"strconv"
	"strings"
	"testing"
)

// The limit is what a process of Open MPI takes for MPI_Type_indexed of as many blocks.
func TestAMillionBlocksTakeLittleMemory(t *testing.T) {
	if underRace() {
		t.Skip("the race detector adds to the memory that it measures")
	}
	t.Parallel()
	const limit = 114e6
	program := compile(t, "testdata/blocks.c", bin("mpicc"), "-O2")
	for _, constructor := range []string{"indexed", "indexed_of_vectors", "hindexed", "indexed_block", "hindexed_block", "struct"} {
		peak, err := strconv.Atoi(strings.TrimSpace(output(t, program, constructor)))
		if err != nil {
			t.Fatal(err)
		}
		if t.Logf("%s: %d MB", constructor, peak/1e6); peak > limit {
			t.Errorf("%s: the process took %d bytes, over %d", constructor, peak, int(limit))
		}
	}
}
