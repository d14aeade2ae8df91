package binding

import (
	"iter"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
)

// A dataType is what an MPI_Datatype stands for.
type dataType struct {
	*datatype.Type
	handle         handle
	freed          atomic.Bool // by the program
	most           int         // elements that a buffer can have
	committed      atomic.Pointer[datatype.Committed]
	name           locked[string]
	attributes     attributes
	contents       contents
	hasLargeCounts bool // its constructor is one whose name ends in _c

	serial    int        // tells it from every other, also from those that were freed
	placement placement  // the freest, at any level
	dense     bool       // an array of it is Size bytes for each element, from its address on, each byte once
	logical   bool       // it holds one of Fortran's LOGICALs, which the core takes for integers
	kind      ctype.Kind // of a scalar
	// value and index are the members of a predefined pair.
	value, index *dataType
}

// contents are the arguments of a datatype's constructor, as MPI_Type_get_contents gives them.
type contents struct {
	combiner        int
	ints, addresses []int
	types           []*dataType
}

var typesMade atomic.Int64

func newType(t *datatype.Type, args contents) *dataType {
	return &dataType{
		Type: t, most: datatype.Limit / max(t.Size, t.Extent(), -t.Extent(), 1), contents: args,
		serial: int(typesMade.Add(1)), placement: args.freest(),
		dense:   args.combiner == MPI_COMBINER_NAMED && t.Extent() == t.Size,
		logical: slices.ContainsFunc(args.types, func(member *dataType) bool { return member.logical }),
	}
}

func typeOf(h handle, name string) *dataType {
	if t := predefined[h.typeIndex()]; t != nil && t.handle == h {
		return t
	}
	return types.get(h, name)
}

func (t *dataType) String() string {
	if name := t.name.load(); name != "" {
		return name
	}
	return "of a derived datatype"
}

// build makes a derived datatype.
func (args contents) build() (t *datatype.Type) {
	switch ints := args.ints; args.combiner {
	case MPI_COMBINER_DUP:
		t = args.types[0].Type
	case MPI_COMBINER_RESIZED:
		t = args.types[0].Resized(args.addresses[0], args.addresses[1])
	case MPI_COMBINER_CONTIGUOUS:
		t = args.types[0].Contiguous(count("count", ints[0]))
	case MPI_COMBINER_VECTOR:
		t = args.types[0].vector(ints[0], ints[1], args.types[0].scaled(ints[2]))
	case MPI_COMBINER_HVECTOR:
		t = args.types[0].vector(ints[0], ints[1], args.addresses[0])
	case MPI_COMBINER_SUBARRAY, MPI_COMBINER_DARRAY:
		t = args.types[0].Subarray(args.axes())
	case MPI_COMBINER_STRUCT:
		t = datatype.Struct(args.blocks())
	default:
		t = datatype.Indexed(args.blocks())
	}
	if t == nil {
		panic(wrong(MPI_ERR_ARG, "the datatype would span more than %d bytes", datatype.Limit).advise("Check the counts, strides and displacements."))
	}
	return t
}

func (f *frame) setType(out ref, args contents) *dataType {
	t := newType(args.build(), args)
	t.hasLargeCounts = strings.HasSuffix(f.rec.Name, "_c")
	t.handle = types.add(t)
	out.setHandle(t.handle)
	return t
}

// copy is a handle of t that the program may free, unless t is predefined.
func (t *dataType) copy() handle {
	if t.isPredefined() {
		return t.handle
	}
	twin := newType(t.Type, t.contents)
	twin.hasLargeCounts = t.hasLargeCounts
	twin.committed.Store(t.committed.Load())
	twin.handle = types.add(twin)
	return twin.handle
}

// withHandle is for a call of one of the program's functions that takes t. The program may have freed t
// while a request still uses it, and then the function gets a handle that lasts as long as its call.
func (t *dataType) withHandle(call func(handle)) {
	h := t.handle
	if t.freed.Load() {
		h = t.copy()
		defer types.remove(h)
		defer forgetAnswers(h)
	}
	call(h)
}

func count(name string, n int) int { return notNegative(MPI_ERR_COUNT, name, n) }

// scaled converts a displacement from elements of t to bytes. If that would overflow, the
// result lies beyond datatype.Limit, so that the constructor refuses it.
func (t *dataType) scaled(elements int) int {
	if !datatype.Within(elements, t.Extent()) {
		return 2 * datatype.Limit
	}
	return elements * t.Extent()
}

func (f *frame) TypeContiguous(n int, h handle, out ref) {
	f.setType(out, contents{MPI_COMBINER_CONTIGUOUS, []int{n}, nil, []*dataType{typeOf(h, "oldtype")}})
}

func (t *dataType) vector(n, length, stride int) *datatype.Type {
	if block := t.Contiguous(count("blocklength", length)); block != nil {
		return block.Repeat(count("count", n), stride)
	}
	return nil
}

func (f *frame) TypeVector(n, length, stride int, h handle, out ref) {
	f.setType(out, contents{MPI_COMBINER_VECTOR, []int{n, length, stride}, nil, []*dataType{typeOf(h, "oldtype")}})
}

func (f *frame) TypeCreateHvector(n, length, stride int, h handle, out ref) {
	f.setType(out, contents{MPI_COMBINER_HVECTOR, []int{n, length}, []int{stride}, []*dataType{typeOf(h, "oldtype")}})
}

