package main

// This file finds out whether the processes of a job may read each other's memory. A child
// tries that on this process, as the rules for a child and its parent are those for two ranks.

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// readerName is the name under which tutti is that child.
const readerName = "tutti-read-parent"

var (
	errKilled     = errors.New("the system kills a process that calls process_vm_readv")
	errTurnedOff  = errors.New("TUTTI_SINGLE_COPY turns it off")
	errBadSetting = errors.New("TUTTI_SINGLE_COPY is neither 1 nor 0, which stops any job")
)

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
	switch allowed, err := job.SingleCopy(true); {
	case err != nil:
		return errBadSetting
	case !allowed:
		return errTurnedOff
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	token := shm.NewToken()
	defer runtime.KeepAlive(token)
	owner := token.Owner()

	// A filter may kill just the calling thread, and then the child never ends.
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	child := exec.CommandContext(ctx, self)
	child.Args, child.Stdin = []string{readerName}, strings.NewReader(fmt.Sprintln(owner.PID, owner.TokenAddress, owner.Token))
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
	if err := trySingleCopy(); err != nil {
		return fmt.Sprintf("no, as %v", err)
	}
	if safe, _ := job.SingleCopy(shm.ReadsAreSafe()); safe { // a bad value has failed above
		return "yes, by process_vm_readv"
	}
	if _, known := shm.SeccompFilters(); known {
		return "yes, by process_vm_readv, under tutti run or with TUTTI_SINGLE_COPY=1"
	}
	return "only with TUTTI_SINGLE_COPY=1, which is safe here"
}

// vouchForFilters tells the ranks if the seccomp filters that they inherit allow single copies.
func vouchForFilters() error {
	if filters, _ := shm.SeccompFilters(); filters > 0 && trySingleCopy() == nil {
		return os.Setenv(shm.TriedFiltersVariable, strconv.Itoa(filters))
	}
	return os.Unsetenv(shm.TriedFiltersVariable)
}
