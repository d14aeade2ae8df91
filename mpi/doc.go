// Package mpi is MPI, the message-passing standard of parallel computing, in Go.
//
// A program gives [Main] the function that every rank runs. The ranks are
// goroutines ($TUTTI_RANKS of them), processes under `tutti run`, or the tasks of
// a cluster's launcher. A test uses [Run].
//
// # Buffers
//
// A length is always a slice's length, and dst comes before src: as in copy, and
// unlike in C. An argument that matters only on the root may be nil elsewhere.
// Any buffer may be empty. A slice that a call returns is new, on the root too,
// and has no spare capacity.
//
// To work in place, pass the same memory twice: dst and src the same slice or,
// where one holds every rank's block, the other this rank's own block of it. Any
// other overlap of what a call reads and what it writes is [ErrArgument].
// Goroutine ranks may share a src, but never a dst.
//
// # Types
//
// An element is any type without pointers and with a size: numbers, bools, and
// arrays and structs of them. Two types match when they have the same size and
// the same scalars at the same offsets. Names do not count, and int is int64
// where it is as wide. One [3]float64 is not three float64: see [Flat]. An empty
// message matches any receive. Other values travel as objects.
//
// # Objects
//
// [SendObject], and the other calls with Object in their names, carry strings,
// slices, maps and pointers too. An object arrives as it was sent, or is [ErrType].
// Each part has the same bits, nil stays apart from empty, and identical pointers,
// slices and maps stay shared within one object, in cycles too. Slices that only
// overlap, and pointers into other values, become copies. Only memory limits how
// deep an object may nest.
//
// A type that has GobEncode or MarshalBinary of its own, as time.Time does, arrives
// as those methods and their decoders leave it. If the encoder has a value receiver,
// a field that is zero stays so without a call. A struct that only embeds such a
// type is an ordinary struct. Anywhere else, interfaces, channels, functions and
// unexported fields are ErrType, except for blank fields, and for an embedded type
// that encodes itself and is all that its struct holds.
//
// Two types match when they have the same structure and field names, in the same
// order. Types that encode themselves match by name, and int is int64 where it is
// as wide. Outer pointers do not count: a *T may be received as a T, unless it is nil.
//
// # Order
//
// Messages from one sender match in the order sent, and receives in the order
// posted. A rank may send to itself. A collective never matches a user's message.
//
// A reduction combines in rank order, so an [Op] must be associative but need not
// be commutative. Within one release, the bits of a built-in Op's result depend
// only on the values and the communicator's size: not on the root, the length,
// the transport, the CPU or the timing. Only a NaN's sign and payload may vary.
//
// # Requests
//
// Once every rank that it involves has made its call, a [Request] finishes even if no
// rank is in a call, though then perhaps some milliseconds later.
//
// [Comm.Ibarrier], [Ibcast] and [Iallreduce] take their place in the communicator's order
// of collectives when they are called, and match only themselves: not the blocking call.
// Any number may be pending, beside the communicator's later calls. Under [Strict] the
// request is not done until all ranks have called. [Comm.Start] makes any other
// collective nonblocking.
//
// # Windows
//
// A [Window] is a slice on each rank that all ranks read and write, with no call of its owner.
//
// # Errors
//
// Any error ends the job, and leaves dst unspecified; nothing outside dst is ever
// written. The call that found the error returns it, and other calls return
// [ErrAborted] once the news reaches their rank. A nil return does not show that
// the other ranks agreed, since a send may finish before it is checked. [Run] and
// [Join] report the cause even if the program dropped it.
//
// [ErrDeadlock] means that every rank has returned or is blocked in this package,
// and so is every goroutine that a rank started. Beside any other such goroutine, or
// in a polling loop, a stall is only a warning, unless it reaches the [StallLimit].
//
// # Goroutines
//
// Any goroutine may use a [Comm]. Its collectives are called one at a time, in the same
// order on every rank; two calls at once are [ErrUsage].
package mpi