// countThen starts the integers of a constructor's contents with its count, and makes room
// for a block length and for the arrays that will follow.
func countThen(n int, arrays ...ref) []int {
	count("count", n)
	for _, array := range arrays {
		array.needArray(n)
	}
	return append(make([]int, 0, 2+len(arrays)*n), n)
}

// blocks yields the blocks of an indexed or struct datatype. There is one length for all
// blocks or one for each, and likewise types. The displacements are args.addresses, or else
// follow the lengths and count elements.
func (args contents) blocks() iter.Seq[datatype.Block] {
	lengths := args.ints[0]
	if args.combiner == MPI_COMBINER_INDEXED_BLOCK || args.combiner == MPI_COMBINER_HINDEXED_BLOCK {
		lengths = 1
	}
	return func(yield func(datatype.Block) bool) {
		for i := range args.ints[0] {
			old := args.types[min(i, len(args.types)-1)]
			b := datatype.Block{Length: count("a block length", args.ints[1+min(i, lengths-1)]), Type: old.Type}
			if args.addresses != nil {
				b.Offset = args.addresses[i]
			} else {
				b.Offset = old.scaled(args.ints[1+lengths+i])
			}
			if !yield(b) {
				return
			}
		}
	}
}

func (f *frame) setIndexed(out ref, combiner int, ints, addresses []int, h handle) {
	f.setType(out, contents{combiner, ints, addresses, []*dataType{typeOf(h, "oldtype")}})
}

func (f *frame) TypeIndexed(n int, lengths, displacements ref, h handle, out ref) {
	ints := lengths.appendTo(countThen(n, lengths, displacements), n)
	f.setIndexed(out, MPI_COMBINER_INDEXED, displacements.appendTo(ints, n), nil, h)
}

func (f *frame) TypeCreateHindexed(n int, lengths, addresses ref, h handle, out ref) {
	ints := lengths.appendTo(countThen(n, lengths), n)
	f.setIndexed(out, MPI_COMBINER_HINDEXED, ints, addresses.appendTo(nil, n), h)
}

func (f *frame) TypeCreateIndexedBlock(n, length int, displacements ref, h handle, out ref) {
	ints := append(countThen(n, displacements), length)
	f.setIndexed(out, MPI_COMBINER_INDEXED_BLOCK, displacements.appendTo(ints, n), nil, h)
}

func (f *frame) TypeCreateHindexedBlock(n, length int, addresses ref, h handle, out ref) {
	ints := append(countThen(n), length)
	f.setIndexed(out, MPI_COMBINER_HINDEXED_BLOCK, ints, addresses.appendTo(nil, n), h)
}

func (f *frame) TypeCreateStruct(n int, lengths, addresses, members, out ref) {
	ints := lengths.appendTo(countThen(n, lengths), n)
	args := contents{MPI_COMBINER_STRUCT, ints, addresses.appendTo(nil, n), make([]*dataType, n)}
	for i := range args.types {
		args.types[i] = typeOf(handle(members.at(i)), "an element of array_of_types")
	}
	f.setType(out, args)
}

func (f *frame) TypeCreateResized(h handle, lo, extent int, out ref) {
	f.setType(out, contents{MPI_COMBINER_RESIZED, nil, []int{lo, extent}, []*dataType{typeOf(h, "oldtype")}})
}

func (f *frame) TypeDup(h handle, out ref) {
	old := typeOf(h, "oldtype")
	out.setHandle(MPI_DATATYPE_NULL)
	copies := old.attributes.copies(h)
	dup := f.setType(out, contents{MPI_COMBINER_DUP, nil, nil, []*dataType{old}})
	dup.committed.Store(old.committed.Load())
	dup.attributes.store(copies)
}

func (f *frame) TypeCommit(r ref) {
	if t := typeOf(r.handle(), r.name); t.committed.Load() == nil {
		t.committed.Store(t.Commit())
	}
}

func (f *frame) TypeFree(r ref) {
	t := typeOf(r.handle(), r.name)
	if t.isPredefined() {
		panic(wrong(MPI_ERR_TYPE, "%v cannot be freed", t).advise("Free only the datatypes that the program has made."))
	}
	t.attributes.clear(t.handle)
	types.free(r)
	t.freed.Store(true)
}

func (f *frame) TypeGetExtent(h handle, lo, extent ref) {
	setRange(lo, extent, typeOf(h, "datatype").Bounds)
}

func (f *frame) TypeGetTrueExtent(h handle, lo, extent ref) {
	setRange(lo, extent, typeOf(h, "datatype").Data)
}

func setRange(lo, extent ref, r datatype.Range) {
	lo.set(r.Lo)
	extent.set(r.Len())
}

func (f *frame) TypeExtent(h handle, out ref) { out.set(typeOf(h, "datatype").Extent()) }
func (f *frame) TypeLb(h handle, out ref)     { out.set(typeOf(h, "datatype").Bounds.Lo) }
func (f *frame) TypeUb(h handle, out ref)     { out.set(typeOf(h, "datatype").Bounds.Hi) }

func (f *frame) TypeSetName(h handle, name chars) {
	typeOf(h, "datatype").name.store(name.text("type_name"))
}

func (f *frame) TypeGetName(h handle, out chars, length ref) {
	length.set(out.setText("type_name", typeOf(h, "datatype").name.load(), MPI_MAX_OBJECT_NAME))
}

func (f *frame) GetAddress(location Address, out ref) { out.setTruncated(int(location)) }
