// Package call records which call a rank made, and where: what the checks
// compare, and what their reports show.
package call

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// The special ranks and tag. Package mpi documents them.
const (
	AnySource = -1 << 30
	AnyTag    = -1 << 29
	NoRank    = -1 << 28
)

// Unknown is the Count of a call that learns its length from a message.
const Unknown = -1

// SendNumbers is where the numbers of a rank's sends wrap, so that one fits in a header.
const SendNumbers = 1 << 24

// A Record describes one call.
type Record struct {
	Name  string // as the user wrote it; several names share a Kind
	Type  *layout.Type
	Site  Site
	Count int // elements, on this rank
	// Agreed is what all ranks of a collective must share beyond kind, root,
	// Op and type: a length, or a Digest.
	Agreed int
	// Peer is the other rank of a send or a receive, or the root. On an intercommunicator, the one is a rank of the remote
	// group, and the other has its number in both groups together, or is NoRank on a rank that gives MPI_PROC_NULL.
	Peer int
	Tag  int
	Kind Kind
	Op   kernel.Op
	// Nonblocking is set for a collective that gives a request. It matches only its like, unless it is OfHalo.
	Nonblocking bool
	// OneValue is set for a receive that has no buffer, and returns one element.
	OneValue bool
	// SpanID names the call to the trace, if it is in one.
	SpanID uint32
}

// Digest stands for arguments that a collective's ranks must share and that are
// too long for a message's header. It goes on from an earlier Digest, or zero.
func Digest(digest int, values ...int) int {
	mixed := Mix(uint64(digest), uint64(len(values)))
	for _, v := range values {
		mixed = Mix(mixed, uint64(v))
	}
	return DigestOf(mixed)
}

// DigestOf is a result of Mix as a Digest, which fits in a header.
func DigestOf(mixed uint64) int { return int(mixed >> 33) }

// A List is such an argument, for a report to show.
type List struct {
	Name   string
	Values []int
}

// Mix hashes two words into one, the same way in every process.
func Mix(a, b uint64) uint64 {
	x := (a^a>>31)*0x9e3779b97f4a7c15 + b + 1
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	return x ^ x>>27
}

// A Kind is what a call does. Collectives match when their kinds do.
type Kind uint8

// The kinds of call. The collectives come last, among them the Sparse ones, and among those a Halo's.
const (
	Local Kind = iota
	Send
	Recv
	Probe
	Wait

	// These are C's partitioned and generalized requests. Each partition is a message of kind Psend.
	Psend
	Precv
	Generalized

	// These are OneSided. A Put is any access that returns no data. C's AwaitPost and AwaitComplete wait for those calls of a rank.
	Put
	Get
	Flush
	Lock
	AwaitPost
	AwaitComplete

	Barrier
	Split
	SplitByHost
	Dup
	Start
	Cart
	Sub
	Graph
	DistGraph
	FromGroup
	Intercomm
	Merge
	Disconnect
	Bcast
	Scatter
	Gather
	Allgather
	Alltoall
	Scatterv
	Gatherv
	Allgatherv
	Alltoallv
	Reduce
	Allreduce
	ReduceScatter
	Scan
	Exscan
	ExactSum
	BcastSlice
	ScatterSlices
	GatherSlices
	AllgatherSlices
	AlltoallSlices
	BcastObject
	ScatterObjects
	GatherObjects
	AllgatherObjects
	AlltoallObjects
	AllreduceObject
	Exchange
	Redistribute
	NewHalo
	GridHalo
	Save
	Load
	Shapes
	FileOpen
	FileClose
	FileSetView
	FileSetInfo
	FileSetSize
	FilePreallocate
	FileSetAtomicity
	FileSync
	FileSeekShared
	FileReadAll
	FileWriteAll
	FileReadOrdered
	FileWriteOrdered
	NewWindow
	WinCreate
	WinAllocate
	WinAllocateShared
	WinCreateDynamic
	Fence
	WinFree
	NeighborAllgather
	NeighborAllgatherv
	NeighborAlltoall
	NeighborAlltoallv
	Update
	Accumulate
)

type traits struct {
	name   string
	rooted bool
	// pairwise collectives agree on lengths two ranks at a time.
	pairwise bool
	// blockwise collectives count the elements of one rank's block.
	blockwise bool
}

