package main

// This file declares in C the types and constants that C shares with Go, from Go's own.

import (
	"fmt"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
)

// sharedTypes bring along the types that their fields lead to.
var sharedTypes = []reflect.Type{
	reflect.TypeFor[shared.Crossing](), reflect.TypeFor[shared.Facts](), reflect.TypeFor[shared.Status](),
}

// sharedConstants are by package.
var sharedConstants = map[string]map[string]int64{
	"shared": {
		"Unsupported": shared.Unsupported, "Unborn": shared.Unborn, "Running": shared.Running, "Finalized": shared.Finalized,
		"CommRank": shared.CommRank, "CommSize": shared.CommSize, "GroupRank": shared.GroupRank, "GroupSize": shared.GroupSize,
		"TypeSize": shared.TypeSize, "AnswersKept": shared.AnswersKept,
	},
}

// A cStruct is a struct of Go, as C declares it.
type cStruct struct {
	Name   string
	Size   uintptr
	Fields []cField
}

type cField struct {
	Name, Declaration string
	Offset            uintptr
}

var wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])`)

func snakeCase(name string) string {
	return strings.ToLower(wordStart.ReplaceAllString(name, "${1}_$2"))
}

// Constants gives the shared constants by their names in C.
func (abi) Constants() map[string]int64 {
	all := map[string]int64{}
	for pkg, constants := range sharedConstants {
		for name, value := range constants {
			all[strings.ToUpper(pkg+"_"+snakeCase(name))] = value
		}
	}
	return all
}

// Structs gives the shared structs, each after those that it contains.
func (abi) Structs() []cStruct {
	var d declarations
	for _, t := range sharedTypes {
		d.declare(t, "")
	}
	return d.structs
}

type declarations struct {
	begun   []reflect.Type
	structs []cStruct
}

// declare is the declaration of name with the type t.
func (d *declarations) declare(t reflect.Type, name string) string {
	switch kind := t.Kind(); {
	case t.PkgPath() == "sync/atomic":
		return "_Atomic " + d.declare(t.Field(t.NumField()-1).Type, name)
	case kind == reflect.Bool:
		return "bool " + name
	case kind == reflect.Int:
		return "intptr_t " + name
	case kind > reflect.Int && kind <= reflect.Uintptr:
		return kind.String() + "_t " + name
	case kind == reflect.UnsafePointer:
		return "char *" + name
	case kind == reflect.Pointer:
		return d.declare(t.Elem(), "*"+name)
	case kind == reflect.Slice:
		return fmt.Sprintf("%s; intptr_t %s_length, %[2]s_capacity", d.declare(t.Elem(), "*"+name), name)
	case kind == reflect.Array:
		return d.declare(t.Elem(), fmt.Sprintf("%s[%d]", name, t.Len()))
	case kind == reflect.Struct:
		return d.define(t) + " " + name
	}
	panic("C cannot share " + t.String())
}

// define returns the name of a struct in C.
func (d *declarations) define(t reflect.Type) string {
	s := cStruct{Name: path.Base(t.PkgPath()) + "_" + snakeCase(t.Name()), Size: t.Size()}
	if slices.Contains(d.begun, t) {
		return s.Name
	}
	d.begun = append(d.begun, t)
	for f := range t.Fields() {
		name := snakeCase(f.Name)
		if name == "_" {
			name = fmt.Sprint("padding_", f.Offset)
		}
		if f.Type.Size() > 0 {
			s.Fields = append(s.Fields, cField{name, d.declare(f.Type, name), f.Offset})
		}
	}
	d.structs = append(d.structs, s)
	return s.Name
}
