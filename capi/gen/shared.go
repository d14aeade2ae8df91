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
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/core/rma"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// sharedTypes bring along the types that their fields lead to.
var sharedTypes = []reflect.Type{
	reflect.TypeFor[shared.Crossing](), reflect.TypeFor[shared.Facts](), reflect.TypeFor[replay.Board](),
}

// sharedConstants are by package.
var sharedConstants = map[string]map[string]int64{
	"shared": {
		"Exit": shared.Exit, "Unborn": shared.Unborn, "Running": shared.Running, "Finalized": shared.Finalized,
		"CommRank": shared.CommRank, "CommSize": shared.CommSize, "GroupRank": shared.GroupRank, "GroupSize": shared.GroupSize,
		"TypeSize": shared.TypeSize, "AnswersKept": shared.AnswersKept, "CatchUp": shared.CatchUp,
		"FirstTableHandle": shared.FirstTableHandle, "FromFortran": shared.FromFortran, "WithDescriptors": shared.WithDescriptors,
		"ScriptLineShift": shared.ScriptLineShift, "MostScriptLines": shared.MostScriptLines, "FortranCallback": shared.FortranCallback,
		"ProxyCallback": shared.ProxyCallback, "SwapCallback": shared.SwapCallback, "OpFunction": shared.OpFunction,
		"ErrhandlerFunction": shared.ErrhandlerFunction, "CopyFunction": shared.CopyFunction, "DeleteFunction": shared.DeleteFunction,
		"FileMark": shared.FileMark, "WindowMark": shared.WindowMark,
		"MarkBits": shared.MarkBits, "ReplayedRequest": shared.ReplayedRequest, "ReplayedRequests": shared.ReplayedRequests,
	},
	"replay": {
		"Refused": int64(replay.Refused), "Blocking": int64(replay.Blocking), "Nonblocking": int64(replay.Nonblocking),
		"Collective": int64(replay.Collective), "Running": int64(replay.Running), "OneSided": int64(replay.OneSided),
		"Start": int64(replay.Start), "Probe": int64(replay.Probe), "Wait": int64(replay.Wait),
		"Send": int64(replay.Send), "Receive": int64(replay.Receive), "Copy": int64(replay.Copy),
		"Free": int64(replay.Free), "Posted": int64(replay.Posted), "Done": int64(replay.Done),
		"PointToPoint": replay.PointToPoint, "OfCollectives": replay.OfCollectives,
		"Closed": replay.Closed, "Open": replay.Open, "Busy": replay.Busy,
		"MostRequests": replay.MostRequests, "SetCount": replay.SetCount, "LatestCount": replay.LatestCount, "HistorySize": replay.HistorySize,
	},
	"kernel": {
		"Sum": int64(kernel.Sum), "Min": int64(kernel.Min), "Int32": int64(kernel.Int32), "Int64": int64(kernel.Int64),
		"Uint32": int64(kernel.Uint32), "Uint64": int64(kernel.Uint64), "Float32": int64(kernel.Float32), "Float64": int64(kernel.Float64),
	},
	"datatype": {
		"LongDouble": int64(datatype.LongDouble), "LongComplex": int64(datatype.LongComplex), "Int128": int64(datatype.Int128),
		"Half": int64(datatype.Half), "HalfComplex": int64(datatype.HalfComplex), "Quad": int64(datatype.Quad), "QuadComplex": int64(datatype.QuadComplex),
		"Float32Pair": int64(datatype.Float32Pair), "Float64Pair": int64(datatype.Float64Pair),
	},
	"call":      {"Send": int64(call.Send), "AnySource": call.AnySource, "AnyTag": call.AnyTag, "NoRank": call.NoRank},
	"layout":    {"FingerprintShift": layout.FingerprintShift},
	"transport": {"CountBits": transport.CountBits},
	"engine":    engine.ReplayConstants,
	"rma":       rma.ReplayConstants,
	"shm":       shm.PortConstants,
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
	case kind == reflect.Float32:
		return "float " + name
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
		switch name {
		case "_":
			name = fmt.Sprint("padding_", f.Offset)
		case "inline": // a keyword of C
			name += "_"
		}
		if f.Type.Size() > 0 {
			s.Fields = append(s.Fields, cField{name, d.declare(f.Type, name), f.Offset})
		}
	}
	d.structs = append(d.structs, s)
	return s.Name
}
