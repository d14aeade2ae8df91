//go:build linux

package ctest

import "math"

// A bufferRow is a mistake with a buffer and its mended twin, or with no wrong call, a right program.
//
// In its C and its texts, $n is the size and ${8n} is eight times that. $name is one of its variables,
// wherever that is stored. The functions that it calls are in testdata/buffers/harness.h.
type bufferRow struct {
	name      string
	ranks     int
	sizes     []int    // the least at which it is a mistake, a few, and many
	variables []string // declared as on the stack
	in        storage  // where they are put

	// Below this size the wrong call stays within its variable, so only the type shows the mistake.
	overrunsFrom int
	// Only rank 0 has a wrong buffer.
	onRoot bool

	setup, wrong, mended, check string

	want   []string // in every report
	typed  []string // also, where the variable has a name and a type
	heap   []string // also, where it is a block of the heap
	reject []string // in no report
}

const never = math.MaxInt

var (
	fromOne = []int{1, 12, 20_000}
	fromTwo = []int{2, 12, 20_000}
)

const (
	reduceValues = "MPI_Reduce($values, $sums, $n, MPI_DOUBLE, MPI_SUM, 0, WORLD);"
	checkSums    = "if (rank == 0) check_doubles($sums, $n, SUMMED);"

	scattervCounts = "int counts[] = {${3n}, ${3n}, ${3n}, ${3n}, ${4n}, ${4n}, ${4n}}; fill_ints($data, ${24n});"
	scatterv       = "MPI_Scatterv($data, counts, displs, MPI_INT, $part, counts[rank], MPI_INT, 0, WORLD);"
	packedDispls   = "{0, ${3n}, ${6n}, ${9n}, ${12n}, ${16n}, ${20n}}"

	sumForces = "MPI_Allreduce(MPI_IN_PLACE, &$p[0].force, $n, per_particle(three_doubles_at(0)), MPI_SUM, WORLD);"
)

