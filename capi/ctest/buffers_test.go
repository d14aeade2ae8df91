//go:build linux

package ctest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var clang = flag.Bool("clang", false, "test the table of buffers in full: also with clang and clang++, and every case in every build and in every storage")

const sanitize = "-fsanitize=address"

// A build is one program, with every case that its language and its storages allow.
type build struct {
	compiler, level string
	in              storage
	oneSizeIn       storage // where each row has only one of its sizes
	flags           []string
}

func (b build) isCxx() bool { return strings.HasSuffix(b.compiler, "++") }

func (b build) source() string {
	if b.isCxx() {
		return "buffers.cc"
	}
	return "buffers.c"
}

// knowsType reports whether the debug information gives the type of c's variables.
// An optimized vector has no place in memory that would lead to its elements.
func (b build) knowsType(c *bufferCase) bool {
	return c.isIn(named) || c.isIn(vector) && b.level == "-O0"
}

// cases crosses the rows with their sizes and storages. It leaves out the
// mistakes that neither a size nor a type can show, but not their twins.
func (b build) cases() (cases []*bufferCase) {
	for i := range bufferRows {
		for s := range storages {
			sizes := bufferRows[i].sizes
			if storages[s].storage&b.oneSizeIn != 0 {
				sizes = sizes[(i+s)%len(sizes):][:1]
			}
			for _, n := range sizes {
				for _, wrong := range []bool{true, false} {
					c := &bufferCase{bufferRow: &bufferRows[i], row: i, N: n, Wrong: wrong, storage: s}
					canBeSeen := c.wrong != "" && (n >= c.overrunsFrom || b.knowsType(c))
					if c.isIn(c.in&b.in) && (canBeSeen || !wrong) {
						cases = append(cases, c)
					}
				}
			}
		}
	}
	return cases
}

func (b build) compile(t *testing.T, cases []*bufferCase) string {
	t.Helper()
	needSome(t, "cases", cases)
	source := filepath.Join(t.TempDir(), b.source())
	if err := os.WriteFile(source, []byte(generate(t, cases)), 0o666); err != nil {
		t.Fatal(err)
	}
	return compile(t, source, slices.Concat(wrapperOf(b.compiler), b.flags, []string{b.level, "-Itestdata/buffers"})...)
}

func builds() (all []build) {
	if !*clang {
		// Compiling is what takes the time, most of all optimizing and C++, so those get samples.
		// Under the race detector the cases are slow to run as well, so every build gets a sample.
		var sampled storage
		if underRace() {
			sampled = ^storage(0)
		}
		return []build{
			{compiler: "cc", level: "-O0", in: ^onlyInCxx, oneSizeIn: sampled},
			{compiler: "cc", level: "-O2", in: ^onlyInCxx, oneSizeIn: ^storage(0), flags: []string{"-no-pie"}}, // whose heap lies near null
			{compiler: "c++", level: "-O0", in: onlyInCxx, oneSizeIn: onlyInCxx},
		}
	}
	for _, level := range []string{"-O0", "-O2"} {
		for _, compiler := range []string{"cc", "clang"} {
			all = append(all, build{compiler: compiler, level: level, in: ^onlyInCxx})
		}
		for _, compiler := range []string{"c++", "clang++"} {
			all = append(all, build{compiler: compiler, level: level, in: ^storage(0)})
		}
	}
	return all
}

// TestBuffers wants each mistake of bufferRows explained, and from each right program the right numbers and no word.
func TestBuffers(t *testing.T) {
	t.Parallel()
	all := builds()
	cases := make([][]*bufferCase, len(all))
	for i, b := range all {
		cases[i] = b.cases()
	}
	alone := oneOfEachMistake(t, slices.Concat(cases...))
	for i, b := range all {
		t.Run(b.compiler+b.level, func(t *testing.T) {
			t.Parallel()
			program := b.compile(t, cases[i])
			b.runEach(t, program, cases[i])
			for _, c := range cases[i] {
				if alone[c] {
					b.runAlone(t, program, c)
				}
			}
		})
	}
}

// oneOfEachMistake picks a wrong case of each row, so as to spread them over the builds, storages and sizes.
func oneOfEachMistake(t *testing.T, cases []*bufferCase) map[*bufferCase]bool {
	t.Helper()
	random, picked := rand.New(rand.NewPCG(1, 1)), map[*bufferCase]bool{}
	for _, row := range bufferRows {
		if row.wrong != "" {
			wrong := slices.DeleteFunc(slices.Clone(cases), func(c *bufferCase) bool { return c.name != row.name || !c.Wrong })
			needSome(t, "wrong cases of "+row.name, wrong)
			picked[wrong[random.IntN(len(wrong))]] = true
		}
	}
	return picked
}

