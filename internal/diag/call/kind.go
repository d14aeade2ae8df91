package call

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

// MakesWindow reports whether such a call creates a window.
func (k Kind) MakesWindow() bool { return k >= NewWindow && k < Fence }

// MovesBlocks reports whether k is a gather, a scatter or an all-to-all of elements.
func (k Kind) MovesBlocks() bool { return Scatter <= k && k <= Alltoallv || k.OfNeighborhood() }

// OfNeighborhood reports whether k is such a call among the neighbors in a topology.
func (k Kind) OfNeighborhood() bool { return NeighborAllgather <= k && k <= NeighborAlltoallv }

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
