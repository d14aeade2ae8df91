package docs

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// statements make a cell's code into a statement, by the head of its table.
var statements = map[string]string{
	"Go call":     "%s",
	"Go constant": "_ = %s",
	"Go Op":       "%s[int]()",
	"Go type":     "mpi.Bcast(c, make([]%s, 1), root)",
	"Go view":     "%s.Bcast(c, root)",
}

// tableScope gives the tables' names values that are right on one rank. A call's
// error needs no check here, since it ends the job.
const tableScope = `
type Particle struct{ Force [3]float64 }
var (
	c, _ = world.Dup()
	grid, err = world.Cart([]int{1, 1}, nil)
	dst, src, buf, x = []float64{0}, []float64{1}, []float64{2}, 3.0
	rows, particles = [][]float64{{4}}, []Particle{{}}
	from, to = mpi.NoRank, mpi.NoRank
	tag, root, color, key, rank, axis, at int
	count, length, stride = 1, 1, 1
	shape, start, size, index = []int{1, 1}, []int{0, 0}, []int{1, 1}, []int{0}
	blocks, dstBlocks, srcBlocks = mpi.Divide(1, 1), mpi.Divide(1, 1), mpi.Divide(1, 1)
	box, dstBox, srcBox = grid.Divide(shape, 1), grid.Divide(shape), grid.Divide(shape)
	owned, ghosts, corners, field = 1, []int{0, 0}, false, make([]float64, box.Len())
	halo *mpi.Halo[float64]
	w *mpi.Window[float64]
	old float64
	op mpi.Op[float64] = mpi.Sum
	r *mpi.Request
	requests []*mpi.Request
)
for _, statement := range []func(){
%s} {
	statement()
	r.Wait()
	c, _ = world.Dup()
}
return err
`

// code leaves out a lone exported name, which prose uses for a field.
var code = regexp.MustCompile("`[A-Z]\\w*`|`([^`]+)`")

func TestTablesFromCRun(t *testing.T) {
	var calls strings.Builder
	for _, table := range regexp.MustCompile(`(?m)^\| C \| (.*?) \|.*\n((?:\|.*\n)+)`).FindAllStringSubmatch(readPage(t, "from-c.md"), -1) {
		format, ok := statements[table[1]]
		if !ok {
			t.Fatalf("no way to run a %q", table[1])
		}
		for _, span := range code.FindAllStringSubmatch(table[2], -1) {
			if span[1] != "" {
				fmt.Fprintf(&calls, "func() { "+format+" },\n", span[1])
			}
		}
	}
	// With a table missed, some of the scope's names are unused and it does not compile.
	runJobs(t, []job{{1, listing{code: fmt.Sprintf(tableScope, &calls)}}})
}

func TestNamesFromCExist(t *testing.T) {
	header := readPage(t, "../capi/include/mpi.h")
	for _, name := range regexp.MustCompile(`MPI_\w+`).FindAllString(readPage(t, "from-c.md"), -1) {
		if !regexp.MustCompile(` ` + name + `\b`).MatchString(header) {
			t.Errorf("mpi.h has no %s", name)
		}
	}
}
