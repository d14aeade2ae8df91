package process

// When gcc optimizes, it stores a parameter whose address is taken on the stack, but loses
// track of where at the function's first call. This file finds such a pointer all the same, as
// passing its address is the commonest mistake of all.

import (
	"regexp"
	"slices"
)

// These match &name as the first argument of a call, and as a later one that is not the last.
var (
	firstAddressed = regexp.MustCompile(`MPI_\w+\s*\(\s*(?:\(void\s*\*\)\s*)?&\s*(\w+)\s*,`)
	laterAddressed = regexp.MustCompile(`,\s*(?:\(void\s*\*\)\s*)?&\s*(\w+)\s*,`)
)

func submatch(pattern *regexp.Regexp, text string) string {
	if m := pattern.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

// PointerParameter is for an Unnamed address that a call has as its first buffer, or as its
// second. If the statement has the address of a pointer parameter there, and the memory holds the
// address of a live object, it gives that parameter. Otherwise it gives the zero Object.
func PointerParameter(address int, caller Frame, second bool) Object {
	s := siteAt(caller.PC)
	if len(s.frame().unplaced) == 0 || address%8 != 0 || address >= s.registersOf(caller).cfa {
		return Object{}
	}
	name := s.statement().firstAddressed
	if second {
		name = s.statement().laterAddressed
	}
	i := slices.IndexFunc(s.frame().unplaced, func(v *Variable) bool { return v.Name == name })
	if i < 0 || Find(wordAt(address), caller).Storage == Unknown {
		return Object{}
	}
	return Object{address, address + 8, Stack, s.frame().unplaced[i]}
}
