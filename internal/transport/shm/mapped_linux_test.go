package shm

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/transport/transporttest"
)

// mapRank joins a region of three ranks.
func mapRank(t *testing.T, memory *Memory, rank int) (*Link, *transporttest.Rank) {
	m, err := Map(memory, rank, 3, anySize)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(m.Close)
	links := make([]*Link, 3)
	links[rank] = m.Link
	return links[rank], transporttest.Ranks(t, links)[rank]
}

// Rank 1 is another process, which streams to rank 0. It gets SIGSTOP at random
// moments, and also from itself, between the two steps of each tenth Send.
func TestFramesPassAStoppedProcess(t *testing.T) {
	const variable, size, rounds = "TUTTI_TEST_STREAM", 60_000, 30
	if os.Getenv(variable) != "" {
		runtime.LockOSThread()
		l, r := mapRank(t, &Memory{file: os.NewFile(3, "region")}, 1)
		for i := 1; ; i++ {
			if l.testHookReserved = nil; i%10 == 0 {
				l.testHookReserved = func() { _ = unix.Tgkill(os.Getpid(), unix.Gettid(), unix.SIGSTOP) }
			}
			r.SendOrWait(0, size)
		}
	}

	memory, err := Create(3)
	if err != nil {
		t.Fatal(err)
	}
	defer memory.Close()
	_, receiver := mapRank(t, memory, 0)
	_, sender := mapRank(t, memory, 2)
	streamer := exec.Command("/proc/self/exe", "-test.run=^"+t.Name()+"$")
	streamer.Env, streamer.ExtraFiles = append(os.Environ(), variable+"=1"), []*os.File{memory.file}
	streamer.SysProcAttr = &unix.SysProcAttr{Pdeathsig: unix.SIGKILL}
	if err := streamer.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		_ = streamer.Process.Kill()
		_ = streamer.Wait()
	}()

	// take waits for frames from rank 2, and checks those from rank 1 too.
	take := func(frames int) {
		for deadline := time.Now().Add(transporttest.Timeout); frames > 0; {
			if from, ok := receiver.Poll(); !ok {
				receiver.Sleep()
			} else if from == 2 {
				frames--
			}
			if time.Now().After(deadline) {
				t.Fatalf("%d frames from rank 2 have not arrived", frames)
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for round := range rounds {
		if round%2 == 0 {
			time.Sleep(time.Duration(random.IntN(100)) * time.Microsecond)
			_ = streamer.Process.Signal(unix.SIGSTOP)
		}
		// Taking frames makes room, without which the streamer would not reach its stop.
		for info := (unix.Siginfo{}); info.Signo == 0; receiver.Poll() {
			if err := unix.Waitid(unix.P_PID, streamer.Process.Pid, &info, unix.WSTOPPED|unix.WNOHANG, nil); err != nil {
				t.Fatal(err)
			}
		}
		const frames = 30 // three laps
		var sending sync.WaitGroup
		sending.Go(func() {
			for range frames {
				sender.SendOrWait(0, size)
			}
		})
		take(frames)
		sending.Wait()
		_ = streamer.Process.Signal(unix.SIGCONT)
	}
}

// A rank may still be reading a file into its staging area when the job ends.
func TestAHeldStagingAreaOutlastsClose(t *testing.T) {
	memory, err := Create(1)
	if err != nil {
		t.Fatal(err)
	}
	defer memory.Close()
	m, err := Map(memory, 0, 1, anySize)
	if err != nil {
		t.Fatal(err)
	}
	area, release := m.Staged(0, 0, os.Getpagesize()), m.Hold()
	defer release()
	m.Close()
	if err := unix.Msync(area, unix.MS_ASYNC); err != nil {
		t.Errorf("the area is not mapped: %v", err)
	}
}
