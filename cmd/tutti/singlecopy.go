package main

// This file finds out whether the processes of a job may read each other's memory. A child
// tries that on this process, as the rules for a child and its parent are those for two ranks.

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"

	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// readerName is the name under which tutti is that child.
const readerName = "tutti-read-parent"

const singleCopyVariable = "TUTTI_SINGLE_COPY"

// errKilled is for a seccomp filter that does not refuse the call, but ends its caller.
var errKilled = errors.New("the system kills a process that calls process_vm_readv")

func readParent() {
	var parent shm.Owner
	_, err := fmt.Scan(&parent.PID, &parent.TokenAddress, &parent.Token)
	if err == nil {
		err = parent.Read(nil, 0)
	}
	if err != nil {
		fmt.Print(err)
	}
}

// trySingleCopy returns why it does not work, or nil.
func trySingleCopy() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	token := shm.NewToken()
	defer runtime.KeepAlive(token)
	owner := token.Owner()
	child := exec.Cmd{Path: self, Args: []string{readerName}, Stdin: strings.NewReader(fmt.Sprintln(owner.PID, owner.TokenAddress, owner.Token))}
	failure, err := child.Output()
	if _, died := errors.AsType[*exec.ExitError](err); died {
		return errKilled
	}
	if len(failure) > 0 {
		return errors.New(string(failure))
	}
	return err
}

// describeSingleCopy is for tutti info.
func describeSingleCopy() string {
	if on, err := strconv.ParseBool(strings.TrimSpace(os.Getenv(singleCopyVariable))); err == nil && !on {
		return "no, as " + singleCopyVariable + " turns it off"
	}
	if err := trySingleCopy(); err != nil {
		return fmt.Sprintf("no, as %v", err)
	}
	return "yes, by process_vm_readv"
}

// spareRanksFatalReads turns single copies off where the first would kill its rank, which
// that rank cannot find out for itself. Only a process under a seccomp filter has to ask.
func spareRanksFatalReads() error {
	status, _ := os.ReadFile("/proc/self/status") // other systems have no such filters
	if bytes.Contains(status, []byte("\nSeccomp:\t2")) && errors.Is(trySingleCopy(), errKilled) {
		return os.Setenv(singleCopyVariable, "0")
	}
	return nil
}
