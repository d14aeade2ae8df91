package checkpoint

import (
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/mpi"
)

// Shapes is the shape of each array in the file, by name; in an .npy, the name is "".
// It reads only headers, and so verifies no checksum.
func Shapes(c *mpi.Comm, file string) (map[string][]int, error) {
	var shapes map[string][]int
	err := collectively(c, call.Shapes, file, nil, func(o *operation) error {
		err := o.onRoot(func() (err error) {
			shapes, err = readShapes(file, o.single())
			return err
		})
		if err == nil {
			shapes, err = comm.BcastObject(o.Steps, shapes, root)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return shapes, nil
}

func readShapes(file string, single bool) (map[string][]int, error) {
	var s source
	defer s.close()
	if err := s.open(file, single); err != nil {
		return nil, err
	}
	shapes := make(map[string][]int)
	for _, name := range s.names() {
		in, err := s.read(name)
		if err != nil {
			return nil, err
		}
		shapes[name] = append([]int{}, in.Header.Shape...)
	}
	if single {
		return shapes, nil
	}
	return shapes, unreadable("", s.archive.CheckNames())
}
