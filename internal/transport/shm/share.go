package shm

// This file makes a Link a transport.Sharer.

import (
	"time"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// StagingSize is the most that a Route can have.
const StagingSize = 2 << 20

// Stage implements Sharer.
func (l *Link) Stage(offset int, src layout.Buffer) {
	l.stageStores.write(l.Staged(l.rank, offset, src.Len()), src)
}

// Staged implements Sharer.
func (l *Link) Staged(rank, offset, size int) []byte { return l.staging(rank, offset+size)[offset:] }

// Hold implements Sharer.
func (l *Link) Hold() (release func()) {
	l.held.RLock()
	return l.held.RUnlock
}

// Pull implements Sharer.
func (l *Link) Pull(from int, dst []byte, address uint64) error {
	start := time.Since(epoch)
	err := l.pull(from, dst, address)
	if err == nil {
		l.pulls.cost.note(costSince(start, len(dst)))
	}
	return err
}

// PullCost implements Sharer. It takes the other rank's costs to be this one's.
func (l *Link) PullCost(to int) transport.PullCost { return l.pulls.against(l.storesTo(to)) }

// Distant implements Sharer.
func (l *Link) Distant(to int) bool { return l.storesTo(to).isDistant(int(l.large.lines) * lineSize) }

// mostStoreChoices makes ranks share one, in a job so large that they must take turns on the cores.
const mostStoreChoices = 512

func (l *Link) storesTo(rank int) *storeChoice {
	if l.stores == nil {
		l.stores = make([]storeChoice, min(l.ranks, mostStoreChoices))
	}
	return &l.stores[rank%mostStoreChoices]
}
