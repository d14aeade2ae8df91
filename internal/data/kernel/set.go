package kernel

// A table has an entry for each built-in Op and each Scalar.
type table[T any] [User][Complex128 + 1]T

// A set is the vector loops of one instruction set.
type set struct {
	name  string
	loops table[vectorLoop]
}

var (
	// goSet has no vector loops, and so leaves everything to the portable ones.
	goSet = &set{name: "go"}

	active  = chooseSet()
	kernels = active.kernels()
)

// For is the Kernel of a built-in Op, or nil if op does not fit s. For MinLoc
// and MaxLoc, s is the type V of an element struct{ Value V; Index int }.
func For(op Op, s Scalar) *Kernel {
	if op >= User || s > Complex128 {
		return nil
	}
	return kernels[op][s]
}

// Name is the instruction set in use: "avx512", "avx2", "neon" or "go".
func Name() string { return active.name }

func chooseSet() *set {
	// The race detector does not see what assembly reads and writes.
	if sets := vectorSets(); len(sets) > 0 && !RaceEnabled {
		return sets[0]
	}
	return goSet
}

// kernels pairs every portable loop with the set's vector loop, if it has one.
func (v *set) kernels() *table[*Kernel] {
	t := new(table[*Kernel])
	add := func(op Op, s Scalar, size int, portable loop) {
		t[op][s] = &Kernel{Op: op, Size: size, Scalar: s, portable: portable, vector: v.loops[op][s]}
	}

	// A bool is a byte that holds 0 or 1.
	add(LogicalAnd, Bool, 1, bitAnd[uint8])
	add(LogicalOr, Bool, 1, bitOr[uint8])
	add(LogicalXor, Bool, 1, bitXor[uint8])
	addInteger[int8](add, Int8)
	addInteger[int16](add, Int16)
	addInteger[int32](add, Int32)
	addInteger[int64](add, Int64)
	addInteger[uint8](add, Uint8)
	addInteger[uint16](add, Uint16)
	addInteger[uint32](add, Uint32)
	addInteger[uint64](add, Uint64)
	addOrdered[float32](add, Float32)
	addOrdered[float64](add, Float64)
	add(Sum, Complex64, 8, sum[complex64])
	add(Sum, Complex128, 16, sum[complex128])
	add(Prod, Complex64, 8, complexProd[float32])
	add(Prod, Complex128, 16, complexProd[float64])

	for op := LogicalAnd; op <= LogicalXor; op++ {
		for s := Int8; s <= Uint64; s++ {
			t[op][s].alone = t[LogicalOr][s]
		}
	}
	return t
}

type adder func(op Op, s Scalar, size int, portable loop)

func addOrdered[T ordered](add adder, s Scalar) {
	add(Sum, s, sizeOf[T](), sum[T])
	add(Prod, s, sizeOf[T](), prod[T])
	add(Min, s, sizeOf[T](), minimum[T])
	add(Max, s, sizeOf[T](), maximum[T])
	add(MinLoc, s, sizeOf[loc[T]](), minLoc[T])
	add(MaxLoc, s, sizeOf[loc[T]](), maxLoc[T])
}

func addInteger[T integer](add adder, s Scalar) {
	addOrdered[T](add, s)
	add(LogicalAnd, s, sizeOf[T](), logicalAnd[T])
	add(LogicalOr, s, sizeOf[T](), logicalOr[T])
	add(LogicalXor, s, sizeOf[T](), logicalXor[T])
	add(BitAnd, s, sizeOf[T](), bitAnd[T])
	add(BitOr, s, sizeOf[T](), bitOr[T])
	add(BitXor, s, sizeOf[T](), bitXor[T])
}
