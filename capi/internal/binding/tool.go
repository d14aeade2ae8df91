package binding

// This file holds the tool interface, but for its variables (tool_control.go, tool_performance.go). Tutti has no events and no enumerations.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
)

// toolUsers counts the calls of MPI_T_init_thread that have not been undone. Its lock is held throughout each call of the interface.
var toolUsers locked[int]

func (f *frame) TInitThread(required int, provided ref) {
	f.ofTool = true
	provided.set(min(max(required, MPI_THREAD_SINGLE), MPI_THREAD_MULTIPLE))
	toolUsers.with(func(users *int) { *users++ })
}

func (f *frame) TFinalize() { toolUsers.value-- }

// asTool makes a call of the interface.
func (f *frame) asTool(call func()) {
	f.ofTool = true
	toolUsers.with(func(users *int) {
		if *users == 0 {
			panic(toolError(MPI_T_ERR_NOT_INITIALIZED))
		}
		call()
	})
}

// toolError needs no words, as only its code reaches the program.
func toolError(code int) *mistake { return &mistake{class: code} }

func toolCode(m *mistake) int {
	if standardClass(m.class) >= 0 {
		return MPI_T_ERR_INVALID
	}
	return m.class
}

func (f *frame) TNone(out ref) { out.set(0) }
func (f *frame) TNoSuchName()  { panic(toolError(MPI_T_ERR_INVALID_NAME)) }
func (f *frame) TNoSuchIndex() { panic(toolError(MPI_T_ERR_INVALID_INDEX)) }

func (f *frame) TNoSuchHandle() { panic(toolError(MPI_T_ERR_INVALID_HANDLE)) }

func toolItem[T any](items []T, index int) *T {
	if uint(index) >= uint(len(items)) {
		panic(toolError(MPI_T_ERR_INVALID_INDEX))
	}
	return &items[index]
}

func toolIndex[T any](items []T, isWanted func(T) bool) int {
	index := slices.IndexFunc(items, isWanted)
	if index < 0 {
		panic(toolError(MPI_T_ERR_INVALID_NAME))
	}
	return index
}

// offer is set for a result that the program need not ask for.
func (r ref) offer(value int) {
	if r.Address != 0 {
		r.set(value)
	}
}

// offerText is setSizedText likewise.
func (a chars) offerText(text string, room ref) {
	if room.Address != 0 && a.Address == 0 {
		room.set(len(text) + 1)
	} else if room.Address != 0 {
		a.setSizedText(room.name, text, room)
	}
}

// A category has all control variables, or all performance variables.
type category struct {
	name, meaning string
	cvars, pvars  int
}

var categories = []category{
	{"settings", "The settings of the job, which are its environment variables.", len(job.Settings), 0},
	{"messages", "The messages that this rank has moved, and those that it holds.", 0, len(pvars)},
}

func (f *frame) TCategoryGetNum(out ref) { out.set(len(categories)) }

func (f *frame) TCategoryGetIndex(name chars, out ref) {
	out.set(toolIndex(categories, func(c category) bool { return c.name == name.text("name") }))
}

func (f *frame) TCategoryGetInfo(index int, name chars, nameRoom ref, meaning chars, meaningRoom, cvars, pvars, members ref) {
	c := toolItem(categories, index)
	name.offerText(c.name, nameRoom)
	meaning.offerText(c.meaning, meaningRoom)
	cvars.offer(c.cvars)
	pvars.offer(c.pvars)
	members.offer(0)
}

func (r ref) setIndexes(n int) {
	for i := range n {
		r.index(i).set(i)
	}
}

func (f *frame) TCategoryGetCvars(index, room int, out ref) {
	out.setIndexes(min(toolItem(categories, index).cvars, room))
}

func (f *frame) TCategoryGetPvars(index, room int, out ref) {
	out.setIndexes(min(toolItem(categories, index).pvars, room))
}

func (f *frame) TCategoryGetCategories(index, _ int, _ ref) { toolItem(categories, index) }

func (f *frame) TCategoryGetNumEvents(index int, out ref) {
	toolItem(categories, index)
	out.set(0)
}
