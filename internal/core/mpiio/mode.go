package mpiio

import (
	"math/bits"
	"os"
	"strconv"
	"strings"
)

// A Mode says how a file is opened. The bits of C's amode depend on the ABI, so the binding converts them.
// It leaves a number with other bits as it is, for Open to refuse.
type Mode int

// The bits of a Mode.
const (
	Append Mode = 1 << iota
	Create
	DeleteOnClose
	Exclusive
	ReadOnly
	ReadWrite
	Sequential
	UniqueOpen
	WriteOnly
)

var modeNames = [...]string{"APPEND", "CREATE", "DELETE_ON_CLOSE", "EXCL", "RDONLY", "RDWR", "SEQUENTIAL", "UNIQUE_OPEN", "WRONLY"}

func (m Mode) isKnown() bool { return m>>len(modeNames) == 0 }

func (m Mode) String() string {
	if m == 0 || !m.isKnown() {
		return strconv.Itoa(int(m))
	}
	var names []string
	for bit, name := range modeNames {
		if m&(1<<bit) != 0 {
			names = append(names, "MPI_MODE_"+name)
		}
	}
	return strings.Join(names, " | ")
}

func (m Mode) check() error {
	var rule string
	switch {
	case !m.isKnown():
		rule = "Join MPI_MODE_ constants of files with |. The O_ flags of open are other numbers."
	case bits.OnesCount(uint(m&(ReadOnly|ReadWrite|WriteOnly))) != 1:
		rule = "It must have exactly one of MPI_MODE_RDONLY, MPI_MODE_WRONLY and MPI_MODE_RDWR."
	case m&ReadOnly != 0 && m&(Create|Exclusive) != 0:
		rule = "A file that is only read cannot be created."
	case m&ReadWrite != 0 && m&Sequential != 0:
		rule = "A sequential file is either read or written."
	default:
		return nil
	}
	return refuse(ErrMode, "amode is %v", m).advise(rule)
}

// flags are those of os.OpenFile. Only one rank creates the file, so that Exclusive can succeed.
func (m Mode) flags(creates bool) int {
	flags := map[Mode]int{ReadOnly: os.O_RDONLY, ReadWrite: os.O_RDWR, WriteOnly: os.O_WRONLY}[m&(ReadOnly|ReadWrite|WriteOnly)]
	if creates && m&Create != 0 {
		if flags |= os.O_CREATE; m&Exclusive != 0 {
			flags |= os.O_EXCL
		}
	}
	return flags
}

// permits checks a call that reads or writes, and that may do so at the shared file pointer.
func (m Mode) permits(writes, shared bool) error {
	switch {
	case writes && m&ReadOnly != 0:
		return refuse(ErrReadOnly, "it was opened with MPI_MODE_RDONLY").advise("Open it with MPI_MODE_WRONLY or MPI_MODE_RDWR.")
	case !writes && m&WriteOnly != 0:
		return refuse(ErrAccess, "it was opened with MPI_MODE_WRONLY").advise("Open it with MPI_MODE_RDONLY or MPI_MODE_RDWR.")
	case !shared:
		return m.permitsSeeking()
	}
	return nil
}

func (m Mode) permitsSeeking() error {
	if m&Sequential == 0 {
		return nil
	}
	return refuse(ErrUnsupported, "it was opened with MPI_MODE_SEQUENTIAL").advise("Such a file has only the calls that read or write at the shared file pointer.")
}
