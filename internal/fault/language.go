package fault

// A Language is one in which programs call Tutti. A report speaks of calls,
// arguments and constants as the language of its reader does. To add one, add
// it here and give it a vocabulary in package diagnose.
type Language uint8

// The languages.
const (
	Go Language = iota
	C

	// Languages is how many there are.
	Languages
)

// A Text says one thing in each language. An error has them all, since it may
// travel to a process of another language.
type Text [Languages]string

// NewText is the Text that in gives for each language.
func NewText(in func(Language) string) (t Text) {
	for lang := range Languages {
		t[lang] = in(lang)
	}
	return t
}

// Verbatim is the Text that is s in every language.
func Verbatim(s string) Text { return NewText(func(Language) string { return s }) }

// TextOf is what err says. Any error but an Error is a program's own text, and
// is the same in every language, even if it wraps an Error.
func TextOf(err error) Text {
	if ours, ok := err.(*Error); ok { //nolint:errorlint // A wrapper's text is not that of what it wraps.
		return ours.Text
	}
	return Verbatim(err.Error())
}
