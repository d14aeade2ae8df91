package binding

import (
	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// A stage shows the core a side as contiguous memory: its own if it is that, or
// else a packed copy.
type stage struct {
	copy *scratch.Block
}

// open packs the side's content too, if the call reads it.
func (st *stage) open(s *side, read bool) layout.Buffer {
	if s.parts != nil {
		return st.openParts(&s.ragged, read)
	}
	memory := s.memory()
	if _, flat := memory.Bytes(); flat {
		return memory
	}
	packed := st.borrow(memory.Len())
	if read {
		layout.Copy(packed, memory)
	}
	return packed
}

func (st *stage) borrow(size int) layout.Buffer {
	st.copy = scratch.Get(size)
	return layout.Slice(st.copy.Bytes)
}

func (st *stage) openParts(g *ragged, read bool) layout.Buffer {
	var whole datatype.Range
	total, allFlat := 0, true
	for i, part := range g.parts {
		if g.Counts[i], g.Displs[i] = part.size(), 0; part.size() == 0 {
			continue
		}
		span := part.span()
		if total == 0 {
			whole = span
		}
		_, flat := part.memory().Bytes()
		whole, total, allFlat, g.Displs[i] = whole.Join(span), total+part.size(), allFlat && flat, span.Lo
	}
	if allFlat {
		for i := range g.parts {
			g.Displs[i] = max(0, g.Displs[i]-whole.Lo)
		}
		return bytesAt(Address(whole.Lo), whole.Len()).memory()
	}
	packed, at := st.borrow(total), 0
	for i, part := range g.parts {
		if g.Displs[i], at = at, at+part.size(); read {
			layout.Copy(g.partOf(packed, i), part.memory())
		}
	}
	return packed
}

// close unpacks into a side that the call has written, if one is given.
func (st *stage) close(written *side) {
	if st.copy != nil {
		st.unpack(written)
	}
}

func (st *stage) unpack(written *side) {
	defer st.copy.Release()
	if written == nil {
		return
	}
	packed := layout.Slice(st.copy.Bytes)
	if written.parts == nil {
		layout.Copy(written.memory(), packed.Part(0, written.memory().Len()))
	}
	for i, part := range written.parts {
		layout.Copy(part.memory(), written.partOf(packed, i))
	}
}
