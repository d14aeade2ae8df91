package scan

// This file scans the threads of a C program, through Linux's /proc.
//
// A thread that is not in a call cannot end a stall if only another thread could wake it: it waits, with no
// timeout, for a futex that is private to the process, or for a thread's end. So do a lock, a condition variable,
// pthread_join and the idle workers of OpenMP. The threads are read one after another, and so twice: those that
// sleep both times, and have not been switched to in between, have all slept at once.

import (
	"fmt"
	"maps"
	"os"
	"runtime"
	"strconv"
	"strings"
)

// A Role is what the library knows of a thread.
type Role int

// A thread of the program is InProgram or InCall.
const (
	InProgram Role = iota
	InCall
	OfRuntime
)

// Threads are the threads of this process, but for those of Go's runtime.
type Threads struct {
	InCalls []int
	// OthersAsleep is set if nothing but one of InCalls could wake any of the rest.
	OthersAsleep bool
}

// ProgramThreads scans the threads. ok is false if they cannot be read, or have changed meanwhile.
func ProgramThreads(roleOf func(thread int) Role) (_ Threads, ok bool) {
	inCalls, others, err := listThreads(roleOf)
	asleep := len(others) == 0 || !catchesWakingSignal()
	for thread := range others {
		asleep = asleep && others[thread].sleeping && awaitsAnotherThread(thread)
	}
	inCallsAfter, othersAfter, errAfter := listThreads(roleOf)
	return Threads{inCalls, asleep && maps.Equal(others, othersAfter)}, err == nil && errAfter == nil && len(inCalls) == len(inCallsAfter)
}

type threadState struct {
	sleeping bool
	switches string
}

const tasks = "/proc/self/task/"

func listThreads(roleOf func(thread int) Role) (inCalls []int, others map[int]threadState, err error) {
	entries, err := os.ReadDir(tasks)
	others = map[int]threadState{}
	for _, entry := range entries {
		switch thread, _ := strconv.Atoi(entry.Name()); roleOf(thread) {
		case InCall:
			inCalls = append(inCalls, thread)
		case InProgram:
			status := readStatus(tasks + entry.Name())
			if !strings.HasPrefix(status["State"], "Z") { // the main thread stays listed after pthread_exit
				others[thread] = threadState{strings.HasPrefix(status["State"], "S"), status["voluntary_ctxt_switches"]}
			}
		}
	}
	return inCalls, others, err
}

// readStatus is empty for a thread that has ended.
func readStatus(folder string) map[string]string {
	text, _ := os.ReadFile(folder + "/status")
	fields := map[string]string{}
	for line := range strings.Lines(string(text)) {
		name, value, _ := strings.Cut(line, ":")
		fields[name] = strings.TrimSpace(value)
	}
	return fields
}

// These are from linux/futex.h.
const (
	futexWait, futexWaitBitset  = 0, 9
	futexPrivate, futexRealtime = 128, 256
)

var futexCall = map[string]int{"amd64": 202, "arm64": 98}[runtime.GOARCH]

func awaitsAnotherThread(thread int) bool {
	text, _ := os.ReadFile(fmt.Sprint(tasks, thread, "/syscall"))
	var number int
	var address, op, value, timeout uint64
	if _, err := fmt.Sscan(string(text), &number, &address, &op, &value, &timeout); err != nil || number != futexCall || timeout != 0 {
		return false
	}
	switch op &^ futexRealtime {
	case futexWait | futexPrivate, futexWaitBitset | futexPrivate:
		return true
	case futexWaitBitset:
		// The kernel wakes pthread_join through a shared futex, which holds the id of the thread until that ends.
		// A shared barrier may hold any number, but waits with futexWait.
		_, err := os.Stat(fmt.Sprint(tasks, uint32(value)))
		return err == nil
	}
	return false
}

// catchesWakingSignal reports whether a handler might wake a thread, as sem_post can. Those for faults and for requests
// to end do not count, since nearly every runtime has them, nor do the two signals that glibc keeps for itself.
func catchesWakingSignal() bool {
	const sigint, sigquit, sigill, sigtrap, sigabrt, sigbus, sigfpe, sigsegv, sigpipe, sigterm, sigxfsz, sigsys = 2, 3, 4, 5, 6, 7, 8, 11, 13, 15, 25, 31
	caught, err := strconv.ParseUint(readStatus("/proc/self")["SigCgt"], 16, 64)
	for _, signal := range []int{sigint, sigquit, sigill, sigtrap, sigabrt, sigbus, sigfpe, sigsegv, sigpipe, sigterm, sigxfsz, sigsys, 32, 33} {
		caught &^= 1 << (signal - 1)
	}
	return err != nil || caught != 0
}
