package mpi

import (
	"reflect"

	"github.com/tutti-mpi/tutti/internal/call"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/layout"
	"github.com/tutti-mpi/tutti/internal/object"
)

func refuseObject(c *Comm, rec *call.Record, err error, mend string) error {
	if err == nil {
		return nil
	}
	return c.core().Refuse(rec, fault.Found(ErrType, "%v", err).Advise("%s", mend))
}

const mendObject = "An object must be a value that encoding/gob carries whole."

func checkObject[T any](c *Comm, rec *call.Record) error {
	return refuseObject(c, rec, object.Check(reflect.TypeFor[T]()), mendObject)
}

func encode[T any](c *Comm, rec *call.Record, v T) (layout.Buffer, error) {
	data, err := object.Encode(v)
	return layout.Slice(data), refuseObject(c, rec, err, mendObject)
}

func decode[T any](c *Comm, rec *call.Record, data []byte, err error) (T, error) {
	if err != nil {
		return *new(T), err
	}
	v, err := object.Decode[T](data)
	return v, refuseObject(c, rec, err, "Receive an object as the type that was sent.")
}

// SendObject sends any value that encoding/gob carries, as gob carries it: strings,
// maps, nested slices. A type that holds an interface, or a field that gob would
// silently leave out, is ErrType unless it encodes itself.
func SendObject[T any](c *Comm, v T, to, tag int) error {
	rec := new(record).of("SendObject", layout.Object)
	src, err := encode(c, rec, v)
	if err != nil {
		return err
	}
	rec.Count = 1
	return c.core().Send(rec, src, to, tag)
}

// RecvObject takes what SendObject sent. An empty message gives the zero value.
func RecvObject[T any](c *Comm, from, tag int) (T, Status, error) {
	rec := new(record).of("RecvObject", layout.Object)
	if err := checkObject[T](c, rec); err != nil {
		return *new(T), Status{}, err
	}
	var h harvest[byte]
	status, err := outcome(c.core().RecvNew(rec, h.grow, from, tag))
	data, err := h.one(err)
	v, err := decode[T](c, rec, data, err)
	return v, status, err
}

// BcastObject is a copy of the root's v, made as SendObject would make it.
func BcastObject[T any](c *Comm, v T, root int) (T, error) {
	rec := new(record).of("BcastObject", layout.Object)
	var src layout.Buffer
	err := checkObject[T](c, rec)
	if err == nil && c.core() != nil && c.Rank() == root {
		src, err = encode(c, rec, v)
	}
	if err != nil {
		return *new(T), err
	}
	var h harvest[byte]
	data, err := h.one(c.core().BcastNew(rec, call.BcastObject, h.grow, src, root))
	return decode[T](c, rec, data, err)
}

// GatherObjects is a copy of every rank's v on the root, and nil elsewhere.
func GatherObjects[T any](c *Comm, v T, root int) ([]T, error) {
	rec := new(record).of("GatherObjects", layout.Object)
	src, err := encode(c, rec, v)
	if err != nil {
		return nil, err
	}
	var h harvest[byte]
	encoded, err := h.all(c.core().GatherNew(rec, call.GatherObjects, h.grow, src, root))
	if encoded == nil {
		return nil, err
	}
	all := make([]T, len(encoded))
	for rank, data := range encoded {
		all[rank], err = decode[T](c, rec, data, err)
	}
	return orNil(all, err)
}
