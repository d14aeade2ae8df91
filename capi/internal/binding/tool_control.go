package binding

// This file shows the job's settings as control variables. They can be written until the process joins its job.

import (
	"strconv"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
)

type cvarHandle struct{ *job.Setting }

// cvarRoom is the characters of a variable that is text, with its terminator. A path has no more on Linux.
const cvarRoom = 4096

func (f *frame) TCvarGetNum(out ref) { out.set(len(job.Settings)) }

func (f *frame) TCvarGetIndex(name chars, out ref) {
	out.set(toolIndex(job.Settings, func(s job.Setting) bool { return s.Variable == name.text("name") }))
}

func (f *frame) TCvarGetInfo(index int, name chars, nameRoom, verbosity, datatype, enum ref, meaning chars, meaningRoom, bind, scope ref) {
	s := toolItem(job.Settings, index)
	name.offerText(s.Variable, nameRoom)
	meaning.offerText(s.Meaning, meaningRoom)
	verbosity.offer(MPI_T_VERBOSITY_USER_BASIC)
	enum.offer(MPI_T_ENUM_NULL)
	bind.offer(MPI_T_BIND_NO_OBJECT)
	if datatype.offer(MPI_INT); s.Form == job.Text {
		datatype.offer(MPI_CHAR)
	}
	switch {
	case phase() != shared.Unborn:
		scope.offer(MPI_T_SCOPE_READONLY)
	case s.OfRank:
		scope.offer(MPI_T_SCOPE_LOCAL)
	default:
		scope.offer(MPI_T_SCOPE_ALL_EQ)
	}
}

func (f *frame) TCvarHandleAlloc(index int, _ Address, out, length ref) {
	s := toolItem(job.Settings, index)
	if length.set(1); s.Form == job.Text {
		length.set(cvarRoom)
	}
	out.setHandle(cvarHandles.add(&cvarHandle{s}))
}

func (f *frame) TCvarHandleFree(at ref) { cvarHandles.free(at) }

func (f *frame) TCvarRead(h handle, out Address) {
	s := cvarHandles.get(h, "handle")
	lifeLock.Lock()
	defer lifeLock.Unlock()
	var value string
	if phase() == shared.Unborn {
		adoptEnvironment()
		value = s.Value()
	} else {
		value = rank.Setting(s.Variable)
	}
	if s.Form == job.Text {
		out.chars().setText("buf", value, cvarRoom)
	} else if n, err := strconv.Atoi(value); err == nil {
		ref{out, 4, "buf"}.set(n)
	} else {
		panic(toolError(MPI_T_ERR_INVALID)) // MPI_Init will say what is wrong with the variable
	}
}

func (f *frame) TCvarWrite(h handle, in Address) {
	s := cvarHandles.get(h, "handle")
	lifeLock.Lock()
	defer lifeLock.Unlock()
	if phase() != shared.Unborn {
		panic(toolError(MPI_T_ERR_CVAR_SET_NEVER))
	}
	var value string
	if adoptEnvironment(); s.Form == job.Text {
		value = in.chars().text("buf")
	} else {
		value = strconv.Itoa(ref{in, 4, "buf"}.get())
	}
	if s.Set(value) != nil {
		panic(toolError(MPI_T_ERR_INVALID))
	}
}
