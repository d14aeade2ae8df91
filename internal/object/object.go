// Package object carries Go values with encoding/gob, and turns into errors the
// cases in which gob would lose a field in silence, panic or overflow the stack.
package object

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"reflect"
)

// Encode is v as a message that stands alone. It is never empty.
func Encode[T any](v T) ([]byte, error) {
	t := reflect.TypeFor[T]()
	if err := Check(t); err != nil {
		return nil, err
	}
	// An addressable value lets gob call methods with pointer receivers.
	value := reflect.ValueOf(&v).Elem()
	var buf bytes.Buffer
	err := checkValue(value)
	if err == nil {
		err = catch(func() error { return gob.NewEncoder(&buf).EncodeValue(value) })
	}
	if err != nil {
		return nil, fmt.Errorf("cannot encode %v: %w", t, err)
	}
	return buf.Bytes(), nil
}

// Decode is the value that Encode made data of, or the zero value if data is
// empty.
func Decode[T any](data []byte) (T, error) {
	var v, zero T
	t := reflect.TypeFor[T]()
	if err := Check(t); err != nil || len(data) == 0 {
		return zero, err
	}
	r := bytes.NewReader(data)
	if err := catch(func() error { return gob.NewDecoder(r).Decode(&v) }); err != nil {
		return zero, fmt.Errorf("cannot decode %v: %w", t, err)
	}
	if r.Len() > 0 {
		return zero, fmt.Errorf("cannot decode %v: %d bytes follow the value", t, r.Len())
	}
	return v, nil
}

// catch turns a panic, in gob or in a type's own methods, into an error.
func catch(f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	return f()
}
