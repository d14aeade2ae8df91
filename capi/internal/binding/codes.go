package binding

import (
	"cmp"
	"slices"
	"strings"
)

// errorCodes holds the classes of the codes that the program has added, and the
// texts that it has given them or that the latest error of a class had.
var errorCodes locked[codes]

type codes struct {
	added []int
	texts map[int]string
}

func describeCode(code int, text string) {
	errorCodes.with(func(c *codes) {
		if c.texts == nil {
			c.texts = map[int]string{}
		}
		c.texts[code] = text
	})
}

func classOf(code int) int {
	switch added := errorCodes.load().added; {
	case code >= MPI_SUCCESS && code <= MPI_ERR_ABI:
		return code
	case code > MPI_ERR_LASTCODE && code <= MPI_ERR_LASTCODE+len(added):
		return added[code-MPI_ERR_LASTCODE-1]
	}
	panic(wrong(MPI_ERR_ARG, "%d is not an error code", code).advise("Give the result of a call."))
}

// addCode makes a new class if given none.
func addCode(class int) (code int) {
	errorCodes.with(func(c *codes) {
		code = MPI_ERR_LASTCODE + len(c.added) + 1
		c.added = append(c.added, cmp.Or(class, code))
	})
	return code
}

func (f *frame) AddErrorClass(class ref)          { class.set(addCode(0)) }
func (f *frame) AddErrorCode(class int, code ref) { code.set(addCode(classOf(class))) }

func (f *frame) ErrorClass(code int, class ref) {
	class.set(classOf(code))
	heed(code)
}

func (f *frame) AddErrorString(code int, text Address) {
	classOf(code)
	describeCode(code, text.text("string"))
}

func errorText(code int) (text string) {
	errorCodes.with(func(c *codes) { text = c.texts[code] })
	if classOf(code) != code || code > MPI_ERR_LASTCODE {
		return text
	}
	class := errorRows[slices.IndexFunc(errorRows, func(r row) bool { return r.value == code })]
	return strings.TrimSuffix(class.name+": "+cmp.Or(text, class.note), ": ")
}

func (f *frame) ErrorString(code int, text Address, length ref) {
	length.set(text.setText("string", errorText(code), MPI_MAX_ERROR_STRING))
	heed(code)
}
