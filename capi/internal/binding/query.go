package binding

// This file serves the queries that programs make in their inner loops. Go answers each once, and
// leaves the answer for C to give from then on (answer.h).

import "github.com/tutti-mpi/tutti/capi/internal/shared"

// facts lie in C's memory.
var facts *shared.Facts

// answer gives a value that holds for as long as a handle does.
func answer(query int, h handle, value int, out ref) {
	out.set(value)
	keepAnswer(query, h, value)
}

// keepAnswer keeps none while there is a trace, so that the calls are in it.
func keepAnswer(query int, h handle, value int) {
	if tracer.Load() == nil && value == int(int32(value)) && phase() == shared.Running {
		facts.Answers[query][uint32(h)%shared.AnswersKept].Store(uint64(h)<<32 | uint64(uint32(value)))
	}
}

// forgetAnswers is for a handle that is no longer valid.
func forgetAnswers(h handle) {
	for query := range facts.Answers {
		if kept := &facts.Answers[query][h%shared.AnswersKept]; kept.Load() != 0 {
			kept.Store(0)
		}
	}
}

func forgetAllAnswers() {
	for h := range handle(shared.AnswersKept) {
		forgetAnswers(h)
	}
}

func (f *frame) CommRank(c *communicator, out ref) { answer(shared.CommRank, c.handle, c.Rank(), out) }
func (f *frame) CommSize(c *communicator, out ref) { answer(shared.CommSize, c.handle, c.Size(), out) }

func (f *frame) GroupRank(h handle, out ref) {
	answer(shared.GroupRank, h, f.useGroup(h, "group").rankOf(world.Rank()), out)
}

func (f *frame) GroupSize(h handle, out ref) {
	answer(shared.GroupSize, h, len(f.useGroup(h, "group").members), out)
}

func (f *frame) TypeSize(h handle, out ref) {
	answer(shared.TypeSize, h, typeOf(h, "datatype").Size, out)
}
