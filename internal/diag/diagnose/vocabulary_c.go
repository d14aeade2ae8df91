package diagnose

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

var cVocabulary = vocabulary{
	language: fault.C,
	callName: cCallName,
	opName:   func(op kernel.Op) string { return cmp.Or(cOps[op], op.String()) },

	world:      "MPI_COMM_WORLD",
	anyTag:     "MPI_ANY_TAG",
	noRank:     "MPI_PROC_NULL",
	wait:       "MPI_Wait",
	sendrecv:   "MPI_Sendrecv",
	sendBuffer: "buf",
	thread:     "thread",

	wrongType:     "mpi: wrong datatype",
	returned:      "called MPI_Finalize",
	returns:       "calls MPI_Finalize",
	strict:        "with TUTTI_STRICT=1",
	stallLimit:    "TUTTI_STALL_LIMIT or tutti run --stall-limit",
	isendAndWait:  "MPI_Isend, and MPI_Wait",
	waitOrTest:    "MPI_Wait or MPI_Test",
	finishers:     "MPI_Wait or MPI_Test",
	cancel:        "MPI_Cancel",
	receiveBuffer: "the buffer",
	hasRoom:       "the receive has room",
	isEmpty:       "the receive's count is 0",
	leftStart:     "finished the nonblocking collective",
	unevenStarts:  "some started more nonblocking collectives than others",
	unknownCaller: "a pending call",
	blocksOverlap: "the block of recvbuf for rank %d overlaps the block of sendbuf for rank %d",

	sameOp:     "the same op",
	sameType:   "datatypes of the same scalars",
	sameCount:  "the same count",
	sameGrid:   "the same dims and periods",
	sameAxes:   "the same remain_dims",
	sameBlocks: "the same recvcounts",

	bcastLengths:     "Every rank must give the same count. If only the root knows it, broadcast it first.",
	blockLengths:     "sendcount and recvcount are both counts for one rank, and must come to as much on every rank. For blocks that differ, use %sv.",
	rootedLengths:    "Each rank's own count must come to as much as its entry in the root's counts.",
	alltoallvLengths: "Rank i's sendcounts[j] must come to as much as rank j's recvcounts[i].",
	blocksApart:      "Give recvbuf memory of its own. MPI_IN_PLACE as sendbuf works only if each rank sends another as much as it gets from it.",
	longerBuffer:     "Give a longer buffer; MPI_Probe and MPI_Get_count tell the length beforehand.",
	ownBuffer:        "Give each call its own buffer.",
	ownCommunicator:  "Give each thread its own MPI_Comm_dup.",
	processLost:      "It was killed, crashed or called exit. A rank must call MPI_Finalize.",
	leaveAlone:       "Keep %s unchanged, allocated and in scope",
}

// These are hints for calls that only C has.
const (
	// NeighborLengths is the rule for the blocks of a neighborhood collective.
	NeighborLengths = "What a rank sends a neighbor must come to as much as that one receives from it. " +
		"Each count is for one neighbor, and arrays are in the order of the neighbors, not of the ranks."
	sameGraph     = "Every rank must give the whole graph, with the same nnodes, indx and edges. For each to give its own neighbors, use MPI_Dist_graph_create_adjacent."
	sameDistGraph = "Every rank must call MPI_Dist_graph_create, or every rank its _adjacent form."
)

var cOps = map[kernel.Op]string{
	kernel.Sum: "MPI_SUM", kernel.Prod: "MPI_PROD", kernel.Min: "MPI_MIN", kernel.Max: "MPI_MAX",
	kernel.LogicalAnd: "MPI_LAND", kernel.LogicalOr: "MPI_LOR", kernel.LogicalXor: "MPI_LXOR",
	kernel.BitAnd: "MPI_BAND", kernel.BitOr: "MPI_BOR", kernel.BitXor: "MPI_BXOR",
	kernel.MinLoc: "MPI_MINLOC", kernel.MaxLoc: "MPI_MAXLOC",
}

