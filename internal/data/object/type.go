package object

import (
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// A node is one type among all that a value may hold.
type node struct {
	t reflect.Type
	// The label and the edges are all that matching looks at.
	label string
	edges []edge
	// Nodes have the same class if they match, and then their memory is alike.
	class int

	methods *methods // nil unless the type encodes itself
	blank   bool     // it stands for a field that holds nothing
	plan
}

// An edge leads to a field, an element, a key, or what a pointer points to.
type edge struct {
	*node
	via    string // what it adds to a path
	offset int
}

const (
	viaPointer = ""
	viaIndex   = "[i]"
	viaKey     = "key"
	viaValue   = "[k]"
)

// extend is the path to the far end of an edge, as in "v.Rows[i]".
func extend(path, via string) string {
	if via == viaKey {
		return "(a key of " + path + ")"
	}
	return path + via
}

// elem is the element of an array, a slice or a map, or what a pointer points to.
func (n *node) elem() *node { return n.edges[len(n.edges)-1].node }

func (n *node) key() *node { return n.edges[0].node }

func (n *node) size() int { return int(n.t.Size()) }

func compile(t reflect.Type) *Codec {
	g := graph{known: map[reflect.Type]*node{}}
	root, p := g.add(t, "v")
	c := &Codec{root: root, base: root}
	for ; p == nil && c.base.t.Kind() == reflect.Pointer; c.pointers++ {
		if c.base = c.base.elem(); c.pointers == math.MaxUint8 {
			p = fault.Found(fault.ErrType, "v leads only to pointers").Advise("Point at data.")
		}
	}
	if p != nil {
		return &Codec{Problem: fault.Found(p.Kind, "a value v of type %v cannot travel as an object: %s", t, p.What).Advise("%s", p.Hint)}
	}
	for _, n := range g.nodes {
		n.makePlan()
	}
	classify(g.nodes)
	c.Structure, c.Fingerprint = structureOf(c.base)
	return c
}

// A graph is the nodes of one Codec.
type graph struct {
	nodes []*node
	known map[reflect.Type]*node
}

// add is the node of t, which lies at the given path in a value.
func (g *graph) add(t reflect.Type, path string) (n *node, p *fault.Problem) {
	if n = g.known[t]; n != nil {
		return n, nil
	}
	n = &node{t: t}
	g.nodes, g.known[t] = append(g.nodes, n), n
	if n.methods, p = methodsOf(t, path); n.methods != nil || p != nil {
		n.label = t.PkgPath() + "." + t.Name()
		return n, p
	}
	link := func(via string, to reflect.Type) {
		if p == nil {
			p = g.link(n, edge{via: via}, to, path)
		}
	}
	switch kind := t.Kind(); kind {
	case reflect.Interface:
		p = fault.Found(fault.ErrType, "%s is an interface (%v)", path, t).
			Advise("Use a concrete type. For a choice of types, use a struct with a pointer to each.")
	case reflect.Chan, reflect.Func, reflect.UnsafePointer:
		p = fault.Found(fault.ErrType, "%s (%v) has no meaning on another rank", path, t).
			Advise("Remove it, or give the type that holds it MarshalBinary and UnmarshalBinary methods.")
	case reflect.Struct:
		n.label, p = "a struct", g.addFields(n, path)
	case reflect.Pointer:
		n.label = "a pointer"
		link(viaPointer, t.Elem())
	case reflect.Slice:
		n.label = "a slice"
		link(viaIndex, t.Elem())
	case reflect.Array:
		n.label = fmt.Sprint("an array of ", t.Len())
		link(viaIndex, t.Elem())
	case reflect.Map:
		n.label = "a map"
		link(viaKey, t.Key())
		link(viaValue, t.Elem())
	case reflect.Int, reflect.Uint:
		n.label = kind.String() + strconv.Itoa(t.Bits())
	default:
		n.label = kind.String()
	}
	return n, p
}

func (g *graph) link(from *node, e edge, to reflect.Type, path string) (p *fault.Problem) {
	e.node, p = g.add(to, extend(path, e.via))
	from.edges = append(from.edges, e)
	return p
}

func (g *graph) addFields(n *node, path string) *fault.Problem {
	wrapper := isWrapper(n.t)
	for f := range n.t.Fields() {
		e := edge{via: "." + f.Name, offset: int(f.Offset)}
		switch {
		case f.Name == "_", wrapper && f.Type.Size() == 0:
			e.node = &node{t: f.Type, blank: true, label: fmt.Sprintf("%d blank bytes aligned to %d", f.Type.Size(), f.Type.Align())}
			g.nodes, n.edges = append(g.nodes, e.node), append(n.edges, e)
		case f.IsExported(), wrapper:
			if p := g.link(n, e, f.Type, path); p != nil {
				return p
			}
		default:
			return fault.Found(fault.ErrType, "%s.%s is unexported", path, f.Name).
				Advise("Export it, or give %v MarshalBinary and UnmarshalBinary methods of its own.\n"+
					"If that type is not yours, send what it holds, or give those methods to a type around it.", n.t)
		}
	}
	return nil
}
