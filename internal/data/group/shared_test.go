package group

import (
	"sync"
	"sync/atomic"
	"testing"
)

func TestSharedBuildsEachGroupOnceAndLetsItGo(t *testing.T) {
	var shared Shared
	var builds atomic.Int32
	groups := [][]*Group{make([]*Group, 1), make([]*Group, 2), make([]*Group, 50)}
	var members sync.WaitGroup
	for id, got := range groups {
		for rank := range got {
			members.Go(func() {
				got[rank] = shared.Get(uint64(id), func() *Group {
					builds.Add(1)
					return World(len(got), nil)
				})
			})
		}
	}
	members.Wait()
	for id, got := range groups {
		for rank, g := range got {
			if g != got[0] || g.Size() != len(got) {
				t.Errorf("rank %d of communicator %d got another Group", rank, id)
			}
		}
	}
	if int(builds.Load()) != len(groups) || len(shared.pending) > 0 {
		t.Errorf("built %d Groups for %d communicators, and kept %d", builds.Load(), len(groups), len(shared.pending))
	}
}

func TestNilSharedBuildsForEach(t *testing.T) {
	var shared *Shared
	build := func() *Group { return World(2, nil) }
	if first, second := shared.Get(1, build), shared.Get(1, build); first == second {
		t.Error("the two members share a Group")
	}
}
