//go:build linux

package endtoend

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/trace/blame"
	"github.com/tutti-mpi/tutti/test/planted"
)

var plantedJobs = flag.Uint64("planted", 0, "judge so `many` generated jobs on the real clock, which a busy machine can upset")

// skewedJob has its first ranks on one host, and the rest on another whose clock is an hour ahead.
// Only the first are told of the trace.
func skewedJob(t *testing.T, first, rest int, path, words string) *job {
	args := strings.Fields(words)
	j := hydra("", fmt.Sprintf("10.9.0.1:%d,10.9.0.2:%d", first, rest)).launch(t, first, "testprog", args...)
	start, program := j.Args[:len(j.Args)-len(args)-1], j.Args[len(j.Args)-len(args)-1]
	j.Args = slices.Concat(start, []string{"-env", "TUTTI_TRACE", path, program}, args, []string{":", "-n", strconv.Itoa(rest), program, "-skew", "1h"}, args)
	return j
}

func TestBlameCrossesHosts(t *testing.T) {
	t.Parallel()
	path := tracePath(t)
	j := skewedJob(t, 2, 2, path, "steps barrier"+strings.Repeat(" 3:sleep=250ms send=3,0,8,1 send=0,2,8,1 barrier", 4))
	j.prints("")
	if v := blame.Of(j.trace(path)); v.Rank != 3 {
		t.Errorf("the verdict is %+v", v)
	}
}

func TestBlameOfGeneratedJobs(t *testing.T) {
	if *plantedJobs == 0 {
		t.Skip("needs -planted")
	}
	for name, prepare := range map[string]func(t *testing.T, ranks int, path, words string) *job{
		"one host": func(t *testing.T, ranks int, path, words string) *job {
			return tuttiRun.with("TUTTI_TRACE="+path).job(t, ranks, words)
		},
		"two hosts": func(t *testing.T, ranks int, path, words string) *job {
			return skewedJob(t, ranks/2, ranks-ranks/2, path, words)
		},
	} {
		t.Run(name, func(t *testing.T) {
			path, right := tracePath(t), map[string]uint64{}
			for seed := range *plantedJobs {
				slow := planted.Generate(seed)
				for kind, generated := range map[string]planted.Job{"slow": slow, "balanced": slow.Balanced()} {
					j := prepare(t, generated.Ranks, path, fmt.Sprint("planted ", seed, " ", kind))
					j.prints("")
					if v := blame.Of(j.trace(path)); v.Rank == generated.Slow {
						right[kind]++
					} else {
						t.Logf("%v: the verdict is %+v", generated, v)
					}
				}
			}
			if t.Logf("right, of %d: %v", *plantedJobs, right); 100*min(right["slow"], right["balanced"]) < 99**plantedJobs {
				t.Error("that is less than 99%")
			}
		})
	}
}
