package binding

import "github.com/tutti-mpi/tutti/internal/core/engine"

func (f *frame) probe(source, tag int, c *communicator, wait bool, out statuses) bool {
	if source, tag = c.envelope(source, tag, true); f.recorder != nil {
		f.recordProbe(c, source, tag, out)
	}
	found, ok, err := c.Probe(&f.rec, source, tag, wait)
	if check(err); ok {
		out.setFrom(c, found)
	}
	return ok
}

func (f *frame) Probe(source, tag int, c *communicator, out statuses) {
	f.probe(source, tag, c, true, out)
}

func (f *frame) Iprobe(source, tag int, c *communicator, flag ref, out statuses) {
	flag.setFlag(f.probe(source, tag, c, false, out))
}

// A message is what a matched probe has set aside.
type message struct {
	*engine.Match
	comm *communicator
}

func (f *frame) match(source, tag int, c *communicator, wait bool, messageOut ref, out statuses) bool {
	if source == MPI_PROC_NULL {
		messageOut.setHandle(MPI_MESSAGE_NO_PROC)
		return f.probe(source, tag, c, wait, out)
	}
	messageOut.setHandle(MPI_MESSAGE_NULL)
	source, tag = c.envelope(source, tag, true)
	found, err := c.Mprobe(&f.rec, source, tag, wait)
	if check(err); found != nil {
		messageOut.setHandle(messages.add(&message{found, c}))
		out.setFrom(c, found.Status)
	}
	return found != nil
}

func (f *frame) Mprobe(source, tag int, c *communicator, messageOut ref, out statuses) {
	f.match(source, tag, c, true, messageOut, out)
}

func (f *frame) Improbe(source, tag int, c *communicator, flag, messageOut ref, out statuses) {
	flag.setFlag(f.match(source, tag, c, false, messageOut, out))
}

// taking is the receive of a message, whose handle it frees.
func (f *frame) taking(buf Address, n int, h handle, r ref) (*communicator, transfer) {
	if needRunning(); r.handle() == MPI_MESSAGE_NO_PROC {
		r.setHandle(MPI_MESSAGE_NULL)
		return self, f.receiving(self, received, buf, n, h, MPI_PROC_NULL, 0)
	}
	m := messages.get(r.handle(), r.name)
	f.comm = m.comm
	t := f.receiving(m.comm, received, buf, n, h, m.Source, m.Tag)
	t.match = m.Match
	messages.free(r)
	return m.comm, t
}

func (f *frame) Mrecv(buf Address, n int, h handle, message ref, out statuses) {
	c, t := f.taking(buf, n, h, message)
	f.transferAndWait(c, &t, out)
}

func (f *frame) Imrecv(buf Address, n int, h handle, message, out ref) {
	c, t := f.taking(buf, n, h, message)
	f.post(c, t, out)
}