var kinds = [...]traits{
	Local: {name: "a local call"}, Send: {name: "Send"}, Recv: {name: "Recv"}, Probe: {name: "Probe"}, Wait: {name: "Wait"},
	Put: {name: "Put"}, Get: {name: "Get"}, Flush: {name: "Flush"}, Lock: {name: "Lock"}, AwaitPost: {name: "AwaitPost"}, AwaitComplete: {name: "AwaitComplete"},

	Barrier:         {name: "Barrier"},
	Split:           {name: "Split"},
	SplitByHost:     {name: "SplitByHost"},
	Dup:             {name: "Dup"},
	Start:           {name: "Start"},
	Cart:            {name: "Cart"},
	Sub:             {name: "Sub"},
	Graph:           {name: "Graph"},
	DistGraph:       {name: "DistGraph"},
	Bcast:           {name: "Bcast", rooted: true},
	Scatter:         {name: "Scatter", rooted: true, blockwise: true},
	Gather:          {name: "Gather", rooted: true, blockwise: true},
	Allgather:       {name: "Allgather", blockwise: true},
	Alltoall:        {name: "Alltoall", blockwise: true},
	Scatterv:        {name: "Scatterv", rooted: true, pairwise: true},
	Gatherv:         {name: "Gatherv", rooted: true, pairwise: true},
	Allgatherv:      {name: "Allgatherv"},
	Alltoallv:       {name: "Alltoallv", pairwise: true},
	Reduce:          {name: "Reduce", rooted: true},
	Allreduce:       {name: "Allreduce"},
	ReduceScatter:   {name: "ReduceScatter"},
	Scan:            {name: "Scan"},
	Exscan:          {name: "Exscan"},
	ExactSum:        {name: "ExactSum"},
	BcastSlice:      {name: "BcastSlice", rooted: true},
	ScatterSlices:   {name: "ScatterSlices", rooted: true},
	GatherSlices:    {name: "GatherSlices", rooted: true},
	AllgatherSlices: {name: "AllgatherSlices"},
	AlltoallSlices:  {name: "AlltoallSlices"},

	BcastObject:      {name: "BcastObject", rooted: true},
	ScatterObjects:   {name: "ScatterObjects", rooted: true},
	GatherObjects:    {name: "GatherObjects", rooted: true},
	AllgatherObjects: {name: "AllgatherObjects"},
	AlltoallObjects:  {name: "AlltoallObjects"},
	AllreduceObject:  {name: "AllreduceObject"},

	Exchange:           {name: "Exchange"},
	Redistribute:       {name: "Redistribute"},
	NewHalo:            {name: "NewHalo"},
	GridHalo:           {name: "GridHalo"},
	NeighborAllgather:  {name: "NeighborAllgather", pairwise: true},
	NeighborAllgatherv: {name: "NeighborAllgatherv", pairwise: true},
	NeighborAlltoall:   {name: "NeighborAlltoall", pairwise: true},
	NeighborAlltoallv:  {name: "NeighborAlltoallv", pairwise: true},
	Update:             {name: "Update", pairwise: true},
	Accumulate:         {name: "Accumulate", pairwise: true},

	Save:             {name: "Save"},
	Load:             {name: "Load"},
	Shapes:           {name: "Shapes"},
	FileOpen:         {name: "FileOpen"},
	FileClose:        {name: "FileClose"},
	FileSetView:      {name: "FileSetView"},
	FileSetInfo:      {name: "FileSetInfo"},
	FileSetSize:      {name: "FileSetSize"},
	FilePreallocate:  {name: "FilePreallocate"},
	FileSetAtomicity: {name: "FileSetAtomicity"},
	FileSync:         {name: "FileSync"},
	FileSeekShared:   {name: "FileSeekShared"},
	FileReadAll:      {name: "FileReadAll"},
	FileWriteAll:     {name: "FileWriteAll"},
	FileReadOrdered:  {name: "FileReadOrdered"},
	FileWriteOrdered: {name: "FileWriteOrdered"},

	NewWindow: {name: "NewWindow"},
	Fence:     {name: "Fence"},
	// Only C has these, so Go's reports call them by C's names.
	Psend:             {name: "MPI_Psend_init"},
	Precv:             {name: "MPI_Precv_init"},
	Generalized:       {name: "MPI_Grequest_start"},
	FromGroup:         {name: "MPI_Comm_create_from_group"},
	Intercomm:         {name: "MPI_Intercomm_create", rooted: true},
	Merge:             {name: "MPI_Intercomm_merge"},
	Disconnect:        {name: "MPI_Comm_disconnect"},
	WinCreate:         {name: "MPI_Win_create"},
	WinAllocate:       {name: "MPI_Win_allocate"},
	WinAllocateShared: {name: "MPI_Win_allocate_shared"},
	WinCreateDynamic:  {name: "MPI_Win_create_dynamic"},
	WinFree:           {name: "MPI_Win_free"},
}

func (k Kind) traits() traits {
	if int(k) >= len(kinds) {
		return traits{name: "an unknown call"}
	}
	return kinds[k]
}

func (k Kind) String() string { return k.traits().name }

// Collective reports whether all ranks of a communicator make such a call.
func (k Kind) Collective() bool { return k >= Barrier }

// Sends reports whether such a call is a send, whole or in partitions.
func (k Kind) Sends() bool { return k == Send || k == Psend }

// Receives is Sends for a receive.
func (k Kind) Receives() bool { return k == Recv || k == Precv }

// OneSided reports whether such a call is on a window, and no collective.
func (k Kind) OneSided() bool { return k >= Put && k < Barrier }

// MakesWindow reports whether such a call does that.
func (k Kind) MakesWindow() bool { return k >= NewWindow && k < Fence }

// Sparse reports whether a rank exchanges messages only with its neighbours in such a collective:
// it is OfNeighborhood or OfHalo.
func (k Kind) Sparse() bool { return k >= NeighborAllgather }

// OfHalo reports whether such a call is one of a Halo's. Its blocking and nonblocking forms match
// each other, and it waits only for the rank's neighbours, under Strict too.
func (k Kind) OfHalo() bool { return k >= Update }

// Rooted reports whether such a call has a root.
func (k Kind) Rooted() bool { return k.traits().rooted }

// Pairwise reports whether each message of such a call has a length of its
// own, which only its sender and its receiver know.
func (k Kind) Pairwise() bool { return k.traits().pairwise }

// Blockwise reports whether such a call's Count is that of one of many equal blocks.
func (k Kind) Blockwise() bool { return k.traits().blockwise }
