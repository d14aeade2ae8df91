package collective

// In a reduction by slices, which is for the processes of one host, each rank takes one slice of
// each segment. The others stage their bytes of it, and it reduces them from where they lie. Then
// it stages the result, once for all ranks that want it.
//
// The Op must be a built-in one: a program's Op runs outside the engine's lock, and so may
// outlast the shared memory.
//
// Cost: a round for each segment and one more, as a segment's results travel with the next one's operands.
// In a round, a rank sends and receives at most 2(p-1) messages. In all it stages n bytes,
// combines n, and copies out what it wants of the result.

import (
	"sync"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A slicedReduction is one rank's part in one call.
type slicedReduction struct {
	tiledReduction
	src              layout.Buffer
	rank, size, unit int
	step             int // the bytes of a segment
	lo               int // of the next segment to reduce
	// The result goes to its place in dst, or to the start of it if that is scratch memory.
	dst       layout.Buffer
	inScratch bool

	// Its methods as steps, made once so that a call allocates nothing.
	reduceStep, releaseStep func()
}

var slicedReductions sync.Pool

func (p *Planner) newSlicedReduction(src layout.Buffer, op *Reduction) *slicedReduction {
	r, ok := slicedReductions.Get().(*slicedReduction)
	if !ok {
		r = new(slicedReduction)
		r.reduceStep, r.releaseStep = r.reduceSlice, r.release
	}
	p.s.SetWhole(src.Len())
	r.prepare(p, op)
	r.src, r.rank, r.size, r.unit, r.lo = src, p.rank, p.size, op.unit(), 0
	r.step = min(src.Len(), max(1, p.stagedSegment(p.size)/r.unit)*r.unit)
	return r
}

func (r *slicedReduction) release() {
	r.forget()
	r.src, r.dst = layout.Buffer{}, layout.Buffer{}
	slicedReductions.Put(r)
}

// sliceOf is a rank's slice of the segment from lo.
func (r *slicedReduction) sliceOf(rank, lo int) span {
	s := sliceAmong(min(r.step, r.src.Len()-lo), rank, r.size, r.unit)
	return span{lo + s.lo, lo + s.hi}
}

// longestSlice bounds the length of any.
func (r *slicedReduction) longestSlice() int { return min(r.step, r.step/r.size+65*r.unit) }

func (r *slicedReduction) resultOf(slice span) layout.Buffer {
	if r.inScratch {
		return r.dst.Part(0, slice.len())
	}
	return part(r.dst, slice)
}

func (r *slicedReduction) reduceSlice() {
	slice := r.sliceOf(r.rank, r.lo)
	r.operands[r.rank] = part(r.src, slice)
	for at, result := 0, r.resultOf(slice); at < slice.len(); at += r.tileSize {
		a, b := r.halves(at, slice.len())
		layout.Combine(r.kernel, part(result, r.tile), a, b)
	}
	r.lo += r.step
}

// reduceOwnSlice leaves this rank's slice of the segment from lo in its resultOf. rooms
// stay untouched, unless a rank has no room to stage its bytes.
func (p *Planner) reduceOwnSlice(r *slicedReduction, lo int, rooms *Parts) {
	length := r.sliceOf(p.rank, lo).len()
	for step := 1; step < p.size; step++ {
		to, from := p.after(p.rank, step), p.after(p.rank, p.size-step)
		p.s.Lend(to, part(r.src, r.sliceOf(to, lo)))
		p.s.Borrow(from, rooms.Of(from).Part(0, length), &r.operands[from])
	}
	p.s.Wait()
	p.s.Run(r.reduceStep)
	p.s.GiveBack()
}

func (p *Planner) allreduceBySlices(dst, src layout.Buffer, op *Reduction) {
	r := p.newSlicedReduction(src, op)
	r.dst, r.inScratch = dst, false
	rooms := Even(p.scratch(p.size*r.longestSlice()), r.longestSlice())
	for lo := 0; lo < src.Len() && !p.s.Failed(); lo += r.step {
		p.reduceOwnSlice(r, lo, rooms)
		p.s.SendToHost(part(dst, r.sliceOf(p.rank, lo)))
		for step := 1; step < p.size; step++ {
			from := p.after(p.rank, p.size-step)
			p.s.Recv(from, part(dst, r.sliceOf(from, lo)))
		}
	}
	p.s.Wait()
	p.s.Run(r.releaseStep)
}

// reduceBySlices gives each rank the bytes of the result that it wants, in its dst.
func (p *Planner) reduceBySlices(dst, src layout.Buffer, op *Reduction, wantedBy func(rank int) span) {
	r := p.newSlicedReduction(src, op)
	r.dst, r.inScratch = p.scratch(r.longestSlice()), true
	rooms, wanted := Even(p.scratch(p.size*r.longestSlice()), r.longestSlice()), wantedBy(p.rank)
	for lo := 0; lo < src.Len() && !p.s.Failed(); lo += r.step {
		p.reduceOwnSlice(r, lo, rooms)
		own := r.sliceOf(p.rank, lo)
		for rank := range p.size {
			if s := own.intersect(wantedBy(rank)); s.len() > 0 && rank != p.rank {
				p.s.SendStaged(rank, part(r.dst, s.from(own.lo)))
			}
			switch s := r.sliceOf(rank, lo).intersect(wanted); {
			case s.len() == 0:
			case rank == p.rank:
				p.s.Copy(part(dst, s.from(wanted.lo)), part(r.dst, s.from(own.lo)))
			default:
				p.s.Recv(rank, part(dst, s.from(wanted.lo)))
			}
		}
	}
	p.s.Wait()
	p.s.Run(r.releaseStep)
}
