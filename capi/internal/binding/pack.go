package binding

import "github.com/tutti-mpi/tutti/internal/data/layout"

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
			advise("Set position to 0 before the first call. MPI_Pack_size gives the room that a call takes."))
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
