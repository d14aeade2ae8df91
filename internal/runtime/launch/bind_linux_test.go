package launch

import (
	"slices"
	"strconv"
	"testing"

	"golang.org/x/sys/unix"
)

func TestCoresHoldTheirAllowedThreads(t *testing.T) {
	set := func(cpus ...int) (s unix.CPUSet) {
		for _, cpu := range cpus {
			s.Set(cpu)
		}
		return s
	}
	got := cores(set(1, 2, 65, 67), func(cpu int) string { return strconv.Itoa(cpu % 64) })
	if want := []unix.CPUSet{set(1, 65), set(2), set(67)}; !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}