// TestBuffersUnderAddressSanitizer has the sanitizer's allocator in place of the C library's.
func TestBuffersUnderAddressSanitizer(t *testing.T) {
	if underRace() {
		t.Skip("the sanitizer and the race detector need the same addresses for their shadow memory")
	}
	t.Parallel()
	probe := exec.Command("cc", sanitize, "-xc", "-", "-o", filepath.Join(t.TempDir(), "probe"))
	probe.Stdin = strings.NewReader("int main(void) { return 0; }")
	if out, err := probe.CombinedOutput(); err != nil {
		t.Skipf("cc cannot link with AddressSanitizer: %s", out)
	}
	b := build{compiler: "cc", level: "-O0", in: fromCalloc, flags: []string{sanitize}}
	cases := b.cases()
	program := b.compile(t, cases)
	b.runEach(t, program, cases)
	b.runAlone(t, program, cases[slices.IndexFunc(cases, func(c *bufferCase) bool { return c.Wrong && c.N == 10 })])
}

// TestBuffersFromAnotherAllocator wants no word about the right programs, whose blocks have no known size.
func TestBuffersFromAnotherAllocator(t *testing.T) {
	t.Parallel()
	b := build{compiler: "cc", level: "-O0", in: fromMalloc | fromCalloc, flags: []string{"testdata/buffers/allocator.c"}}
	cases := slices.DeleteFunc(b.cases(), func(c *bufferCase) bool { return c.Wrong || c.ranks > 2 })
	b.runEach(t, b.compile(t, cases), cases)
}

// runAlone runs a wrong case as a job of its own, with no error handler.
func (b build) runAlone(t *testing.T, program string, c *bufferCase) {
	t.Helper()
	_, report, err := runCases(program, "once", c)
	if err == nil || strings.Count("\n"+report, "\nmpi: ") != 1 || strings.Contains(report, ".go:") {
		t.Errorf("%v: want one report with nothing of Go in it, and a failure. The job ended with %v, and printed:\n%s", c, err, report)
		return
	}
	b.explains(t, c, report, fmt.Sprintf("%s:%d", b.source(), c.line))
}

// runEach runs the cases in as few jobs as it can, since to start one takes longer than hundreds of cases do.
func (b build) runEach(t *testing.T, program string, cases []*bufferCase) {
	t.Helper()
	byRanks := map[int][]*bufferCase{}
	for _, c := range cases {
		byRanks[c.ranks] = append(byRanks[c.ranks], c)
	}
	for _, left := range byRanks {
		for len(left) > 0 {
			left = b.runUntilFailure(t, program, left)
		}
	}
}

// runUntilFailure runs one job. If a case ends it, it returns the cases after that one.
func (b build) runUntilFailure(t *testing.T, program string, cases []*bufferCase) []*bufferCase {
	t.Helper()
	stdout, stderr, err := runCases(program, "each", cases...)
	explanations := map[string][]string{}
	for line := range strings.Lines(stdout) {
		id, text, _ := strings.Cut(line, " ")
		explanations[id] = append(explanations[id], strings.TrimSpace(text))
	}
	for i, c := range cases {
		byRank := explanations[strconv.Itoa(c.id)]
		if len(byRank) != c.ranks {
			t.Errorf("%v: the job ended with %v\n%s%s", c, err, stderr, c.source)
			return cases[i+1:]
		}
		for rank, text := range byRank {
			if c.Wrong && (rank == 0 || !c.onRoot) && !b.explains(t, c, text) {
				break
			}
		}
	}
	if err != nil || stderr != "" {
		t.Errorf("the job ended with %v, and printed:\n%s", err, stderr)
	}
	return nil
}

func runCases(program, mode string, cases ...*bufferCase) (stdout, stderr string, err error) {
	args := launch("-n", strconv.Itoa(cases[0].ranks), program, mode)
	for _, c := range cases {
		args = append(args, strconv.Itoa(c.id))
	}
	var errors strings.Builder
	job := exec.Command(args[0], args[1:]...)
	job.Stderr = &errors
	out, err := job.Output()
	return string(out), errors.String(), err
}

// explains checks a report against the texts of c's row.
func (b build) explains(t *testing.T, c *bufferCase, report string, also ...string) bool {
	t.Helper()
	wants := slices.Concat(c.want, also)
	switch {
	case b.knowsType(c):
		wants = append(wants, c.typed...)
	case slices.Contains(b.flags, sanitize):
		wants = append(wants, "AddressSanitizer")
	case !c.isIn(vector):
		wants = append(wants, c.heap...)
	}
	var faults []string
	for _, want := range wants {
		if want = c.expand(want, c.constant, c.nameOf); !hasWords(report, want) {
			faults = append(faults, fmt.Sprintf("want %q", want))
		}
	}
	for _, reject := range c.reject {
		if hasWords(report, reject) {
			faults = append(faults, fmt.Sprintf("do not want %q", reject))
		}
	}
	if faults != nil {
		t.Errorf("%v: %s in\n%s\n%s", c, strings.Join(faults, ", "), report, c.source)
	}
	return faults == nil
}

// hasWords is strings.Contains, except that "give 1" is not in "give 12", nor "MPI_LONG" in "MPI_LONG_INT".
func hasWords(text, words string) bool {
	return strings.Contains(wordEdge.ReplaceAllString(text, "\x00"), wordEdge.ReplaceAllString(words, "\x00"))
}

var wordEdge = regexp.MustCompile(`\b`)
