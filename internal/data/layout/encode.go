package layout

// This file turns a Pattern into words, so that another rank can place the same bytes.
//
// The words are the Pattern's vectors, each after those that it refers to, and then the Pattern's own fields.
// A vector is referred to by its number from 1, so a shared branch is there once. 0 stands for one run.

const patternWords = 5

// Encode is p, which Ascends, as words.
func (p Pattern) Encode() []int {
	e := encoder{numbers: map[*vector]int{}}
	root := e.number(p.vector)
	return append(e.words, p.offset, p.size, root, p.lo, p.hi)
}

type encoder struct {
	words   []int
	numbers map[*vector]int
}

// number encodes v, unless that has been done.
func (e *encoder) number(v *vector) int {
	if n, known := e.numbers[v]; known || v == nil {
		return n
	}
	for _, b := range v.blocks {
		e.number(b.vector)
	}
	fragmented := 0
	if v.fragmented {
		fragmented = 1
	}
	e.words = append(e.words, v.count, v.stride, v.size, fragmented, len(v.blocks))
	for _, b := range v.blocks {
		e.words = append(e.words, b.offset, b.end, e.numbers[b.vector])
	}
	e.numbers[v] = len(e.numbers) + 1
	return len(e.numbers)
}

// DecodePattern undoes Encode.
func DecodePattern(words []int) Pattern {
	next := func() (word int) {
		word, words = words[0], words[1:]
		return word
	}
	vectors := []*vector{nil}
	for len(words) > patternWords {
		v := &vector{count: next(), stride: next(), size: next(), fragmented: next() != 0}
		if n := next(); n > 0 {
			v.blocks = make([]block, n)
		}
		for i := range v.blocks {
			v.blocks[i] = block{next(), next(), vectors[next()]}
		}
		vectors = append(vectors, v)
	}
	return Pattern{next(), next(), vectors[next()], footprint{lo: next(), hi: next()}}
}
