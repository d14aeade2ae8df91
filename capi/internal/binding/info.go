package binding

import "slices"

// An info is keys and values, in the order in which they were first set. Few calls act on any.
type info struct{ locked[[]hint] }

type hint struct{ key, value string }

// environment is MPI_INFO_ENV.
var environment info

// memoryKinds is a hint that every session and communicator has.
var memoryKinds = hint{"mpi_memory_alloc_kinds", "mpi,system"}

func (r ref) setInfo(hints ...hint) {
	made := new(info)
	made.store(hints)
	r.setHandle(infos.add(made))
}

func (i *info) set(key, value string) {
	i.with(func(hints *[]hint) {
		if at := find(*hints, key); at >= 0 {
			(*hints)[at].value = value
		} else {
			*hints = append(*hints, hint{key, value})
		}
	})
}

func infoOf(h handle) *info {
	if h == MPI_INFO_ENV {
		return &environment
	}
	return infos.get(h, "info")
}

func (i *info) clone() *info {
	twin := new(info)
	i.with(func(hints *[]hint) { twin.value = slices.Clone(*hints) })
	return twin
}

func keyOf(key chars) string {
	text := key.stripped("key")
	if text == "" || len(text) >= MPI_MAX_INFO_KEY {
		panic(wrong(MPI_ERR_INFO_KEY, "the key has %d characters", len(text)).advise("A key has 1 to %d.", MPI_MAX_INFO_KEY-1))
	}
	return text
}

func find(hints []hint, key string) int {
	return slices.IndexFunc(hints, func(h hint) bool { return h.key == key })
}

// lookUp tells flag whether an info has a key, and if so gives use the value.
func lookUp(h handle, key chars, flag ref, use func(value string)) {
	infoOf(h).with(func(hints *[]hint) {
		i := find(*hints, keyOf(key))
		if flag.setFlag(i >= 0); i >= 0 {
			use((*hints)[i].value)
		}
	})
}

func (f *frame) InfoCreate(out ref)             { out.setInfo() }
func (f *frame) InfoDup(h handle, out ref)      { out.setHandle(infos.add(infoOf(h).clone())) }
func (f *frame) InfoGetNkeys(h handle, out ref) { out.set(len(infoOf(h).load())) }

func (f *frame) InfoFree(r ref) {
	if r.handle() == MPI_INFO_ENV {
		panic(wrong(MPI_ERR_INFO, "MPI_INFO_ENV cannot be freed").advise("Free only the info objects that the program has made."))
	}
	infos.free(r)
}

func (f *frame) InfoSet(h handle, key, value chars) {
	given := hint{keyOf(key), value.stripped("value")}
	if len(given.value) > MPI_MAX_INFO_VAL {
		panic(wrong(MPI_ERR_INFO_VALUE, "the value has %d characters", len(given.value)).advise("A value has at most %d.", MPI_MAX_INFO_VAL))
	}
	infoOf(h).set(given.key, given.value)
}

func (f *frame) InfoDelete(h handle, key chars) {
	infoOf(h).with(func(hints *[]hint) {
		i := find(*hints, keyOf(key))
		if i < 0 {
			panic(wrong(MPI_ERR_INFO_NOKEY, "there is no key %q", keyOf(key)).advise("MPI_Info_get_valuelen says whether there is."))
		}
		*hints = slices.Delete(*hints, i, i+1)
	})
}

func (f *frame) InfoGet(h handle, key chars, length int, out chars, flag ref) {
	lookUp(h, key, flag, func(value string) { out.setText("value", value, notNegative(MPI_ERR_ARG, "valuelen", length)+1) })
}

func (f *frame) InfoGetString(h handle, key chars, room ref, out chars, flag ref) {
	lookUp(h, key, flag, func(value string) { out.setSizedText("value", value, room) })
}

func (f *frame) InfoGetValuelen(h handle, key chars, length, flag ref) {
	lookUp(h, key, flag, func(value string) { length.set(len(value)) })
}

func (f *frame) InfoGetNthkey(h handle, n int, out chars) {
	infoOf(h).with(func(hints *[]hint) {
		if n < 0 || n >= len(*hints) {
			panic(wrong(MPI_ERR_ARG, "n is %d, but the number of keys is %d", n, len(*hints)).advise("Keys are numbered from 0."))
		}
		out.setText("key", (*hints)[n].key, MPI_MAX_INFO_KEY)
	})
}
