package mpi

import (
	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/object"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// SendObject sends a value that may hold strings, slices, maps and pointers. The
// package's documentation says what arrives, under Objects.
func SendObject[T any](c *Comm, v T, to, tag int) error {
	rec := new(record).of("SendObject", layout.ObjectOf[T]())
	src, err := encode(c, rec, v)
	if err != nil {
		return err
	}
	rec.Count = 1
	return c.core().Send(rec, layout.Joined(src), to, tag)
}

// IsendObject starts a SendObject. It has encoded v when it returns, so v may
// change at once.
func IsendObject[T any](c *Comm, v T, to, tag int) *Request {
	r, rec := new(Request), new(record).of("IsendObject", layout.ObjectOf[T]())
	src, err := encode(c, rec, v)
	if err != nil {
		r.core.Fail(err)
		return r
	}
	rec.Count = 1
	c.core().Isend(&r.core, rec, layout.Slice(src.Bytes()), to, tag, engine.Standard)
	return r
}

// RecvObject takes what SendObject or IsendObject sent. An empty message gives the
// zero value.
func RecvObject[T any](c *Comm, from, tag int) (T, Status, error) {
	rec := new(record).of("RecvObject", layout.ObjectOf[T]())
	var made newSlices[byte]
	status, err := outcome(c.core().RecvNew(rec, made.allocate, from, tag))
	v, err := decodeOne[T](c, rec, &made, err)
	return v, status, err
}

// BcastObject is a copy of the root's v.
func BcastObject[T any](c *Comm, v T, root int) (_ T, err error) {
	rec := new(record).of("BcastObject", layout.ObjectOf[T]())
	var src object.Message
	if c.is(root) {
		if src, err = encode(c, rec, v); err != nil {
			return *new(T), err
		}
	}
	var made newSlices[byte]
	return decodeOne[T](c, rec, &made, c.core().BcastNew(rec, call.BcastObject, made.add, layout.Joined(src), root))
}

// ScatterObjects is a copy of this rank's object in the root's src, which has one
// for each rank.
func ScatterObjects[T any](c *Comm, src []T, root int) (_ T, err error) {
	rec := new(record).of("ScatterObjects", layout.ObjectOf[T]())
	var parts []layout.Buffer
	if c.is(root) {
		if parts, err = encodeEach(c, rec, src); err != nil {
			return *new(T), err
		}
	}
	var made newSlices[byte]
	return decodeOne[T](c, rec, &made, c.core().ScatterNew(rec, call.ScatterObjects, made.add, parts, root))
}

// GatherObjects is a copy of every rank's v on the root, and nil elsewhere.
func GatherObjects[T any](c *Comm, v T, root int) ([]T, error) {
	rec := new(record).of("GatherObjects", layout.ObjectOf[T]())
	src, err := encode(c, rec, v)
	if err != nil {
		return nil, err
	}
	var made newSlices[byte]
	return decodeEach[T](c, rec, &made, c.core().GatherNew(rec, call.GatherObjects, made.add, layout.Joined(src), root))
}

// AllgatherObjects is a copy of every rank's v.
func AllgatherObjects[T any](c *Comm, v T) ([]T, error) {
	rec := new(record).of("AllgatherObjects", layout.ObjectOf[T]())
	src, err := encode(c, rec, v)
	if err != nil {
		return nil, err
	}
	var made newSlices[byte]
	return decodeEach[T](c, rec, &made, c.core().AllgatherNew(rec, call.AllgatherObjects, made.add, layout.Joined(src)))
}

// AlltoallObjects is a copy of this rank's object in every rank's src, which has one
// for each rank.
func AlltoallObjects[T any](c *Comm, src []T) ([]T, error) {
	rec := new(record).of("AlltoallObjects", layout.ObjectOf[T]())
	parts, err := encodeEach(c, rec, src)
	if err != nil {
		return nil, err
	}
	var made newSlices[byte]
	return decodeEach[T](c, rec, &made, c.core().AlltoallNew(rec, call.AlltoallObjects, made.add, parts))
}

// AllreduceObject merges every rank's v in rank order: a comes from the lower ranks,
// and merge must be associative. It gets copies, and may change and return either; v
// is left alone. Every rank gets a copy of one result.
func AllreduceObject[T any](c *Comm, v T, merge func(a, b T) T) (T, error) {
	rec := new(record).of("AllreduceObject", layout.ObjectOf[T]())
	src, err := encode(c, rec, v)
	if err != nil {
		return *new(T), err
	}
	result, err := c.core().AllreduceObject(rec, src.Bytes(), mergerOf(merge))
	if err != nil {
		return *new(T), err
	}
	return decode[T](c, rec, result)
}

// mergerOf passes a nil merge on, for the call to explain.
func mergerOf[T any](merge func(a, b T) T) collective.Merger {
	if merge == nil {
		return nil
	}
	return func(left, right []byte) ([]byte, *fault.Problem) {
		a, p := object.Decode[T](left)
		if p != nil {
			return nil, p
		}
		b, p := object.Decode[T](right)
		if p != nil {
			return nil, p
		}
		merged, p := object.Encode(merge(a, b))
		return merged.Bytes(), p
	}
}

// is leaves a nil Comm for the call to explain.
func (c *Comm) is(rank int) bool { return c.core() != nil && c.Rank() == rank }

func encode[T any](c *Comm, rec *call.Record, v T) (object.Message, error) {
	message, p := object.Encode(v)
	if p != nil {
		return nil, c.core().Refuse(rec, p)
	}
	return message, nil
}

func encodeEach[T any](c *Comm, rec *call.Record, src []T) ([]layout.Buffer, error) {
	parts := make([]layout.Buffer, len(src))
	for i, v := range src {
		message, err := encode(c, rec, v)
		if err != nil {
			return nil, err
		}
		parts[i] = layout.Joined(message)
	}
	return parts, nil
}

func decode[T any](c *Comm, rec *call.Record, data []byte) (T, error) {
	v, p := object.Decode[T](data)
	if p != nil {
		return v, c.core().Refuse(rec, p)
	}
	return v, nil
}

// decodeOne and decodeEach finish a call that filled made and returned err.

func decodeOne[T any](c *Comm, rec *call.Record, made *newSlices[byte], err error) (T, error) {
	data, err := made.one(err)
	if err != nil {
		return *new(T), err
	}
	return decode[T](c, rec, data)
}

func decodeEach[T any](c *Comm, rec *call.Record, made *newSlices[byte], err error) ([]T, error) {
	messages, err := made.all(err)
	if messages == nil {
		return nil, err
	}
	all := make([]T, len(messages))
	for rank, data := range messages {
		if all[rank], err = decode[T](c, rec, data); err != nil {
			return nil, err
		}
		messages[rank] = nil // for the collector
	}
	return all, nil
}
