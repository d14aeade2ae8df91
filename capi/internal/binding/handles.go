package binding

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
)

// A handle is a small constant of the ABI, or else a slot of a table with the
// table's mark and the slot's age. So a handle of the wrong kind or one that was
// freed is found out, and every handle fits in an int.
type handle int

const (
	markBits = shared.MarkBits
	slotBits = 23 // so that a handle of age 1 is shared.FirstTableHandle or more
	ages     = 1<<(31-markBits-slotBits) - 1
)

// A table holds the objects of one kind that the program has made.
type table[T any] struct {
	kind

	// A lookup needs no lock, since a slot does not change while its handle is valid.
	published atomic.Pointer[[]slot[T]]

	// heedsLevel spares the lock below MPI_THREAD_MULTIPLE. Some other objects, such as infos, may be made on any thread at any level.
	heedsLevel bool

	mu     sync.Mutex
	slots  []slot[T]
	vacant []int32
}

// A kind is how a table marks its handles, and speaks of a wrong one.
type kind struct {
	mark           int
	class          int
	noun, nullName string
	null           handle
}

type slot[T any] struct {
	object *T
	handle handle
}

var (
	comms        = table[communicator]{kind: kind{0, MPI_ERR_COMM, "a communicator", "MPI_COMM_NULL", MPI_COMM_NULL}}
	groups       = table[group]{kind: kind{1, MPI_ERR_GROUP, "a group", "MPI_GROUP_NULL", MPI_GROUP_NULL}}
	types        = table[dataType]{kind: kind{2, MPI_ERR_TYPE, "a datatype", "MPI_DATATYPE_NULL", MPI_DATATYPE_NULL}}
	ops          = table[userOp]{kind: kind{3, MPI_ERR_OP, "an Op for reductions", "MPI_OP_NULL", MPI_OP_NULL}}
	messages     = table[message]{kind: kind{5, MPI_ERR_REQUEST, "a message", "MPI_MESSAGE_NULL", MPI_MESSAGE_NULL}}
	infos        = table[info]{kind: kind{6, MPI_ERR_INFO, "an info object", "MPI_INFO_NULL", MPI_INFO_NULL}}
	errhandlers  = table[errhandler]{kind: kind{7, MPI_ERR_ERRHANDLER, "an error handler", "MPI_ERRHANDLER_NULL", MPI_ERRHANDLER_NULL}}
	files        = table[file]{kind: kind{shared.FileMark, MPI_ERR_FILE, "a file", "MPI_FILE_NULL", MPI_FILE_NULL}}
	windows      = table[window]{kind: kind{shared.WindowMark, MPI_ERR_WIN, "a window", "MPI_WIN_NULL", MPI_WIN_NULL}}
	sessions     = table[session]{kind: kind{10, MPI_ERR_SESSION, "a session", "MPI_SESSION_NULL", MPI_SESSION_NULL}}
	cvarHandles  = table[cvarHandle]{kind: kind{11, MPI_T_ERR_INVALID_HANDLE, "a control variable", "MPI_T_CVAR_HANDLE_NULL", MPI_T_CVAR_HANDLE_NULL}}
	pvarHandles  = table[pvarHandle]{kind: kind{12, MPI_T_ERR_INVALID_HANDLE, "a performance variable", "MPI_T_PVAR_HANDLE_NULL", MPI_T_PVAR_HANDLE_NULL}}
	pvarSessions = table[pvarSession]{kind: kind{13, MPI_T_ERR_INVALID_SESSION, "a tool's session", "MPI_T_PVAR_SESSION_NULL", MPI_T_PVAR_SESSION_NULL}}
)

func (h handle) slot() int { return int(h) >> markBits & (mostSlots - 1) }

// isFromTable tells the handles of the program's own objects from the constants.
func (h handle) isFromTable() bool {
	return h >= shared.FirstTableHandle && h>>markBits&tableSlotBit == tableSlotBit
}

// hasThreads reports whether two calls may be under way at once.
func hasThreads() bool { return phase() != shared.Running || threadLevel() == MPI_THREAD_MULTIPLE }

func (t *table[T]) add(object *T) handle {
	if !t.heedsLevel || hasThreads() {
		t.mu.Lock()
		defer t.mu.Unlock()
	}
	index := len(t.slots)
	if last := len(t.vacant) - 1; last >= 0 {
		index, t.vacant = int(t.vacant[last]), t.vacant[:last]
	} else if index < mostSlots {
		if index == cap(t.slots) {
			grown := make([]slot[T], 2*index+1)
			t.slots = grown[:copy(grown, t.slots)]
			t.published.Store(&grown)
			t.vacant = make([]int32, 0, len(grown)) // which is empty now, and need not grow step by step
		}
		t.slots = t.slots[:index+1]
	} else {
		panic(wrong(MPI_ERR_NO_MEM, "there is no room for %s: %d are in use", t.noun, index).advise("Free or finish those that are no longer needed."))
	}
	s := &t.slots[index]
	age := int(s.handle)>>(markBits+slotBits)%ages + 1
	*s = slot[T]{object, handle((age<<slotBits|tableSlotBit|index)<<markBits | t.mark)}
	return s.handle
}

// find is nil for a handle that is not in t.
func (t *table[T]) find(h handle) *T {
	if slots := t.published.Load(); slots != nil && h.slot() < len(*slots) && (*slots)[h.slot()].handle == h {
		return (*slots)[h.slot()].object
	}
	return nil
}

// get is find for the argument of that name, which must be valid.
func (t *table[T]) get(h handle, name string) *T {
	object := t.find(h)
	if object == nil {
		panic(t.invalid(h, name))
	}
	return object
}

func (k *kind) invalid(h handle, name string) *mistake {
	if h == k.null {
		return wrong(k.class, "%s is %s", name, k.nullName).advise("Check that it was made, and has not been freed.")
	}
	if constant := h.constant(); constant != "" {
		return wrong(k.class, "%s is %s, which is not %s", name, constant, k.noun).advise("Check the order of the arguments.")
	}
	return wrong(k.class, "%s is not %s: it was never set, or has been freed", name, k.noun).
		advise("Check where it gets its value, and the order of the arguments.")
}

// constant is the name of a predefined datatype, Op or communicator, and otherwise empty.
func (h handle) constant() string {
	named := slices.Concat(datatypeRows, opRows, []row{{name: "MPI_COMM_WORLD", value: MPI_COMM_WORLD}, {name: "MPI_COMM_SELF", value: MPI_COMM_SELF}})
	if i := slices.IndexFunc(named, func(r row) bool { return r.value == int(h) }); i >= 0 {
		return named[i].name
	}
	return ""
}

func (t *table[T]) remove(h handle) {
	if !t.heedsLevel || hasThreads() {
		t.mu.Lock()
		defer t.mu.Unlock()
	}
	if s := &t.slots[h.slot()]; s.handle == h && s.object != nil {
		s.object, t.vacant = nil, append(t.vacant, int32(h.slot()))
	}
}

// free removes the object that an argument holds, and sets that to null.
func (t *table[T]) free(r ref) {
	t.get(r.handle(), r.name)
	t.remove(r.handle())
	forgetAnswers(r.handle())
	r.setHandle(t.null)
}

func (t *table[T]) all() (objects []*T) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, s := range t.slots {
		if s.object != nil {
			objects = append(objects, s.object)
		}
	}
	return objects
}
