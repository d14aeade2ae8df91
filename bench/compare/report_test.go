package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRatiosUseTheBestRoundOfTheFastestLibrary(t *testing.T) {
	var got strings.Builder
	r := sample(t)
	r.printReport(&got, "a machine")
	r.printTimes(&got)
	const want = `### pair

2 ranks on a machine.
Against each row's fastest of Open MPI 5.0.11 and MPICH 5.0.2.
Rows: 3. Rounds: 2.

| Mode | Geometric mean | Worst row |
|---|--:|--:|
| goroutines | 2.00 | **0.50** (forces, 1 KiB) |
| c | **0.50** | **0.25** (barrier) |

A cell gives goroutines / c.

| Call | 8 B | 1 KiB |
|---|--:|--:|
| barrier | 8.00 / **0.25** |  |
| forces | 2.00 / 1.00 | **0.50** / **0.50** |

| µs a call | openmpi | mpich | goroutines | c |
|---|--:|--:|--:|--:|
| barrier | 0.850 | 0.800 | 0.100 | 3.200 |
| forces, 8 B | 0.500 | 0.650 | 0.250 | 0.501 |
| forces, 1 KiB | 1.000 | 3.000 | 2.000 | 2.000 |
`
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}

func TestPlotNamesEverySetup(t *testing.T) {
	for _, s := range scenarios() {
		s.sizes = []int{8}
		r := newResults(s)
		for _, who := range s.contestants() {
			if err := r.add(who, "bcast 8 100\n"); err != nil {
				t.Fatal(err)
			}
		}
		file := filepath.Join(t.TempDir(), "plot.svg")
		if err := r.plot(file); err != nil {
			t.Fatal(err)
		}
		svg, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, tutti := range s.setups() {
			if !strings.Contains(string(svg), ">"+tutti.String()+"<") {
				t.Errorf("the plot of %s lacks %q", s.name, tutti)
			}
		}
	}
}

func TestCPUModel(t *testing.T) {
	for cpuinfo, want := range map[string]string{
		"cpu family\t: 25\nmodel\t\t: 1\nmodel name\t: AMD EPYC\n\n": "AMD EPYC (family 25, model 1)",
		"CPU implementer\t: 0x41\nCPU part\t: 0xd0c\n\n":             "Arm (implementer 0x41, part 0xd0c)",
	} {
		if got := cpuModel(cpuinfo); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
