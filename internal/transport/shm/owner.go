package shm

// This file lets one process copy from the memory of another.
//
// A process id alone is not enough for that. It means another process in another PID namespace,
// or after its own has died. And a rank whose job has ended may be changing its buffers. So each
// rank keeps a random token in its private memory, and a read ends with that token, in the same
// system call. If the token is right, the bytes before it came from a rank that still offered them.
//
// Tutti never widens who may read a process. Under Yama's ptrace_scope 1, that would open the
// process to all descendants of the launcher, for writing too. There the reads fail.

import (
	"math/rand/v2"
	"os"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Token shows that its process lets others read its buffers.
type Token struct{ value atomic.Uint64 }

// An Owner is what another process must know to do that.
type Owner struct{ PID, TokenAddress, Token uint64 }

// NewToken makes a Token, on the heap so that it never moves.
//
//go:noinline
func NewToken() *Token {
	t := new(Token)
	t.value.Store(rand.Uint64() | 1)
	return t
}

// Owner describes this process.
func (t *Token) Owner() Owner {
	return Owner{uint64(os.Getpid()), uint64(layout.AddressOf(&t.value)), t.value.Load()}
}

// Revoke fails every read that has not finished.
func (t *Token) Revoke() { t.value.Store(0) }
