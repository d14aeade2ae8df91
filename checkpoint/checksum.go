package checkpoint

import (
	"cmp"
	"io"
	"slices"

	"github.com/tutti-mpi/tutti/checkpoint/internal/npz"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// An extent is a contiguous range of a file, with its checksum.
type extent struct {
	offset int64
	npz.Checksum
}

// extents are all that one rank has read or written of an array. Each window is summed while it is still in the caches.
type extents []extent

func (e *extents) add(p []byte, offset int64) {
	if n := len(*e); n == 0 || (*e)[n-1].offset+(*e)[n-1].Len != offset {
		*e = append(*e, extent{offset: offset})
	}
	_, _ = (*e)[len(*e)-1].Write(p) // which cannot fail
}

type summingReader struct {
	file io.ReaderAt
	*extents
}

func (r summingReader) ReadAt(p []byte, offset int64) (int, error) {
	n, err := r.file.ReadAt(p, offset)
	r.add(p[:n], offset)
	return n, err
}

type summingWriter struct {
	file io.WriterAt
	*extents
}

func (w summingWriter) WriteAt(p []byte, offset int64) (int, error) {
	w.add(p, offset)
	return w.file.WriteAt(p, offset)
}

// extend gives the root a header's checksum, extended over the extents of all ranks.
func (o *operation) extend(sum npz.Checksum, own extents) (npz.Checksum, error) {
	var out []comm.Block
	if len(own) > 0 {
		out = []comm.Block{{Peer: root, Buffer: layout.Slice(own)}}
	}
	in, err := o.Exchange(out)
	var all extents
	for _, b := range in {
		all = append(all, layout.SliceOf[extent](b.Buffer)...)
	}
	slices.SortFunc(all, func(a, b extent) int { return cmp.Compare(a.offset, b.offset) })
	for _, e := range all {
		sum.Append(e.Checksum)
	}
	return sum, err
}
