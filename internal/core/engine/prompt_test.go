package engine

import (
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/hybrid"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

func TestOnlyARankThatKeepsWaitingAtOnceIsPrompt(t *testing.T) {
	const short, long = longestPromptGap / 2, 2 * longestPromptGap
	// Each exchange starts two requests and waits. These are the gaps after the two starts.
	for name, test := range map[string]struct {
		exchanges [][2]time.Duration
		want      bool
	}{
		"never computes":               {[][2]time.Duration{{short, short}}, true},
		"computes before the wait":     {[][2]time.Duration{{short, long}}, false},
		"computes between the starts":  {[][2]time.Duration{{long, short}}, false},
		"computes in every third step": {[][2]time.Duration{{short, short}, {short, short}, {short, long}}, false},
	} {
		var p promptness
		var now time.Duration
		prompt := false
		for i := range 4 * leastPrompt {
			now += time.Second // whatever the program does with no request pending
			for _, gap := range test.exchanges[i%len(test.exchanges)] {
				prompt = p.noteStart(now) || prompt
				now += gap
			}
			p.noteWait(now)
		}
		if prompt != test.want {
			t.Errorf("a rank that %s counts as prompt: %v", name, prompt)
		}
	}
}

// Or else a WaitAll that comes after a long computation would count as many prompt waits.
func TestAWaitThatLeavesARequestStartsNone(t *testing.T) {
	local, remote := shm.OnHeap(1, transport.Route{})[0], shm.OnHeap(1, transport.Route{})[0]
	e := New(0, hybrid.New(local, remote, []int{0}, 1), Options{WaitPolicy: WaitPolicy{NoSpareCore: true}})
	e.unfinished, e.background.listening = 1, true
	e.progressLong()
	for range leastPrompt {
		e.beginWait()
		e.suspendDemands()
		e.resumeDemands(onCaller)
	}
	if p := &e.background; p.prompt.inARow > 1 || !p.onDemand {
		t.Errorf("one request gives %d prompt waits, and demands are taken: %v", p.prompt.inARow, p.onDemand)
	}
}
