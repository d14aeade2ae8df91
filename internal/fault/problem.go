package fault

import "fmt"

// A Problem is a mistake in one call, found by code that does not know which
// call or rank it serves.
type Problem struct {
	Kind error
	// What says what happened, and Hint what to do. If languages word them
	// differently, these are Go's words, and In gives the others.
	What, Hint string

	each *struct{ what, hint Text }
}

// Found starts a Problem that has one wording, as when only one language can make the mistake.
func Found(kind error, format string, args ...any) *Problem {
	return &Problem{Kind: kind, What: fmt.Sprintf(format, args...)}
}

// FoundInEach is a Problem that in words for each language.
func FoundInEach(kind error, in func(Language) (what, hint string)) *Problem {
	each := new(struct{ what, hint Text })
	for lang := range Languages {
		each.what[lang], each.hint[lang] = in(lang)
	}
	return &Problem{Kind: kind, What: each.what[Go], Hint: each.hint[Go], each: each}
}

// Advise sets what to do about p, in every language.
func (p *Problem) Advise(format string, args ...any) *Problem {
	p.Hint = fmt.Sprintf(format, args...)
	if p.each != nil {
		p.each.hint = Verbatim(p.Hint)
	}
	return p
}

// In is a copy of p whose What and Hint are in the words of lang.
func (p *Problem) In(lang Language) *Problem {
	if p.each == nil || lang == Go {
		return &Problem{Kind: p.Kind, What: p.What, Hint: p.Hint}
	}
	return &Problem{Kind: p.Kind, What: p.each.what[lang], Hint: p.each.hint[lang]}
}
