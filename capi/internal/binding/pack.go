package binding

import (
	"math"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

var (
	packedFrom   = &role{"inbuf", "incount", "datatype", false}
	packedInto   = &role{"outbuf", "outsize", "datatype", true}
	unpackedFrom = &role{"inbuf", "insize", "datatype", false}
	unpackedInto = &role{"outbuf", "outcount", "datatype", true}
)

// advance is the next bytes of a packed buffer, past which it moves the position.
func (f *frame) advance(r *role, address Address, size int, position ref, by int) layout.Buffer {
	at := notNegative(MPI_ERR_ARG, "position", position.get())
	if by > count(r.count, size)-at {
		panic(wrong(MPI_ERR_TRUNCATE, "%d bytes from position %d on do not lie in %s, whose %s is %d", by, at, r.buf, r.count, size).
			advise("Set position to 0 before the first call. MPI_Pack_size gives the room that a call takes, or MPI_Pack_external_size."))
	}
	if f.hasDescriptors() { // which are found by the buffer's start
		f.checked(r, address, at+by, MPI_PACKED)
	}
	memory := f.checked(r, address.plus(at), by, MPI_PACKED).memory()
	position.set(at + by)
	return memory
}

func (f *frame) Pack(in Address, n int, h handle, out Address, size int, position ref, _ *communicator) {
	src := f.checked(packedFrom, in, n, h)
	layout.Copy(f.advance(packedInto, out, size, position, src.size()), src.memory())
}

func (f *frame) Unpack(in Address, size int, position ref, out Address, n int, h handle, _ *communicator) {
	dst := f.checked(unpackedInto, out, n, h)
	layout.Copy(dst.memory(), f.advance(unpackedFrom, in, size, position, dst.size()))
}

func (f *frame) PackSize(n int, h handle, _ *communicator, out ref) {
	out.set(buffer{t: typeOf(h, "datatype")}.resized(n, packedFrom).size())
}

// externalSize is the bytes that b takes in the representation that the calls for external data name.
func externalSize(datarep chars, b buffer) int {
	if name := datarep.text("datarep"); name != "external32" {
		panic(wrong(MPI_ERR_UNSUPPORTED_DATAREP, "datarep is %q", name).advise(`Give "external32". For the bytes as they are in memory, use MPI_Pack.`))
	}
	return b.count * storedIn(portable{}).of(b.t).Size
}

func (f *frame) PackExternal(datarep chars, in Address, n int, h handle, out Address, size int, position ref) {
	src := f.checked(packedFrom, in, n, h)
	stored := make([]byte, externalSize(datarep, src))
	portable{}.export(stored, src) // first, so that a value that does not fit leaves the position as it is
	layout.Copy(f.advance(packedInto, out, size, position, len(stored)), layout.Slice(stored))
}

func (f *frame) UnpackExternal(datarep chars, in Address, size int, position ref, out Address, n int, h handle) {
	dst := f.checked(unpackedInto, out, n, h)
	stored, _ := f.advance(unpackedFrom, in, size, position, externalSize(datarep, dst)).Bytes()
	portable{}.load(dst, stored, math.MaxInt)
}

func (f *frame) PackExternalSize(datarep chars, n int, h handle, out ref) {
	out.set(externalSize(datarep, buffer{t: typeOf(h, "datatype")}.resized(n, packedFrom)))
}
