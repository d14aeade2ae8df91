package bootstrap

import (
	"os"
	"sync/atomic"
	"testing"
	"time"
)

// abortOnlyStore is a KeyValueStore that implements only Abort.
type abortOnlyStore struct {
	KeyValueStore
	abort func()
}

func (a abortOnlyStore) Abort(int) { a.abort() }

func TestAbortWaitsUntilTheCauseIsRead(t *testing.T) {
	launcher, stderr, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer launcher.Close()
	defer stderr.Close()
	defer func(usual *os.File) { os.Stderr = usual }(os.Stderr)
	os.Stderr = stderr

	if _, err := stderr.WriteString("the cause"); err != nil {
		t.Fatal(err)
	}
	var reading, inOrder atomic.Bool
	time.AfterFunc(20*time.Millisecond, func() {
		reading.Store(true)
		_, _ = launcher.Read(make([]byte, 100))
	})
	(&Launch{KeyValueStore: abortOnlyStore{abort: func() { inOrder.Store(reading.Load()) }}}).Abort(1)
	if !inOrder.Load() {
		t.Error("the launcher was not told to abort after it had read standard error")
	}
}
