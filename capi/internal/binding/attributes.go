package binding

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"sync/atomic"
)

// A keyval that was freed stays valid as long as an attribute has it.
type keyval struct {
	number              int
	kind                keyKind
	copy, delete, state Address
	isNarrow            bool // its copy function is Fortran's of MPI 1, and gives an INTEGER
	freed               atomic.Bool
	attributes          atomic.Int64
}

// A keyKind is the kind of object that takes a key, as the names of its calls begin.
type keyKind string

const (
	commKey keyKind = "MPI_Comm"
	typeKey keyKind = "MPI_Type"
	winKey  keyKind = "MPI_Win"
)

// keyvals are numbered from firstKey, above the ABI's own.
var keyvals locked[[]*keyval]

const firstKey = 1 << 10

func findKeyval(number int) (k *keyval) {
	keyvals.with(func(all *[]*keyval) {
		if i := number - firstKey; i >= 0 && i < len(*all) {
			k = (*all)[i]
		}
	})
	return k
}

func (kind keyKind) get(number int) *keyval {
	k := findKeyval(number)
	switch {
	case k == nil || k.freed.Load() && k.attributes.Load() == 0:
		panic(wrong(MPI_ERR_KEYVAL, "%d is not a key that the program has made, or it has been freed", number).advise("Make one with %s_create_keyval.", kind))
	case k.kind != kind:
		panic(wrong(MPI_ERR_KEYVAL, "key %d is from %s_create_keyval", number, k.kind).advise("This call takes one from %s_create_keyval.", kind))
	}
	return k
}

func (kind keyKind) create(copyFunction, deleteFunction Address, out ref, state Address) {
	keyvals.with(func(all *[]*keyval) {
		k := &keyval{number: firstKey + len(*all), kind: kind, copy: copyFunction, delete: deleteFunction, state: state}
		out.set(k.number)
		*all = append(*all, k)
	})
}

func (kind keyKind) free(at ref) {
	kind.get(at.get()).freed.Store(true)
	at.set(MPI_KEYVAL_INVALID)
}

func (f *frame) CommCreateKeyval(onCopy, onDelete Address, out ref, state Address) {
	commKey.create(onCopy, onDelete, out, state)
}

func (f *frame) KeyvalCreate(onCopy, onDelete Address, out ref, state Address) {
	commKey.create(onCopy, onDelete, out, state)
	findKeyval(out.get()).isNarrow = onCopy.isFortranCallback()
}

func (f *frame) TypeCreateKeyval(onCopy, onDelete Address, out ref, state Address) {
	typeKey.create(onCopy, onDelete, out, state)
}

func (f *frame) WinCreateKeyval(onCopy, onDelete Address, out ref, state Address) {
	winKey.create(onCopy, onDelete, out, state)
}

func (f *frame) CommFreeKeyval(at ref) { commKey.free(at) }
func (f *frame) TypeFreeKeyval(at ref) { typeKey.free(at) }
func (f *frame) WinFreeKeyval(at ref)  { winKey.free(at) }

// attributes are an object's, in the order in which they were set. The list is
// replaced and never changed, since a callback may set or delete others.
type attributes struct{ locked[[]attribute] }

type attribute struct {
	*keyval
	value Address
	// cell is C's memory for the value of an attribute that Fortran has set, as C sees that by its address.
	cell Address
}

func (k *keyval) attach(value Address, inFortran bool) attribute {
	a := attribute{keyval: k, value: value}
	if k.attributes.Add(1); inFortran {
		a.cell = host.Allocate(8)
		pointerAt(a.cell, "").set(int(value))
	}
	return a
}

func (a attribute) seenBy(fortran bool) Address {
	if fortran || a.cell == 0 {
		return a.value
	}
	return a.cell
}

func (as *attributes) find(k *keyval) (attribute, bool) {
	all := as.load()
	if i := slices.IndexFunc(all, func(a attribute) bool { return a.keyval == k }); i >= 0 {
		return all[i], true
	}
	return attribute{}, false
}

func (f *frame) getAttribute(as *attributes, k *keyval, out, flag ref) {
	a, found := as.find(k)
	if flag.setFlag(found); found {
		out.setTruncated(int(a.seenBy(f.origin.inFortran())))
	}
}

func (f *frame) setAttribute(as *attributes, owner handle, k *keyval, value Address) {
	as.remove(owner, k)
	a := k.attach(value, f.origin.inFortran())
	as.with(func(all *[]attribute) { *all = append(slices.Clip(*all), a) })
}

