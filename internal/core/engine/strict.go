package engine

// This file holds the checks of Strict on the buffers of pending operations: none that is
// read may change, and no two may write the same byte.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A bufferWatch is the buffers of an operation, until the program has seen it done.
type bufferWatch struct {
	read     []layout.Buffer
	checksum uint32          // of those
	written  []layout.Buffer // which it has claimed
	array    exclusiveArray
}

// An exclusiveArray is one that only one pending collective of a communicator may work on.
type exclusiveArray struct {
	context *Context
	array   layout.Buffer
}

func (op *operation) beginWatch() *bufferWatch {
	if op.watch == nil {
		op.watch = new(bufferWatch)
	}
	return op.watch
}

func (op *operation) watchRead(src layout.Buffer) {
	w := op.beginWatch()
	w.read, w.checksum = append(w.read, src), src.Checksum(w.checksum)
}

// claim fails op if another is to write a byte of dst, and reports whether none is. The parts of dst may overlap.
func (op *operation) claim(dst ...layout.Buffer) bool {
	e := op.context.engine
	if !e.Claims.Take(dst...) {
		op.fail(e.explainClaim(dst, op))
		return false
	}
	w := op.beginWatch()
	w.written = append(w.written, dst...)
	return true
}

func (op *operation) endWatch() {
	w := op.watch
	op.watch = nil
	delete(op.engine.arraysInUse, w.array)
	for _, dst := range w.written {
		op.context.engine.Claims.Drop(dst)
	}
	var checksum uint32
	for _, src := range w.read {
		checksum = src.Checksum(checksum)
	}
	switch {
	case checksum == w.checksum:
	case op.isTask:
		op.fail(diagnose.WrittenBufferChanged())
	case op.callRecord().Kind.Collective():
		op.fail(diagnose.CollectiveBufferChanged(op.callRecord().Kind))
	default:
		op.fail(diagnose.SendBufferChanged())
	}
}

// explainClaim finds the request that has claimed a part of dst, if this rank has it.
func (e *Engine) explainClaim(dst []layout.Buffer, claimant *operation) *fault.Problem {
	var claims layout.Claims
	claims.Take(dst...)
	for op := range e.operations.requests() {
		if op != claimant && op.watch != nil && !claims.Take(op.watch.written...) {
			return diagnose.ReceiveBufferShared(claimant.callRecord().Kind, &op.record)
		}
	}
	return diagnose.ReceiveBufferShared(claimant.callRecord().Kind, nil)
}

// Claim notes at once that the collective writes dst, until the program has seen it done.
func (s *Schedule) Claim(dst ...layout.Buffer) {
	if !s.Failed() && !s.op.claim(dst...) && !s.Failed() {
		s.context.revoke(fault.ErrUsage)
	}
}

// UseExclusively fails the collective if another of its communicator has called this for the same array, and the program has not seen that done.
func (s *Schedule) UseExclusively(array layout.Buffer) {
	e, key := s.context.engine, exclusiveArray{s.context, array}
	switch holder := e.arraysInUse[key]; {
	case array.Len() == 0:
	case holder != nil:
		s.fail(diagnose.ReceiveBufferShared(s.record.Kind, &holder.record))
	default:
		e.arraysInUse[key], s.op.beginWatch().array = s.op, key
	}
}

// Watch notes that src must not change until the program has seen the collective done.
func (s *Schedule) Watch(src layout.Buffer) { s.op.watchRead(src) }
