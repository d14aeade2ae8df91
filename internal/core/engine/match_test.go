package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// The queues grow far beyond a long search and shrink to nothing, again and again, so that
// they answer both with and without their indexes.
func exerciseQueue(t *testing.T, step func(rng *rand.Rand, grows bool) (length int, indexed bool)) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		var length int
		var indexed, wasIndexed bool
		for length < 4*longSearch {
			length, indexed = step(rng, rng.IntN(4) > 0)
			wasIndexed = wasIndexed || indexed
		}
		for length > 0 {
			length, indexed = step(rng, false)
		}
		if !wasIndexed || indexed {
			t.Fatalf("indexed while long: %v, and when empty: %v", wasIndexed, indexed)
		}
	}
}

func someEnvelope(rng *rand.Rand) envelope { return envelope{rng.Int32N(8), rng.Int32N(16)} }

func somePattern(rng *rand.Rand) envelope {
	if rng.IntN(50) > 0 {
		return someEnvelope(rng)
	}
	return someEnvelope(rng).patterns()[rng.IntN(4)]
}

func admits(want, got envelope) bool {
	return slices.Contains([]int32{got.source, call.AnySource}, want.source) && slices.Contains([]int32{got.tag, call.AnyTag}, want.tag)
}

func TestAMessageFindsTheOldestReceive(t *testing.T) {
	var q postedQueue
	var all []*receive
	exerciseQueue(t, func(rng *rand.Rand, grows bool) (int, bool) {
		if grows {
			all = append(all, &receive{want: somePattern(rng)})
			q.add(all[len(all)-1])
			return len(all), q.indexed
		}
		got := someEnvelope(rng)
		i := slices.IndexFunc(all, func(r *receive) bool { return admits(r.want, got) })
		if found := q.take(got); i < 0 && found != nil || i >= 0 && found != all[i] {
			t.Fatalf("%v found %v, want number %d of %d", got, found, i, len(all))
		} else if found != nil {
			all = slices.Delete(all, i, i+1)
		}
		return len(all), q.indexed
	})
}

func TestAReceiveFindsTheOldestMessage(t *testing.T) {
	var q unexpectedQueue
	var all []*message
	exerciseQueue(t, func(rng *rand.Rand, grows bool) (int, bool) {
		if grows {
			all = append(all, &message{envelope: someEnvelope(rng)})
			q.add(all[len(all)-1])
			return len(all), q.indexed
		}
		want := somePattern(rng)
		i := slices.IndexFunc(all, func(m *message) bool { return admits(want, m.envelope) })
		if found := q.find(want); i < 0 && found != nil || i >= 0 && found != all[i] {
			t.Fatalf("%v found %v, want number %d of %d", want, found, i, len(all))
		} else if found != nil {
			q.delete(found)
			all = slices.Delete(all, i, i+1)
		}
		return len(all), q.indexed
	})
}
