package descriptor

import (
	"slices"
	"testing"
	"unsafe"
)

// Each is that of a(1:2, 5:1:-2), where a is REAL(8) and 10 by 10.
var sections = map[string][]int{
	"gfortran": {0, 0, 8, 2<<32 | 3<<40, 8, 1, 1, 2, -20, 1, 3},
	"flang":    {0, 8, 20240719 | 2<<32 | 28<<40, 1, 2, 8, 1, 3, -160},
}

func TestBothCompilersDescribeTheSameSection(t *testing.T) {
	for compiler, words := range sections {
		d, known := Read(unsafe.Pointer(&words[0]))
		if !known || d.Class != Real || d.Size() != 48 || d.IsContiguous() || d.IsAssumedSize() {
			t.Errorf("%s: got %+v, %t", compiler, d, known)
		}
		if got := slices.Collect(d.Rows()); !slices.Equal(got, []Row{{Count: 3, Stride: -160, Size: 16}}) {
			t.Errorf("%s: got the rows %v", compiler, got)
		}
	}
}

func TestAnotherLayoutIsRefused(t *testing.T) {
	withFlags := []int{0, 8, 0, 7, 1, 0, 10, 8, 1}
	if _, known := Read(unsafe.Pointer(&withFlags[0])); known {
		t.Error("a descriptor whose fourth word has flags was read")
	}
}
