package mpiio

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/group"
)

// A counter is a number that any rank can add to while the others compute. It lies in a small file, under a lock. On one host that file
// is in rank 0's memory. Otherwise it is hidden beside the program's file, and exists from the first addition until that is closed.
type counter struct {
	path   string // empty if there is no other rank
	hidden bool
	owns   bool     // this is rank 0
	file   *os.File // nil until it is needed
}

// A counterOffer is rank 0's two places for a counter.
type counterOffer struct {
	InMemory string // a path, or empty
	Identity identity
	Hidden   string // a name
}

func (c *counter) offer(g *group.Group, hidden string) counterOffer {
	o := counterOffer{Hidden: hidden}
	if c.owns = true; g.Size() > 1 && g.Hosts() == 1 {
		c.file, o.InMemory = fileInMemory()
		o.Identity = identityAt(o.InMemory)
	}
	return o
}

// identityAt is zero if there is no such file.
func identityAt(path string) identity {
	info, err := os.Stat(path)
	if err != nil {
		return identity{}
	}
	return identityOf(info)
}

// accept takes the file in memory if all ranks can reach it. They cannot if they are in containers of their own.
func (c *counter) accept(st *comm.Steps, o counterOffer, folder string) error {
	if st.Group().Size() == 1 {
		return nil
	}
	unable, err := st.First(o.Identity == identity{} || identityAt(o.InMemory) != o.Identity)
	if c.path = o.InMemory; unable >= 0 {
		c.file.Close()
		c.path, c.hidden, c.file = filepath.Join(folder, o.Hidden), true, nil
	}
	return err
}

// add returns the number as it was. own is all that this rank has added before.
func (c *counter) add(n, own int) (before int, err error) {
	if c.path == "" {
		return own, nil
	}
	if c.file == nil {
		flags := os.O_RDWR
		if c.hidden && n > 0 {
			flags |= os.O_CREATE
		}
		if c.file, err = os.OpenFile(c.path, flags, 0o600); os.IsNotExist(err) && c.hidden && n == 0 {
			return 0, nil
		} else if err != nil {
			return 0, c.explain(err)
		}
	}
	var word [8]byte
	err = underLock(c.file, 0, len(word), true, func() error {
		if _, err := c.file.ReadAt(word[:], 0); err != nil && err != io.EOF {
			return err
		}
		before = int(binary.NativeEndian.Uint64(word[:]))
		_, err := c.file.WriteAt(binary.NativeEndian.AppendUint64(word[:0], uint64(before+n)), 0)
		return err
	})
	if err != nil {
		return 0, c.explain(err)
	}
	return before, nil
}

func (c *counter) explain(err error) error {
	e := errorOf(err)
	e.What = fmt.Sprintf("its shared file pointer is kept in %s: %s", c.path, e.What)
	e.Hint = cmp.Or(e.Hint, "That needs a file system with locks.") + " The calls that end in _ordered need no such file."
	return &e
}

// release is for when no rank will add again.
func (c *counter) release() {
	if c.file.Close(); c.owns && c.hidden {
		os.Remove(c.path)
	}
}
