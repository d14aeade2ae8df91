package collective

// This file holds the steps that the algorithms of reductions share.

import "github.com/tutti-mpi/tutti/internal/data/layout"

// recvReduceAndWait receives a message, and sets dst to it combined with operand.
func (p *Planner) recvReduceAndWait(from int, dst, operand layout.Buffer, op *Reduction, incomingFirst bool) {
	if op.fuses() {
		p.s.RecvReduce(from, dst, op.Kernel, operand, incomingFirst)
		p.s.Wait()
		return
	}
	incoming := p.s.Temporary(dst.Len())
	p.s.Recv(from, incoming)
	p.s.Wait()
	p.reduceInOrder(op, dst, incoming, operand, incomingFirst)
}

// reduceInOrder sets dst to what came from other ranks combined with this rank's operand.
func (p *Planner) reduceInOrder(op *Reduction, dst, incoming, operand layout.Buffer, incomingFirst bool) {
	if incomingFirst {
		p.s.Reduce(op.Kernel, dst, incoming, operand)
	} else {
		p.s.Reduce(op.Kernel, dst, operand, incoming)
	}
}

// reduceAlone sets dst to the reduction of src and nothing else.
func (p *Planner) reduceAlone(dst, src layout.Buffer, op *Reduction) {
	if op.Kernel != nil && op.Kernel.Alone() != nil {
		p.s.Reduce(op.Kernel.Alone(), dst, src, src)
	} else {
		p.s.Copy(dst, src)
	}
}
