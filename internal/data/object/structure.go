package object

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"reflect"
)

// classify gives the same class to nodes that no path tells apart. It splits classes
// until none changes, as Moore's algorithm does to minimise an automaton. So a structure
// does not depend on which of its parts are one named type, nor on where a recursive
// type is entered.
func classify(nodes []*node) {
	type classKey struct {
		text    string
		encodes reflect.Type // two types that encode themselves may have one name
	}
	next := make([]int, len(nodes))
	for count := 0; ; {
		classes := map[classKey]int{}
		for i, n := range nodes {
			text := fmt.Appendf(nil, "%d %q", n.class, n.label)
			for _, e := range n.edges {
				text = fmt.Appendf(text, " %q %d", e.via, e.class)
			}
			s := classKey{text: string(text)}
			if n.methods != nil {
				s.encodes = n.t
			}
			if _, ok := classes[s]; !ok {
				classes[s] = len(classes)
			}
			next[i] = classes[s]
		}
		for i, n := range nodes {
			n.class = next[i]
		}
		if len(classes) == count {
			return
		}
		count = len(classes)
	}
}

// A Structure is the JSON of a part for each class, in the order in which a walk
// from the base finds them.
type part struct {
	Label string
	Via   []string `json:",omitempty"`
	To    []int    `json:",omitempty"`
}

func structureOf(base *node) (structure string, fingerprint uint64) {
	var parts []part
	found, numbers := []*node{base}, map[int]int{base.class: 0}
	for i := 0; i < len(found); i++ {
		p := part{Label: found[i].label}
		for _, e := range found[i].edges {
			if _, ok := numbers[e.class]; !ok {
				numbers[e.class], found = len(found), append(found, e.node)
			}
			p.Via, p.To = append(p.Via, e.via), append(p.To, numbers[e.class])
		}
		parts = append(parts, p)
	}
	text, _ := json.Marshal(parts) // strings and numbers cannot fail
	sum := sha256.Sum256(text)
	return string(text), binary.LittleEndian.Uint64(sum[:])
}

// Difference says what each of two Structures has, in a value v, at the outermost place
// where they differ. It gives empty strings if it finds none.
func Difference(a, b string) (inA, inB string) {
	var left, right []part
	if json.Unmarshal([]byte(a), &left) != nil || json.Unmarshal([]byte(b), &right) != nil {
		return "", ""
	}
	type pair struct{ left, right int }
	queue, paths := []pair{{}}, map[pair]string{{}: "v"}
	for ; len(queue) > 0; queue = queue[1:] {
		l, r, path := left[queue[0].left], right[queue[0].right], paths[queue[0]]
		if l.Label != r.Label {
			return l.Label + " as " + path, r.Label
		}
		for i := range max(len(l.Via), len(r.Via)) {
			if inA, inB = l.field(path, i), r.field(path, i); inA != inB {
				return inA, inB
			}
			if next := (pair{l.To[i], r.To[i]}); paths[next] == "" {
				queue, paths[next] = append(queue, next), extend(path, l.Via[i])
			}
		}
	}
	return "", ""
}

func (p part) field(path string, i int) string {
	if i >= len(p.Via) {
		return "no further field"
	}
	return "the field " + extend(path, p.Via[i])
}
