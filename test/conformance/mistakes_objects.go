package conformance

import (
	"errors"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func keepFirst[T any](a, _ T) T { return a }

// objectCollectives have rank 0 as their root.
func objectCollectives[T any]() []use[T] {
	return []use[T]{
		{"BcastObject", func(c *mpi.Comm, v T) error { return second(mpi.BcastObject(c, v, 0)) }},
		{"ScatterObjects", func(c *mpi.Comm, v T) error { return second(mpi.ScatterObjects(c, []T{v, v}, 0)) }},
		{"GatherObjects", func(c *mpi.Comm, v T) error { return second(mpi.GatherObjects(c, v, 0)) }},
		{"AllgatherObjects", func(c *mpi.Comm, v T) error { return second(mpi.AllgatherObjects(c, v)) }},
		{"AlltoallObjects", func(c *mpi.Comm, v T) error { return second(mpi.AlltoallObjects(c, []T{v, v})) }},
		{"AllreduceObject", func(c *mpi.Comm, v T) error { return second(mpi.AllreduceObject(c, v, keepFirst)) }},
	}
}

func objectSends[T any]() []use[T] {
	return append([]use[T]{
		{"SendObject", func(c *mpi.Comm, v T) error { return mpi.SendObject(c, v, 0, 0) }},
		{"IsendObject", func(c *mpi.Comm, v T) error { return mpi.WaitAll(mpi.IsendObject(c, v, 0, 0)) }},
	}, objectCollectives[T]()...)
}

// objectCalls are for two ranks.
func objectCalls[T any]() []use[T] {
	return append(objectSends[T](), use[T]{"RecvObject", func(c *mpi.Comm, _ T) error { return third(mpi.RecvObject[T](c, 0, 0)) }})
}

func badObjects() []Mistake {
	type private struct{ Shown, hidden int }
	type open struct{ Payload map[string]any }
	type active struct {
		Name     string
		Callback func()
	}
	perRank := []use[[]int]{
		{"ScatterObjects", func(c *mpi.Comm, s []int) error { return second(mpi.ScatterObjects(c, s, 0)) }},
		{"AlltoallObjects", func(c *mpi.Comm, s []int) error { return second(mpi.AlltoallObjects(c, s)) }},
	}
	return slices.Concat(
		refused("with-an-unexported-field", 2, objectCalls[[]private](), []private{{1, 2}}, mpi.ErrType, "hidden"),
		refused("with-an-interface", 2, objectCalls[open](), open{}, mpi.ErrType, "Payload"),
		refused("with-a-function", 2, objectCalls[active](), active{}, mpi.ErrType, "Callback"),
		refused("whose-encoder-fails", 2, objectSends[brittle](), "MarshalBinary", mpi.ErrType, "MarshalBinary of conformance.brittle failed: too brittle"),
		refused("of-3-objects-for-2-ranks", 2, perRank, ints(3), mpi.ErrCount, "3 objects", "2 ranks"),
		[]Mistake{refusedCall("AllreduceObject", "with-a-nil-merge", 2, mpi.ErrArgument, func(c *mpi.Comm) error {
			return second(mpi.AllreduceObject(c, 1, nil))
		}, "merge is nil")},
	)
}

// A brittle fails in the method that it names.
type brittle string

func (b brittle) MarshalBinary() ([]byte, error) {
	if b == "MarshalBinary" {
		return nil, errors.New("too brittle")
	}
	return []byte(b), nil
}

func (b *brittle) UnmarshalBinary(data []byte) error {
	if *b = brittle(data); *b == "UnmarshalBinary" {
		panic("too brittle")
	}
	return nil
}

type (
	withEnergy struct {
		ID     int
		Energy float64
	}
	withForce struct {
		ID    int
		Force float64
	}
)

// misreadObjects are received as a type that does not match, or cannot be decoded.
func misreadObjects() []Mistake {
	mistakes := []Mistake{
		misread[withForce]("an-object-with-another-field", withEnergy{1, 2}, "withEnergy", "withForce", "v.Energy", "v.Force"),
		misread[[]float32]("an-object-of-wider-floats", []float64{0.1}, "[]float64", "[]float32", "v[i]"),
		misread[withEnergy]("a-nil-pointer-received-as-a-struct", (*withEnergy)(nil), "nil pointer"),
		misread[brittle]("an-object-whose-decoder-panics", brittle("UnmarshalBinary"), "UnmarshalBinary of conformance.brittle panicked: too brittle"),
		{Name: "an-operand-whose-decoder-panics", Ranks: 2, Want: mpi.ErrType, Says: []string{"AllreduceObject", "too brittle"},
			Body: func(c *mpi.Comm) error { return second(mpi.AllreduceObject(c, brittle("UnmarshalBinary"), keepFirst)) }},
		{Name: "a-merger-that-cannot-be-encoded", Ranks: 2, Want: mpi.ErrType, Says: []string{"AllreduceObject", "too brittle"},
			Body: func(c *mpi.Comm) error {
				return second(mpi.AllreduceObject(c, "", func(_, _ brittle) brittle { return "MarshalBinary" }))
			}},
	}
	for i, right := range objectCollectives[withEnergy]() {
		mistakes = append(mistakes, Mistake{
			Name: right.call + "-with-another-field", Ranks: 2, Want: mpi.ErrType, Says: []string{right.call, "withEnergy", "withForce", "v.Energy", "v.Force"},
			Body: except(0,
				func(c *mpi.Comm) error { return right.with(c, withEnergy{}) },
				func(c *mpi.Comm) error { return objectCollectives[withForce]()[i].with(c, withForce{}) }),
		})
	}
	return mistakes
}

func misread[R, T any](name string, v T, says ...string) Mistake {
	return Mistake{Name: name, Ranks: 2, Want: mpi.ErrType, Says: says, Body: except(0,
		func(c *mpi.Comm) error { return mpi.SendObject(c, v, 1, 0) },
		func(c *mpi.Comm) error { return third(mpi.RecvObject[R](c, 0, 0)) })}
}
