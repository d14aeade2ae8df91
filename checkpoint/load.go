package checkpoint

import (
	"errors"
	"io"
	"os"

	"github.com/tutti-mpi/tutti/checkpoint/internal/npy"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/mpi"
)

// Load fills the arrays, and ignores others in the file. It reads what NumPy writes: compressed
// too, in either byte order, in C's order or Fortran's. It converts no other type. It reads all of
// an .npz's array, whatever the boxes, and verifies its checksum; an .npy has none. After
// fs.ErrNotExist or ErrShape nothing has changed; after any other error, the arrays' contents are
// unspecified.
func Load(c *mpi.Comm, file string, arrays ...Array) error {
	return collectively(c, call.Load, file, arrays, (*operation).load)
}

func (o *operation) load() error {
	for _, p := range o.parts {
		if err := o.placeForLoad(p); err != nil {
			return err
		}
	}
	var s source
	defer s.close()
	inputs := make([]input, len(o.parts))
	err := o.onRoot(func() error {
		err := s.open(o.file, o.single())
		for i := 0; err == nil && i < len(inputs); i++ {
			inputs[i], err = s.inputFor(o.parts[i])
		}
		return err
	})
	if err != nil {
		return err
	}
	if inputs, err = comm.BcastObject(o.Steps, inputs, root); err != nil {
		return err
	}
	if err := o.shareSource(&s, inputs); err != nil {
		return err
	}
	for i, p := range o.parts {
		if err := o.readArray(&s, p, inputs[i]); err != nil {
			return err
		}
	}
	return nil
}

// placeForLoad leaves a List for later, as the file says how long that is.
func (o *operation) placeForLoad(p *part) error {
	switch p.form {
	case gridForm:
		return o.compareShapes(p)
	case vectorForm:
		return o.placeInRankOrder(p)
	}
	return nil
}

// shareSource opens the file on more ranks.
func (o *operation) shareSource(s *source, inputs []input) error {
	largest := 0
	for _, in := range inputs {
		if !in.Member.Deflated {
			largest = max(largest, in.Header.Bytes())
		}
	}
	candidates := o.candidates(largest)
	if len(candidates) == 1 {
		return nil
	}
	var identity string
	if o.Rank() == root {
		identity = identify(s.File)
	}
	identity, err := comm.BcastObject(o.Steps, identity, root)
	if err != nil || identity == "" {
		return err
	}
	return o.share(&s.sharedFile, candidates, o.file, os.O_RDONLY, func(f *os.File) bool { return identify(f) == identity })
}

func (o *operation) readArray(s *source, p *part, in input) error {
	if p.form == listForm {
		length := in.Header.Shape[0]
		start, size := grid.Share(length, o.Group().Size(), o.Rank())
		p.setRange(length, start, size)
		p.remake(size)
	}
	mapping, _ := npy.Match(in.Header.DType, p.inMemory.DType) // the root has found that they fit

	lo := int(in.Member.Offset + in.Encoded.Len)
	hi := lo + in.Header.Bytes()
	plan, file := o.plan(&s.sharedFile, lo, hi), io.ReaderAt(s.File)
	if in.Member.Deflated {
		if plan = o.planOnRoot(lo, hi); o.Rank() == root {
			file = &stream{in.Member.Open(s), in.Member.Offset}
		}
	}
	var read extents
	if plan.Whole = !o.single(); plan.Whole {
		file = summingReader{file, &read}
	}
	err := plan.Read(o.Steps, file, p.access(in.Header, mapping, lo))
	p.convert(mapping)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("it is cut short")
	}
	if err := o.agree(unreadable(p.name, err)); err != nil || o.single() {
		return err
	}
	sum, err := o.extend(in.Encoded, read)
	if err != nil {
		return err
	}
	return o.onRoot(func() error { return unreadable(p.name, in.Member.Verify(sum)) })
}

// A stream stands for a file that is read only forwards.
type stream struct {
	reader io.Reader
	offset int64 // of the next byte
}

func (s *stream) ReadAt(p []byte, offset int64) (int, error) {
	if _, err := io.CopyN(io.Discard, s.reader, offset-s.offset); err != nil {
		return 0, err
	}
	n, err := io.ReadFull(s.reader, p)
	s.offset = offset + int64(n)
	return n, err
}