// givePredefined gives the value of one of the ABI's own keys: to Fortran itself, and to C in a cell.
func (f *frame) givePredefined(value int, cell, out ref) {
	if !f.origin.inFortran() {
		cell.set(value)
		value = int(cell.Address)
	}
	out.set(value)
}

func (as *attributes) remove(owner handle, k *keyval) {
	a, found := as.find(k)
	if !found {
		return
	}
	if k.delete != 0 {
		checkCallback("delete", k, host.CallDelete(k.delete, int(owner), k.number, k.state, a.seenBy(k.delete.isFortranCallback())))
	}
	if k.attributes.Add(-1); a.cell != 0 {
		host.Free(a.cell)
	}
	as.with(func(all *[]attribute) {
		*all = slices.DeleteFunc(slices.Clone(*all), func(a attribute) bool { return a.keyval == k })
	})
}

func (as *attributes) clear(owner handle) {
	for _, a := range slices.Backward(as.load()) {
		as.remove(owner, a.keyval)
	}
}

// copies are the attributes of a duplicate of their owner.
func (as *attributes) copies(owner handle) (copies []attribute) {
	for _, a := range as.load() {
		if a.copy == MPI_COMM_DUP_FN {
			copies = append(copies, a.attach(a.value, a.cell != 0))
		} else if inFortran := a.copy.isFortranCallback(); a.copy != MPI_COMM_NULL_COPY_FN {
			value, copied, code := host.CallCopy(a.copy, int(owner), a.number, a.state, a.seenBy(inFortran))
			if checkCallback("copy", a.keyval, code); a.cell != 0 && value == a.cell { // which goes with its own attribute
				value, inFortran = a.value, true
			} else if a.isNarrow {
				value = Address(int32(value))
			}
			if copied {
				copies = append(copies, a.attach(value, inFortran))
			}
		}
	}
	return copies
}

func checkCallback(which string, k *keyval, code int) {
	if code != MPI_SUCCESS {
		panic(callbackMistake(fmt.Sprintf("the %s function of key %d", which, k.number), code))
	}
}

// lastCommKey is the highest of the ABI's own keys of communicators.
const lastCommKey = max(MPI_UNIVERSE_SIZE, MPI_APPNUM)

// predefinedCells is C's memory for the values of the ABI's own keys.
var predefinedCells = sync.OnceValue(func() Address { return host.Allocate(4 * (lastCommKey - MPI_TAG_UB + 1)) })

// programIndex is MPI_APPNUM, for which the launcher must be asked.
var programIndex = sync.OnceValues(func() (index int, known bool) {
	onAnotherThread(func() { index, known = rank.Program() })
	return index, known
})

func predefinedAttribute(key int) (value int, known bool) {
	if key == MPI_APPNUM {
		return programIndex()
	}
	value, known = map[int]int{
		MPI_TAG_UB: math.MaxInt32, MPI_IO: MPI_ANY_SOURCE, MPI_HOST: MPI_PROC_NULL, MPI_WTIME_IS_GLOBAL: 0,
		MPI_LASTUSEDCODE: MPI_ERR_LASTCODE + len(errorCodes.load().added), MPI_UNIVERSE_SIZE: world.Size(),
	}[key]
	return value, known
}

func (f *frame) CommGetAttr(c *communicator, key int, out, flag ref) {
	if key = keyInC(key); key < MPI_TAG_UB || key > lastCommKey {
		f.getAttribute(&c.attributes, commKey.get(key), out, flag)
		return
	}
	value, known := predefinedAttribute(key)
	if flag.setFlag(known); known {
		f.givePredefined(value, ref{predefinedCells(), 4, out.name}.index(key-MPI_TAG_UB), out)
	}
}

func (f *frame) CommSetAttr(c *communicator, key int, value Address) {
	f.setAttribute(&c.attributes, c.handle, commKey.get(key), value)
}

func (f *frame) CommDeleteAttr(c *communicator, key int) {
	c.attributes.remove(c.handle, commKey.get(key))
}

func (f *frame) TypeGetAttr(h handle, key int, out, flag ref) {
	f.getAttribute(&typeOf(h, "datatype").attributes, typeKey.get(key), out, flag)
}

func (f *frame) TypeSetAttr(h handle, key int, value Address) {
	f.setAttribute(&typeOf(h, "datatype").attributes, h, typeKey.get(key), value)
}

func (f *frame) TypeDeleteAttr(h handle, key int) {
	typeOf(h, "datatype").attributes.remove(h, typeKey.get(key))
}
