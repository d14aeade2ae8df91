package object

import "reflect"

// A plan says how to encode and decode one value of a type.
type plan struct {
	steps []step
	// least is the bytes that the value takes in a message if its strings are empty
	// and its references nil. It is zero only for a type of size zero.
	least   int
	planned bool
}

// A step handles the part of a value that starts at its offset.
type step struct {
	op     op
	offset int
	count  int // of bytes, or for opArray of elements
	node   *node
}

type op uint8

const (
	opBytes op = iota
	opBools
	opBlank // zeros in the message, so that it stays in proportion to the memory
	opString
	opReference
	opArray
	opMethods
	// opMethodsUnlessZero leaves a zero value as it is. Methods with value receivers
	// are often written for encoding/gob, which never calls them on a zero field.
	opMethodsUnlessZero
)

// plain reports whether values of the type are their own encoding: they are only
// numbers or only bools, without padding.
func (n *node) plain() bool {
	return len(n.steps) == 1 && n.steps[0].op <= opBools && n.steps[0].count == n.size()
}

// makePlan follows no reference, so it ends on recursive types too.
func (n *node) makePlan() {
	if n.planned {
		return
	}
	n.planned = true
	switch kind := n.t.Kind(); {
	case n.methods != nil:
		n.steps, n.least = []step{{op: opMethods, node: n}}, 1
	case n.size() == 0:
	case n.blank:
		n.planBytes(opBlank)
	case kind == reflect.Bool:
		n.planBytes(opBools)
	case kind == reflect.String:
		n.steps, n.least = []step{{op: opString}}, 1
	case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Map:
		n.steps, n.least = []step{{op: opReference, node: n}}, 1
	case kind == reflect.Array:
		n.planArray()
	case kind == reflect.Struct:
		n.planStruct()
	default:
		n.planBytes(opBytes)
	}
}

func (n *node) planBytes(o op) { n.steps, n.least = []step{{op: o, count: n.size()}}, n.size() }

func (n *node) planArray() {
	elem := n.elem()
	if elem.makePlan(); elem.plain() {
		n.planBytes(elem.steps[0].op)
		return
	}
	n.steps, n.least = []step{{op: opArray, count: n.t.Len(), node: elem}}, n.t.Len()*elem.least
}

// planStruct takes over the steps of the fields, and joins those of adjacent bytes.
func (n *node) planStruct() {
	for _, field := range n.edges {
		field.makePlan()
		n.least += field.least
		for _, s := range field.steps {
			s.offset += field.offset
			if s.op == opMethods && s.node.methods.byValue {
				s.op = opMethodsUnlessZero
			}
			if i := len(n.steps) - 1; i >= 0 && s.op <= opBlank && s.op == n.steps[i].op && s.offset == n.steps[i].offset+n.steps[i].count {
				n.steps[i].count += s.count
			} else {
				n.steps = append(n.steps, s)
			}
		}
	}
}