var cCalls = map[call.Kind]struct{ blocking, nonblocking string }{
	call.Send:        {blocking: "MPI_Send"},
	call.Split:       {blocking: "MPI_Comm_split"},
	call.SplitByHost: {blocking: "MPI_Comm_split_type"},
	call.Cart:        {blocking: "MPI_Cart_create"},
	call.Sub:         {blocking: "MPI_Cart_sub"},
	call.Graph:       {blocking: "MPI_Graph_create"},
	call.DistGraph:   {blocking: "MPI_Dist_graph_create"},
	// A persistent collective begins by duplicating its communicator.
	call.Dup:           {"MPI_Comm_dup", "MPI_Comm_idup or MPI_Xxx_init"},
	call.Barrier:       {"MPI_Barrier", "MPI_Ibarrier"},
	call.Bcast:         {"MPI_Bcast", "MPI_Ibcast"},
	call.Scatter:       {"MPI_Scatter", "MPI_Iscatter"},
	call.Gather:        {"MPI_Gather", "MPI_Igather"},
	call.Allgather:     {"MPI_Allgather", "MPI_Iallgather"},
	call.Alltoall:      {"MPI_Alltoall", "MPI_Ialltoall"},
	call.Scatterv:      {"MPI_Scatterv", "MPI_Iscatterv"},
	call.Gatherv:       {"MPI_Gatherv", "MPI_Igatherv"},
	call.Allgatherv:    {"MPI_Allgatherv", "MPI_Iallgatherv"},
	call.Alltoallv:     {"MPI_Alltoallv", "MPI_Ialltoallv"},
	call.Reduce:        {"MPI_Reduce", "MPI_Ireduce"},
	call.Allreduce:     {"MPI_Allreduce", "MPI_Iallreduce"},
	call.ReduceScatter: {"MPI_Reduce_scatter", "MPI_Ireduce_scatter"},
	call.Scan:          {"MPI_Scan", "MPI_Iscan"},
	call.Exscan:        {"MPI_Exscan", "MPI_Iexscan"},

	call.NeighborAllgather:  {"MPI_Neighbor_allgather", "MPI_Ineighbor_allgather"},
	call.NeighborAllgatherv: {"MPI_Neighbor_allgatherv", "MPI_Ineighbor_allgatherv"},
	call.NeighborAlltoall:   {"MPI_Neighbor_alltoall", "MPI_Ineighbor_alltoall"},
	call.NeighborAlltoallv:  {"MPI_Neighbor_alltoallv", "MPI_Ineighbor_alltoallv"},

	call.Fence: {blocking: "MPI_Win_fence"},

	call.FileOpen:         {blocking: "MPI_File_open"},
	call.FileClose:        {blocking: "MPI_File_close"},
	call.FileSetView:      {blocking: "MPI_File_set_view"},
	call.FileSetInfo:      {blocking: "MPI_File_set_info"},
	call.FileSetSize:      {blocking: "MPI_File_set_size"},
	call.FilePreallocate:  {blocking: "MPI_File_preallocate"},
	call.FileSetAtomicity: {blocking: "MPI_File_set_atomicity"},
	call.FileSync:         {blocking: "MPI_File_sync"},
	call.FileSeekShared:   {blocking: "MPI_File_seek_shared"},
	call.FileReadAll:      {blocking: "MPI_File_read_all"},
	call.FileWriteAll:     {blocking: "MPI_File_write_all"},
	call.FileReadOrdered:  {blocking: "MPI_File_read_ordered"},
	call.FileWriteOrdered: {blocking: "MPI_File_write_ordered"},
}

// cCallName gives Go's name to a call that C lacks, since a Go rank made it.
func cCallName(kind call.Kind, nonblocking bool) string {
	name := cCalls[kind].blocking
	if nonblocking {
		name = cCalls[kind].nonblocking
	}
	return cmp.Or(name, goCallName(kind, nonblocking))
}