var bufferRows = []bufferRow{
	{
		name: "& on both pointers", ranks: 2, sizes: fromOne,
		variables: []string{"double values[$n]", "double sums[$n]"}, in: behindPointer,
		setup:  "fill_doubles($values, $n);",
		wrong:  "MPI_Reduce(&values, &sums, $n, MPI_DOUBLE, MPI_SUM, 0, WORLD);",
		mended: reduceValues, check: checkSums,
		want:   []string{"sendbuf is &values", "double *", "Pass values, not &values"},
		reject: []string{"overlap"},
	},
	{
		name: "& on sendbuf", ranks: 2, sizes: fromOne,
		variables: []string{"double values[$n]", "double sums[$n]"}, in: behindPointer,
		setup:  "fill_doubles($values, $n);",
		wrong:  "MPI_Reduce(&values, sums, $n, MPI_DOUBLE, MPI_SUM, 0, WORLD);",
		mended: reduceValues, check: checkSums,
		want:   []string{"sendbuf is &values", "Pass values, not &values"},
		reject: []string{"recvbuf"},
	},
	{
		name: "& on recvbuf", ranks: 2, sizes: fromOne, onRoot: true,
		variables: []string{"double values[$n]", "double sums[$n]"}, in: behindPointer,
		setup:  "fill_doubles($values, $n);",
		wrong:  "MPI_Reduce(values, &sums, $n, MPI_DOUBLE, MPI_SUM, 0, WORLD);",
		mended: reduceValues, check: checkSums,
		want:   []string{"recvbuf is &sums", "Pass sums, not &sums"},
		reject: []string{"sendbuf"},
	},
	{
		name: "& on pointers that are stored elsewhere", ranks: 2, sizes: fromOne,
		variables: []string{"double *values", "double *sums"}, in: callerStack | global,
		setup:  "$values = new_doubles($n), $sums = new_doubles($n);",
		wrong:  "MPI_Reduce(&$values, &$sums, $n, MPI_DOUBLE, MPI_SUM, 0, WORLD);",
		mended: reduceValues, check: checkSums,
		want:   []string{"sendbuf is &$values", "Pass $values, not &$values"},
		reject: []string{"overlap"},
	},
	{
		name: "& on members", ranks: 2, sizes: []int{1, 3, 20_000}, overrunsFrom: 3,
		variables: []string{"struct solver s"}, in: anywhere,
		setup:  "$s.values = new_doubles($n), $s.sums = new_doubles($n);",
		wrong:  "MPI_Reduce(&$s.values, &$s.sums, $n, MPI_DOUBLE, MPI_SUM, 0, WORLD);",
		mended: "MPI_Reduce($s.values, $s.sums, $n, MPI_DOUBLE, MPI_SUM, 0, WORLD);",
		check:  "if (rank == 0) check_doubles($s.sums, $n, SUMMED);",
		want:   []string{"sendbuf", "not &"},
		typed:  []string{".values"},
		reject: []string{"overlap"},
	},
	{
		name: "row pointers", ranks: 2, sizes: []int{1, 2, 150}, overrunsFrom: 2,
		variables: []string{"double *matrix[$n]"}, in: anywhere,
		wrong:  "allocate_each_row($matrix, $n); MPI_Bcast($matrix, $n * $n, MPI_DOUBLE, 0, WORLD);",
		mended: "allocate_rows_together($matrix, $n); MPI_Bcast($matrix[0], $n * $n, MPI_DOUBLE, 0, WORLD);",
		check:  "check_doubles($matrix[0], $n * $n, OF_RANK(0));",
		want:   []string{"row pointers"},
		typed:  []string{"$matrix"},
	},
	{
		name: "displs miscounted", ranks: 7, sizes: []int{1, 5, 1000}, onRoot: true,
		variables: []string{"int data[${24n}]", "int part[${4n}]"}, in: anywhere,
		setup:  scattervCounts,
		wrong:  "int displs[] = {0, ${3n}, ${6n}, ${9n}, ${13n}, ${17n}, ${21n}}; " + scatterv,
		mended: "int displs[] = " + packedDispls + "; " + scatterv,
		check:  "check_ints($part, counts[rank], 1, displs[rank]);",
		want:   []string{"sendbuf", "rank 6", "ends at element ${25n} of ${24n}", "Packed, the displs are " + packedDispls},
		typed:  []string{"$data"},
	},
	{
		name: "displs in bytes", ranks: 7, sizes: []int{1, 5, 1000}, onRoot: true,
		variables: []string{"int data[${24n}]", "int part[${4n}]"}, in: anywhere,
		setup:  scattervCounts,
		wrong:  "int displs[] = {0, ${12n}, ${24n}, ${36n}, ${48n}, ${64n}, ${80n}}; " + scatterv,
		mended: "int displs[] = " + packedDispls + "; " + scatterv,
		check:  "check_ints($part, counts[rank], 1, displs[rank]);",
		want:   []string{"sendbuf", "of ${24n}", "in elements, not bytes", packedDispls},
		typed:  []string{"$data"},
	},
	{
		name: "Scatter of the whole count", ranks: 4, sizes: []int{1, 6, 250_000},
		variables: []string{"int data[${4n}]", "int part[$n]"}, in: anywhere,
		setup:  "if (rank == 0) fill_ints($data, ${4n});",
		wrong:  "MPI_Scatter($data, ${4n}, MPI_INT, $part, ${4n}, MPI_INT, 0, WORLD);",
		mended: "MPI_Scatter($data, $n, MPI_INT, $part, $n, MPI_INT, 0, WORLD);",
		check:  "check_ints($part, $n, 1, rank * $n);",
		want:   []string{"for one rank", "give $n"},
		reject: []string{"MPI_Scatterv", "in elements, not bytes"},
	},
	{
		name: "Gather of the whole count", ranks: 4, sizes: []int{1, 6, 250_000},
		variables: []string{"int data[${4n}]", "int part[$n]"}, in: anywhere,
		setup:  "fill_part($part, $n, rank * $n);",
		wrong:  "MPI_Gather($part, ${4n}, MPI_INT, $data, ${4n}, MPI_INT, 0, WORLD);",
		mended: "MPI_Gather($part, $n, MPI_INT, $data, $n, MPI_INT, 0, WORLD);",
		check:  "if (rank == 0) check_ints($data, ${4n}, OF_RANK(0));",
		want:   []string{"for one rank", "give $n"},
		reject: []string{"MPI_Gatherv", "in elements, not bytes"},
	},
	{
		name: "Scatter of a whole count that does not divide", ranks: 3, sizes: []int{4, 25, 1_000_000},
		variables: []string{"int data[$n]", "int part[$n / 3 + 1]"}, in: anywhere,
		setup:  "if (rank == 0) fill_ints($data, $n);",
		wrong:  "MPI_Scatter($data, $n, MPI_INT, $part, $n, MPI_INT, 0, WORLD);",
		mended: "share_out($n); MPI_Scatterv($data, counts, displs, MPI_INT, $part, counts[rank], MPI_INT, 0, WORLD);",
		check:  "check_ints($part, counts[rank], 1, displs[rank]);",
		want:   []string{"for one rank", "MPI_Scatterv"},
	},
	{
		name: "Gather of a whole count that does not divide", ranks: 3, sizes: []int{4, 25, 1_000_000},
		variables: []string{"int data[$n]", "int part[$n / 3 + 1]"}, in: anywhere,
		setup:  "share_out($n); fill_part($part, counts[rank], displs[rank]);",
		wrong:  "MPI_Gather($part, $n, MPI_INT, $data, $n, MPI_INT, 0, WORLD);",
		mended: "MPI_Gatherv($part, counts[rank], MPI_INT, $data, counts, displs, MPI_INT, 0, WORLD);",
		check:  "if (rank == 0) check_ints($data, $n, OF_RANK(0));",
		want:   []string{"for one rank", "MPI_Gatherv"},
	},
	{
		name: "Scatter of the whole count into whole arrays", ranks: 4, sizes: []int{1, 6, 5000}, onRoot: true,
		variables: []string{"int data[${4n}]", "int part[${4n}]"}, in: anywhere,
		setup:  "fill_ints($data, ${4n});",
		wrong:  "MPI_Scatter($data, ${4n}, MPI_INT, $part, ${4n}, MPI_INT, 0, WORLD);",
		mended: "MPI_Scatter($data, $n, MPI_INT, $part, $n, MPI_INT, 0, WORLD);",
		check:  "check_ints($part, $n, 1, rank * $n);",
		want:   []string{"sendbuf", "${16n} bytes", "for one rank", "give $n"},
		typed:  []string{"$data"},
	},
	{
		name: "& in a Scatter of the right count", ranks: 4, sizes: []int{1, 8, 250_000}, onRoot: true,
		variables: []string{"int data[${4n}]", "int part[$n]"}, in: behindPointer,
		setup:  "if (rank == 0) fill_ints($data, ${4n});",
		wrong:  "MPI_Scatter(&data, $n, MPI_INT, part, $n, MPI_INT, 0, WORLD);",
		mended: "MPI_Scatter(data, $n, MPI_INT, part, $n, MPI_INT, 0, WORLD);",
		check:  "check_ints($part, $n, 1, rank * $n);",
		want:   []string{"sendbuf is &data", "Pass data, not &data"},
		reject: []string{"for one rank", "give"},
	},
	{
		name: "one field as 3n doubles", ranks: 2, sizes: []int{2, 12, 2000}, overrunsFrom: never,
		variables: []string{"struct particle p[$n]"}, in: anywhere,
		setup:  "fill_particles($p, $n);",
		wrong:  "MPI_Allreduce(MPI_IN_PLACE, &$p[0].force, ${3n}, MPI_DOUBLE, MPI_SUM, WORLD);",
		mended: sumForces, check: "check_particles($p, $n);",
		want: []string{"recvbuf", "$p[0].type", "MPI_Type_create_resized"},
	},
	{
		name: "a field's type that is not resized", ranks: 2, sizes: []int{2, 12, 2000}, overrunsFrom: never,
		variables: []string{"struct particle p[$n]"}, in: anywhere,
		setup:  "fill_particles($p, $n); MPI_Datatype force = three_doubles_at(offsetof(struct particle, force));",
		wrong:  "MPI_Allreduce(MPI_IN_PLACE, $p, $n, force, MPI_SUM, WORLD);",
		mended: "MPI_Allreduce(MPI_IN_PLACE, $p, $n, per_particle(force), MPI_SUM, WORLD);",
		check:  "check_particles($p, $n);",
		want:   []string{"recvbuf", "$p[0].type", "MPI_Type_create_resized"},
	},
	{
		name: "a field's offset applied twice", ranks: 2, sizes: []int{1, 12, 2000},
		variables: []string{"struct particle p[$n]"}, in: anywhere,
		setup:  "fill_particles($p, $n); MPI_Datatype force = per_particle(three_doubles_at(offsetof(struct particle, force)));",
		wrong:  "MPI_Allreduce(MPI_IN_PLACE, &$p[0].force, $n, force, MPI_SUM, WORLD);",
		mended: "MPI_Allreduce(MPI_IN_PLACE, $p, $n, force, MPI_SUM, WORLD);",
		check:  "check_particles($p, $n);",
		want:   []string{"recvbuf", "twice"},
		typed:  []string{"$p[0].type"},
		reject: []string{"a block of recvbuf"}, // as only the v calls have
	},
	{
		name: "a field's type for a recvbuf of triples", ranks: 2, sizes: []int{2, 12, 2000},
		variables: []string{"struct particle p[$n]", "triple totals[$n]"}, in: anywhere &^ vector, // which cannot hold arrays
		setup:  "fill_particles($p, $n);",
		wrong:  "MPI_Allreduce(&$p[0].force, $totals, $n, per_particle(three_doubles_at(0)), MPI_SUM, WORLD);",
		mended: "copy_forces($totals, $p, $n); MPI_Allreduce(MPI_IN_PLACE, $totals, ${3n}, MPI_DOUBLE, MPI_SUM, WORLD);",
		check:  "check_doubles((double *)$totals, ${3n}, SUMMED);",
		want:   []string{"recvbuf", "${24n} bytes"},
		typed:  []string{"$totals"},
		heap:   []string{"block of the heap"},
	},
	{
		name: "3n of a field's type", ranks: 2, sizes: []int{1, 12, 2000},
		variables: []string{"struct particle p[$n]"}, in: anywhere,
		setup:  "fill_particles($p, $n);",
		wrong:  "MPI_Allreduce(MPI_IN_PLACE, &$p[0].force, ${3n}, per_particle(three_doubles_at(0)), MPI_SUM, WORLD);",
		mended: sumForces, check: "check_particles($p, $n);",
		want:  []string{"recvbuf", "give $n"},
		typed: []string{"$p"},
	},
	{
		name: "a chunk reduced into one int", ranks: 2, sizes: fromTwo, onRoot: true,
		variables: []string{"int chunk[$n]", "int total"}, in: anywhere,
		setup:  "fill_ints($chunk, $n);",
		wrong:  "MPI_Reduce($chunk, &$total, $n, MPI_INT, MPI_SUM, 0, WORLD);",
		mended: "int mine = 0; for (int i = 0; i < $n; i++) mine += $chunk[i]; MPI_Reduce(&mine, &$total, 1, MPI_INT, MPI_SUM, 0, WORLD);",
		check:  "CHECK(rank != 0 || $total == $n * ($n - 1) + 1000 * $n);",
		want:   []string{"recvbuf", "4 bytes", "$n MPI_INT take ${4n}"},
		typed:  []string{"$total"},
		heap:   []string{"block of the heap"},
	},
	{
		name: "a count in bytes", ranks: 2, sizes: fromOne,
		variables: []string{"double values[$n]"}, in: anywhere,
		setup:  "fill_doubles($values, $n);",
		wrong:  "MPI_Bcast($values, $n * sizeof(double), MPI_DOUBLE, 0, WORLD);",
		mended: "MPI_Bcast($values, $n, MPI_DOUBLE, 0, WORLD);",
		check:  "check_doubles($values, $n, OF_RANK(0));",
		want:   []string{"${8n} bytes", "${8n} MPI_DOUBLE take ${64n}", "in elements, not bytes"},
		typed:  []string{"$values"},
		heap:   []string{"block of the heap"},
	},
	{
		name: "a double as MPI_FLOAT", ranks: 2, sizes: []int{1}, overrunsFrom: never,
		variables: []string{"double step"}, in: anywhere,
		setup:  "$step = rank == 0 ? 0.1 : 0;",
		wrong:  "MPI_Bcast(&$step, 1, MPI_FLOAT, 0, WORLD);",
		mended: "MPI_Bcast(&$step, 1, MPI_DOUBLE, 0, WORLD);",
		check:  "CHECK($step == 0.1);",
		want:   []string{"$step", "double", "MPI_FLOAT", "MPI_DOUBLE"},
	},
	{
		name: "doubles as MPI_FLOAT", ranks: 2, sizes: fromOne, overrunsFrom: never,
		variables: []string{"double values[$n]"}, in: anywhere,
		setup:  "fill_doubles($values, $n);",
		wrong:  "MPI_Bcast($values, $n, MPI_FLOAT, 0, WORLD);",
		mended: "MPI_Bcast($values, $n, MPI_DOUBLE, 0, WORLD);",
		check:  "check_doubles($values, $n, OF_RANK(0));",
		want:   []string{"$values", "double", "MPI_FLOAT", "MPI_DOUBLE"},
	},
	{
		name: "& on a vector", ranks: 2, sizes: fromOne,
		variables: []string{"double v[$n]"}, in: vector,
		setup:  "fill_doubles(v.data(), $n);",
		wrong:  "MPI_Bcast(&v, $n, MPI_DOUBLE, 0, WORLD);",
		mended: "MPI_Bcast(v.data(), $n, MPI_DOUBLE, 0, WORLD);",
		check:  "check_doubles(v.data(), $n, OF_RANK(0));",
		want:   []string{"&v", "v.data()"},
	},
	{
		name: "MPI_LONG_INT for long", ranks: 2, sizes: fromOne,
		variables: []string{"long ids[$n]"}, in: anywhere,
		setup:  "fill_longs($ids, $n);",
		wrong:  "MPI_Bcast($ids, $n, MPI_LONG_INT, 0, WORLD);",
		mended: "MPI_Bcast($ids, $n, MPI_LONG, 0, WORLD);",
		check:  "check_longs($ids, $n, OF_RANK(0));",
		want:   []string{"MPI_LONG_INT", "MPI_LONG"},
		typed:  []string{"$ids"},
	},
	{
		name: "MPI_LONG_INT in a sum", ranks: 2, sizes: fromOne,
		variables: []string{"long ids[$n]"}, in: anywhere,
		setup:  "fill_longs($ids, $n);",
		wrong:  "MPI_Allreduce(MPI_IN_PLACE, $ids, $n, MPI_LONG_INT, MPI_SUM, WORLD);",
		mended: "MPI_Allreduce(MPI_IN_PLACE, $ids, $n, MPI_LONG, MPI_SUM, WORLD);",
		check:  "check_longs($ids, $n, SUMMED);",
		want:   []string{"MPI_LONG_INT", "MPI_LONG"},
		reject: []string{"MPI_Op_create"},
	},
	{
		name: "a message longer than its buffer", ranks: 2, sizes: []int{1, 10, 20_000}, onRoot: true,
		variables: []string{"int inbox[$n]", "int roomy[${10n}]"}, in: anywhere | fromCalloc,
		setup:  "if (rank == 1) fill_ints($roomy, ${10n}), MPI_Send($roomy, ${10n}, MPI_INT, 0, 0, WORLD);",
		wrong:  "if (rank == 0) MPI_Recv($inbox, ${10n}, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);",
		mended: "if (rank == 0) MPI_Recv($roomy, ${10n}, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);",
		check:  "check_ints($roomy, ${10n}, OF_RANK(1));",
		want:   []string{"${4n} bytes", "${10n} MPI_INT take ${40n}"},
		typed:  []string{"$inbox"},
		heap:   []string{"block of the heap"},
	},
	{
		// What malloc or an earlier call leaves in unwritten memory often leads into a live object.
		name: "too few chars, which hold a stale address", ranks: 2, sizes: []int{2, 12, 2000},
		variables: []string{"char text[${8n}]", "char roomy[${16n}]"}, in: named | fromMalloc,
		setup:  "char *stale[2] = {$roomy + 5}; memcpy($text, stale, sizeof stale); memset($roomy, rank, ${16n});",
		wrong:  "MPI_Bcast($text, ${16n}, MPI_CHAR, 0, WORLD);",
		mended: "MPI_Bcast($roomy, ${16n}, MPI_CHAR, 0, WORLD);",
		check:  "CHECK($roomy[${16n} - 1] == 0);",
		want:   []string{"It has room for ${8n} elements"},
		reject: []string{"pointer"},
	},

	// The rest are right.
	{
		name: "a count too large for a message that fits", ranks: 2, sizes: fromOne,
		variables: []string{"int inbox[$n]"}, in: anywhere | fromCalloc,
		setup:  "fill_ints($inbox, $n);",
		mended: "if (rank == 1) MPI_Send($inbox, $n, MPI_INT, 0, 0, WORLD); else MPI_Recv($inbox, ${10n}, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);",
		check:  "if (rank == 0) check_ints($inbox, $n, OF_RANK(1));",
	},
	{
		name: "buffers carved from one allocation", ranks: 2, sizes: fromOne,
		variables: []string{"double pool[${3n}]"}, in: fromMalloc | fromNew,
		setup:  "double *values = $pool, *sums = values + $n; int *ids = (int *)(sums + $n); fill_doubles(values, $n); fill_ints(ids, ${2n});",
		mended: "MPI_Allreduce(values, sums, $n, MPI_DOUBLE, MPI_SUM, WORLD); MPI_Bcast(ids, ${2n}, MPI_INT, 0, WORLD);",
		check:  "check_doubles(sums, $n, SUMMED); check_ints(ids, ${2n}, OF_RANK(0));",
	},
	{
		name: "buffers carved from one array", ranks: 2, sizes: fromOne,
		variables: []string{"double pool[${2n}]"}, in: anywhere,
		setup:  "fill_doubles($pool, $n);",
		mended: "MPI_Allreduce($pool, $pool + $n, $n, MPI_DOUBLE, MPI_SUM, WORLD);",
		check:  "check_doubles($pool + $n, $n, SUMMED);",
	},
	{
		name: "chars that hold doubles", ranks: 2, sizes: fromOne,
		variables: []string{"char raw[${8n}]"}, in: anywhere,
		setup:  "double *values = new_doubles($n); memcpy($raw, values, ${8n});",
		mended: "MPI_Bcast($raw, $n, MPI_DOUBLE, 0, WORLD);",
		check:  "memcpy(values, $raw, ${8n}); check_doubles(values, $n, OF_RANK(0));",
	},
	{
		name: "unions that hold doubles", ranks: 2, sizes: fromOne,
		variables: []string{"union word words[$n]"}, in: anywhere,
		setup:  "fill_doubles(&$words[0].real, $n);",
		mended: "MPI_Bcast($words, $n, MPI_DOUBLE, 0, WORLD);",
		check:  "check_doubles(&$words[0].real, $n, OF_RANK(0));",
	},
	{
		name: "consecutive members", ranks: 2, sizes: []int{1},
		variables: []string{"struct particle p"}, in: anywhere,
		setup:  "fill_particles(&$p, 1);",
		mended: "MPI_Bcast($p.pos, 7, MPI_DOUBLE, 0, WORLD);",
		check:  "CHECK($p.pos[0] == 0 && $p.force[2] == 2 && $p.mass == 0.5 && $p.type == rank + 1);",
	},
	{
		name: "consecutive members of many structs", ranks: 2, sizes: fromOne,
		variables: []string{"struct point points[$n]"}, in: anywhere,
		setup:  "fill_doubles((double *)$points, ${3n});",
		mended: "MPI_Bcast(&$points[0].x, ${3n}, MPI_DOUBLE, 0, WORLD);",
		check:  "check_doubles((double *)$points, ${3n}, OF_RANK(0));",
	},
	{
		name: "& on arrays", ranks: 2, sizes: fromOne,
		variables: []string{"double values[$n]", "double sums[$n]"}, in: stack | global | variableLength,
		setup:  "fill_doubles($values, $n);",
		mended: "MPI_Reduce(&$values, &$sums, $n, MPI_DOUBLE, MPI_SUM, 0, WORLD);", check: checkSums,
	},
	{
		name: "memory of no known size", ranks: 2, sizes: fromOne,
		variables: []string{"double values[$n]", "double sums[$n]"}, in: fromAlloca | variableLength | fromMmap,
		setup:  "fill_doubles($values, $n);",
		mended: reduceValues, check: checkSums,
	},
	{
		name: "arrays that may share a place in the frame", ranks: 2, sizes: fromOne, in: stack,
		mended: "{ int ids[$n]; fill_ints(ids, $n); MPI_Bcast(ids, $n, MPI_INT, 0, WORLD); check_ints(ids, $n, OF_RANK(0)); }\n" +
			"{ double sums[${2n}]; fill_doubles(sums, ${2n}); MPI_Bcast(sums, ${2n}, MPI_DOUBLE, 0, WORLD); check_doubles(sums, ${2n}, OF_RANK(0)); }",
	},
}
