package checkpoint

import (
	"os"
	"slices"
	"syscall"

	"github.com/tutti-mpi/tutti/internal/core/twophase"
)

// A sharedFile is the root's file, on every rank that is proved to have it too.
type sharedFile struct {
	*os.File        // nil on the other ranks
	holders  []bool // by rank; nil if the root is the only one
}

// aggregators chooses the ranks that read or write so many bytes. Each gets a window or more.
func (o *operation) aggregators(bytes int, hasFile func(rank int) bool) []int {
	return twophase.Aggregators(o.Group(), max(bytes/o.window, 1), hasFile)
}

// candidates are the ranks that should try to open the file, if its largest array has so many bytes.
// The others spare the file system that, and so do all but the root if the arrays are small.
func (o *operation) candidates(largest int) []int {
	return o.aggregators(largest, func(int) bool { return true })
}

// share has each candidate open a path, and keep the file if isRoots proves that it is the root's.
func (o *operation) share(f *sharedFile, candidates []int, path string, flag int, isRoots func(*os.File) bool) (err error) {
	if o.Rank() != root && slices.Contains(candidates, o.Rank()) {
		// Another host may have anything under that name, even a FIFO.
		if own, err := os.OpenFile(path, flag|syscall.O_NONBLOCK, 0); err == nil && isRoots(own) {
			f.File = own
		} else if err == nil {
			own.Close()
		}
	}
	f.holders, err = allgather(o, f.File != nil)
	return err
}

// planOnRoot has the root read or write all of a range.
func (o *operation) planOnRoot(lo, hi int) *twophase.Plan {
	return &twophase.Plan{Lo: lo, Hi: hi, Aggregators: []int{root}, Window: o.window, Whole: true}
}

// plan shares a range among the ranks that have the file.
func (o *operation) plan(f *sharedFile, lo, hi int) *twophase.Plan {
	plan := o.planOnRoot(lo, hi)
	if f.holders != nil && hi-lo >= 2*o.window {
		plan.Aggregators = o.aggregators(hi-lo, func(rank int) bool { return f.holders[rank] })
	}
	return plan
}

// close does nothing on a rank without the file, or a second time.
func (f *sharedFile) close() (err error) {
	if f.File != nil {
		err, f.File = f.Close(), nil
	}
	return err
}
