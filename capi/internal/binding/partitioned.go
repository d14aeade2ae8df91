package binding

// This file holds the sends and receives whose buffers are in partitions.

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

func (f *frame) PsendInit(buf Address, partitions, n int, h handle, dest, tag int, c *communicator, _ handle, out ref) {
	total := f.checkPartitions(sent, buf, partitions, n, h, dest)
	f.initPartitioned(c, call.Psend, f.sending(c, standard, sent, buf, total, h, dest, tag), partitions, out)
}

func (f *frame) PrecvInit(buf Address, partitions, n int, h handle, source, tag int, c *communicator, _ handle, out ref) {
	const noWildcard = "A partitioned receive names its sender and its tag."
	if source == MPI_ANY_SOURCE {
		panic(wrong(MPI_ERR_RANK, "source is MPI_ANY_SOURCE").advise(noWildcard))
	} else if tag == MPI_ANY_TAG {
		panic(wrong(MPI_ERR_TAG, "tag is MPI_ANY_TAG").advise(noWildcard))
	}
	t := f.receiving(c, received, buf, f.checkPartitions(received, buf, partitions, n, h, source), h, source, tag)
	t.writtenTwice(received, t.size()).raise()
	f.initPartitioned(c, call.Precv, t, partitions, out)
}

// checkPartitions gives the count of the whole buffer. Even a receive needs all of that, since the partitions may come in any order.
func (f *frame) checkPartitions(r *role, buf Address, partitions, n int, h handle, peer int) int {
	if notNegative(MPI_ERR_ARG, "partitions", partitions) > engine.MostPartitions {
		panic(wrong(MPI_ERR_ARG, "partitions is %d", partitions).advise("A buffer has at most %d. Give longer ones.", engine.MostPartitions))
	} else if !datatype.Within(partitions, count("count", n)) {
		panic(r.badCount(n))
	}
	if m := f.inspectDivided(r.describe(buf, partitions*n, h), r); m != nil && peer != MPI_PROC_NULL {
		f.refuse(m, func(problem *mistake) {
			if partitions > 1 && m.knowsEnd() && m.capacity() == n {
				problem.advise("count is that of one partition, not of the whole of buf: for %d in all, give %d.", n, n/partitions)
			}
		})
	}
	return partitions * n
}

func (f *frame) initPartitioned(c *communicator, kind call.Kind, t transfer, partitions int, out ref) {
	out.need(out.name)
	f.rec.Type = t.core.Element
	f.persist(c, &persistentCall{transfer: t, partitioned: c.OpenPartitioned(&f.rec, kind, t.memory(), partitions, t.peer, t.tag)}, out)
}

func (r *request) isPartitioned() bool { return r.persistent != nil && r.persistent.partitioned != nil }

// mustFinish is the mistake of doing something to a partitioned request that is active.
func (r *request) mustFinish(done string) *mistake {
	return wrong(MPI_ERR_REQUEST, "the request of the %v is active, so it cannot be %s", r, done).
		advise("Mark every partition as ready, and finish both sides with MPI_Wait or MPI_Test.")
}

// usePartitioned reads only what stays the same while another thread waits for the request.
func (f *frame) usePartitioned(h handle, m mode, maker string) *engine.Partitioned {
	needRunning()
	r := requests.get(h, "request")
	if f.comm = r.comm; !r.isPartitioned() || r.persistent.transfer.mode != m {
		panic(wrong(MPI_ERR_REQUEST, "the request is that of the %v", r).advise("Give one that %s has made.", maker))
	}
	return r.persistent.partitioned
}

func checkPartition(p *engine.Partitioned, partition int) {
	if uint(partition) >= uint(p.Partitions()) {
		panic(wrong(MPI_ERR_ARG, "there is no partition %d, as the request has %s", partition, diagnose.Plural(p.Partitions(), "partition")).
			advise("They are numbered from 0, and a range includes its last."))
	}
}

func (f *frame) markReady(p *engine.Partitioned, partitions ...int) {
	for _, partition := range partitions {
		checkPartition(p, partition)
	}
	problem, err := p.Ready(&f.rec, partitions)
	check(err)
	checkProblem(MPI_ERR_REQUEST, problem)
}

func (f *frame) usePsend(h handle) *engine.Partitioned {
	return f.usePartitioned(h, standard, "MPI_Psend_init")
}

func (f *frame) Pready(partition int, h handle) { f.markReady(f.usePsend(h), partition) }

func (f *frame) PreadyList(n int, partitions ref, h handle) {
	f.markReady(f.usePsend(h), f.entries(partitions, notNegative(MPI_ERR_ARG, "length", n), "partition")...)
}

func (f *frame) PreadyRange(low, high int, h handle) {
	p := f.usePsend(h)
	checkPartition(p, low)
	if checkPartition(p, high); high < low {
		panic(wrong(MPI_ERR_ARG, "partition_low is %d, and partition_high is %d", low, high).advise("Give the first partition, and then the last."))
	}
	partitions := make([]int, high+1-low)
	for i := range partitions {
		partitions[i] = low + i
	}
	f.markReady(p, partitions...)
}

func (f *frame) Parrived(h handle, partition int, flag ref) {
	if h == MPI_REQUEST_NULL {
		flag.setFlag(true)
		return
	}
	p := f.usePartitioned(h, receiving, "MPI_Precv_init")
	checkPartition(p, partition)
	arrived, err := p.Arrived(f.waiting(), partition)
	flag.setFlag(arrived)
	check(err)
}
