//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

func processorTime() time.Duration {
	var used unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &used) // this clock is always there
	return time.Duration(used.Nano())
}

// printPeakMemory prints the peak resident size in KiB. getrusage would include the parent's.
func printPeakMemory() error {
	status, err := os.ReadFile("/proc/self/status")
	if _, rest, found := strings.Cut(string(status), "VmHWM:"); found {
		fmt.Println(strings.Fields(rest)[0])
	}
	return err
}

var systemCalls = map[string]uintptr{
	"process_vm_readv":  unix.SYS_PROCESS_VM_READV,
	"process_vm_writev": unix.SYS_PROCESS_VM_WRITEV,
	"memfd_create":      unix.SYS_MEMFD_CREATE,
}

// forbid makes a system call fail with EPERM on every thread.
func forbid(name string) error {
	if err := filter(name, unix.SECCOMP_RET_ERRNO|uint32(unix.EPERM)); err != nil {
		return err
	}
	if _, _, errno := unix.Syscall6(systemCalls[name], 0, 0, 0, 0, 0, 0); errno != unix.EPERM {
		return errors.New("the filter lets the call through")
	}
	return nil
}

// killOn makes a system call fatal.
func killOn(name string) error { return fatalFilter(name, unix.SECCOMP_RET_KILL_PROCESS) }

// killThreadOn makes a system call end the thread that makes it, and no other.
func killThreadOn(name string) error { return fatalFilter(name, unix.SECCOMP_RET_KILL_THREAD) }

// fatalFilter is filter without a core dump.
func fatalFilter(name string, action uint32) error {
	return errors.Join(unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}), filter(name, action))
}

func filter(name string, action uint32) error {
	call, ok := systemCalls[name]
	if !ok {
		return errors.ErrUnsupported
	}
	steps := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS}, // the call's number
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: uint32(call), Jf: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: action},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
	}
	program := unix.SockFprog{Len: uint16(len(steps)), Filter: &steps[0]}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	if _, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_TSYNC, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return nil
}

// execute replaces this program by another, which keeps its filters.
func execute(_ context.Context, args []string) error {
	path, err := exec.LookPath(args[0])
	if err != nil {
		return err
	}
	return unix.Exec(path, args, os.Environ())
}

// awaitStop returns once a process has been stopped.
func awaitStop(pid int) error {
	for {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		if err != nil || strings.Contains(string(status), "State:\tT") {
			return err
		}
		time.Sleep(time.Millisecond)
	}
}

// connect succeeds if it can open the named file or, for a name that starts with @, if it
// can connect to that abstract socket and read a byte.
func connect(_ context.Context, args []string) error {
	if !strings.HasPrefix(args[0], "@") {
		_, err := os.Open(args[0])
		return err
	}
	conn, err := net.Dial("unix", args[0])
	if err == nil {
		_, err = conn.Read(make([]byte, 1))
	}
	return err
}
