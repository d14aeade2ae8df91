package checkpoint

import (
	"cmp"
	"crypto/rand"
	"io"
	"os"

	"github.com/tutti-mpi/tutti/checkpoint/internal/npy"
	"github.com/tutti-mpi/tutti/checkpoint/internal/npz"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/twophase"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/mpi"
)

// Save replaces the file with one that holds the arrays. It writes file+".partial" and renames that.
// A killed job may leave it behind, and the next Save replaces it. When Save returns nil the file is
// on the disk. After an error or a kill, it is the old one or the new one, whole. Two Saves of one
// file must not overlap.
//
// If file is a symbolic link, Save replaces what that points to. The new file gets the
// permissions of the old, and one that may not be written is fs.ErrPermission.
func Save(c *mpi.Comm, file string, arrays ...Array) error {
	return collectively(c, call.Save, file, arrays, (*operation).save)
}

// An output is an array that is to be saved.
type output struct {
	*part
	header  npy.Header
	encoded []byte // the header
}

func (o *operation) save() error {
	outputs, err := o.prepareOutputs()
	if err != nil {
		return err
	}
	// No rank has found a mistake once this returns.
	if err := o.agree(nil); err != nil {
		return err
	}
	var r replacement
	defer r.abandon()
	if err := o.onRoot(func() error { return r.begin(o.file) }); err != nil {
		return err
	}
	if err := o.sharePartial(&r, outputs); err != nil {
		return err
	}
	if o.single() {
		_, err = o.writeArray(&r.sharedFile, outputs[0], 0)
	} else {
		err = o.writeArchive(&r.sharedFile, outputs)
	}
	if err != nil {
		return err
	}
	if err := o.agree(r.flush()); err != nil {
		return err
	}
	return o.onRoot(r.commit)
}

func (o *operation) prepareOutputs() ([]output, error) {
	outputs := make([]output, len(o.parts))
	for i, p := range o.parts {
		if err := o.placeForSave(p); err != nil {
			return nil, err
		}
		header := npy.Header{Subarray: npy.Subarray{DType: p.stored.DType, Shape: p.shape()}}
		encoded, err := header.Encode()
		if err != nil {
			return nil, mistake(p.blame(fault.Found(fault.ErrArgument, "%v", err).Advise("Load would refuse such an array.")))
		}
		outputs[i] = output{p, header, encoded}
	}
	if p := checkLimits(outputs); p != nil {
		return nil, mistake(p)
	}
	return outputs, nil
}

// checkLimits refuses an archive that Load would.
func checkLimits(outputs []output) *fault.Problem {
	var directory npz.Directory
	room := int64(npy.MaxBytes)
	for _, out := range outputs {
		if directory.Add(out.name, npz.Checksum{}, 0); directory.Len() > npz.MaxDirectory {
			return fault.Found(fault.ErrArgument, "the list of %d arrays passes the limit of %d bytes", len(outputs), npz.MaxDirectory).
				Advise("Join small arrays into larger ones, or shorten their names.")
		}
		if room -= int64(npz.LocalHeaderLen(out.name)+len(out.encoded)) + int64(out.header.Bytes()); room < 0 {
			return fault.Found(fault.ErrArgument, "the arrays pass the limit of %d bytes in a file", npy.MaxBytes).Advise("Save them in several files.")
		}
	}
	return nil
}

func (o *operation) placeForSave(p *part) error {
	switch p.form {
	case gridForm:
		if err := o.compareShapes(p); err != nil {
			return err
		}
		return o.checkTiling(p)
	case vectorForm, listForm:
		return o.placeInRankOrder(p)
	}
	if o.Strict() {
		return o.compareValues(p)
	}
	return nil
}

// sharePartial opens the new file on more ranks. Their proof is a random text that the root has just
// put at its start, where a header will go.
func (o *operation) sharePartial(r *replacement, outputs []output) error {
	largest := 0
	for _, out := range outputs {
		largest = max(largest, out.header.Bytes())
	}
	candidates := o.candidates(largest)
	if len(candidates) == 1 {
		return nil
	}
	var partial struct{ Path, Nonce string }
	err := o.onRoot(func() error {
		partial.Path, partial.Nonce = r.Name(), rand.Text()
		if _, err := r.WriteAt([]byte(partial.Nonce), 0); err != nil || o.Group().Hosts() == 1 {
			return err
		}
		return r.Sync() // or NFS would keep it from the other hosts
	})
	if err != nil {
		return err
	}
	if partial, err = comm.BcastObject(o.Steps, partial, root); err != nil {
		return err
	}
	return o.share(&r.sharedFile, candidates, partial.Path, os.O_RDWR, func(f *os.File) bool {
		found := make([]byte, len(partial.Nonce))
		_, err := f.ReadAt(found, 0)
		return err == nil && string(found) == partial.Nonce
	})
}

func (o *operation) writeArchive(f *sharedFile, outputs []output) error {
	var directory npz.Directory
	offset := 0
	for _, out := range outputs {
		start := offset + npz.LocalHeaderLen(out.name)
		written, err := o.writeArray(f, out, start)
		if err != nil {
			return err
		}
		sum, err := o.extend(npz.ChecksumOf(out.encoded), written)
		if err != nil {
			return err
		}
		err = o.onRoot(func() error {
			directory.Add(out.name, sum, int64(offset))
			_, err := f.WriteAt(npz.LocalHeader(out.name, sum), int64(offset))
			return unwritable(out.name, err)
		})
		if err != nil {
			return err
		}
		offset = start + len(out.encoded) + out.header.Bytes()
	}
	return o.onRoot(func() error {
		_, err := f.WriteAt(directory.Encode(int64(offset)), int64(offset))
		return err
	})
}

// writeArray writes an .npy at an offset. In an archive, it returns what this rank has written of the items.
func (o *operation) writeArray(f *sharedFile, out output, offset int) (written extents, _ error) {
	var failure error
	if o.Rank() == root {
		_, failure = f.WriteAt(out.encoded, int64(offset))
	}
	lo := offset + len(out.encoded)
	var own twophase.Access
	if out.form != valueForm || o.Rank() == root {
		own = out.access(out.header, out.packing(), lo)
	}
	var file io.WriterAt = &writeBehind{file: f.File}
	if !o.single() {
		file = summingWriter{file, &written}
	}
	for _, plan := range o.planWrite(f, lo, lo+out.header.Bytes()) {
		first, last := own.Place.Before(plan.Lo), own.Place.Before(plan.Hi)
		err := plan.Write(o.Steps, file, twophase.Access{Place: own.Place.Part(first, last), Memory: own.Memory.Part(first, last)})
		failure = cmp.Or(failure, err)
	}
	return written, o.agree(unwritable(out.name, failure))
}

// planWrite leaves the first page of a range and its last to the root, which writes the headers beside them.
// Linux's NFS client may write back all of a page of which it changed a part, so two hosts must not share one.
func (o *operation) planWrite(f *sharedFile, lo, hi int) []*twophase.Plan {
	const page = 4096
	first, last := (lo+page-1)/page*page, hi/page*page
	if middle := o.plan(f, first, last); len(middle.Aggregators) > 1 {
		return []*twophase.Plan{o.planOnRoot(lo, first), middle, o.planOnRoot(last, hi)}
	}
	return []*twophase.Plan{o.planOnRoot(lo, hi)}
}
