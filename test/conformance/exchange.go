package conformance

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance/serial"
)

func exchangePrograms() []Program {
	return slices.Concat(
		// Nothing comes between the calls, so a fast rank's parcels meet the call before.
		on("drawn-exchanges", func(c *mpi.Comm) { drawnExchanges(c, 30, 40) }, 1, 2, 3, 5, 12),
		on("large-drawn-exchanges", func(c *mpi.Comm) { drawnExchanges(c, 4, 2*longFace) }, 3),
		on("exchange-of-nothing", func(c *mpi.Comm) { equalNewParcels(must1(mpi.Exchange[int](c, nil)), nil) }, 1, 4),
		on("many-parcels-for-one-rank", manyParcelsForOneRank, 4),
		on("exchange-passes-messages-by", exchangePassesMessagesBy, 3),
	)
}

func (e elementType[T]) exchanges(c *mpi.Comm, parcels serial.Exchange, seed int) {
	values := e.values(seed)
	out := values.Sent(parcels, c.Rank())
	equalNewParcels(must1(mpi.Exchange(c, out)), values.Delivered(parcels, c.Rank()))
	// Clearing them spoils any data that the call is still to read.
	equalNewParcels(out, values.Sent(parcels, c.Rank()))
}

func equalNewParcels[T comparable](got, want []mpi.Parcel[T]) {
	equal(len(got), len(want))
	equal(cap(got), len(want))
	for i, p := range got {
		equal(p.Rank, want[i].Rank)
		equalNew(p.Data, want[i].Data)
	}
}

func drawnExchanges(c *mpi.Comm, count, extra int) {
	eachDrawn(c, count, extra, serial.DrawExchange, func(i int, e serial.Exchange) { nthType(i/2).exchanges(c, e, i) })
}

// manyParcelsForOneRank sends more than an inbox has room for.
func manyParcelsForOneRank(c *mpi.Comm) {
	parcels := generate(600, func(i int) serial.Parcel { return serial.Parcel{To: 1, Len: i % 3} })
	affineMaps.exchanges(c, repeat(parcels, c.Size()), 0)
}

// exchangePassesMessagesBy neither takes a user's message nor gives one to a user's receive.
func exchangePassesMessagesBy(c *mpi.Comm) {
	previous, next := neighbours(c)
	wildcard := mpi.Irecv(c, ints(1), next, mpi.AnyTag)
	send, sum := mpi.Isend(c, []int{c.Rank()}, next, 0), startAllreduce(c, 0, 3, mpi.Sum, false)
	drawnExchanges(c, 4, 0)
	got, _ := must2(mpi.RecvValue[int](c, previous, 0))
	equal(got, previous)
	equal(wildcard.Cancel(), true)
	must1(send.Wait())
	sum.finish()
}
