package launch

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestDescendantsHaveTheCallersNumbers(t *testing.T) {
	proc := fstest.MapFS{}
	for dir, status := range map[string]string{
		"self": "Pid:\t50\nPPid:\t1\nNSpid:\t50\t2\n",
		"2":    "Name:\tkthreadd\nPid:\t2\nPPid:\t0\nNSpid:\t2\n",
		"3":    "Name:\tkworker\nPid:\t3\nPPid:\t2\nNSpid:\t3\n",
		"40":   "Name:\tnested\nPid:\t40\nPPid:\t52\nNSpid:\t40\t5\t1\n",
		"51":   "Name:\twatchdog\nPid:\t51\nPPid:\t50\nNSpid:\t51\t3\n",
		"52":   "Name:\ta: b\nPid:\t52\nPPid:\t50\nNSpid:\t52\t4\n",
		"53":   "Name:\treaped\nPid:\t53\nPPid:\t52\nNSpid:\t0\t0\n",
		"60":   "Name:\tunrelated\nPid:\t60\nPPid:\t1\nNSpid:\t60\t4\n",
	} {
		proc[dir+"/status"] = &fstest.MapFile{Data: []byte(status)}
	}
	got, err := descendants(proc, 2, 3)
	if want := []process{{4, "a: b"}, {5, "nested"}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}

	proc["self/status"].Data = []byte("Pid:\t50\nPPid:\t1\n")
	if got, err := descendants(proc, 2, 3); err == nil {
		t.Errorf("got %v from a /proc whose numbers cannot be translated", got)
	}
}
