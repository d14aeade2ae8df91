package binding

import (
	"cmp"
	"slices"
)

// errorCodes holds the classes of the codes that the program has added, and the
// texts that it has given them or that the latest error of a class had.
var errorCodes locked[codes]

type codes struct {
	added []int // has 0 for a code that has been removed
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

// standardClass is the standard ABI's number for a predefined class, which is its place in errorRows. For any other code it is -1.
func standardClass(code int) int {
	return slices.IndexFunc(errorRows, func(r row) bool { return r.value == code && code != MPI_ERR_LASTCODE })
}

func classOf(code int) (class int) {
	if standardClass(code) >= 0 {
		return code
	}
	if errorCodes.with(func(c *codes) { class = c.classOfAdded(code) }); class == 0 {
		panic(wrong(MPI_ERR_ARG, "%d is not an error code", code).advise("Give the result of a call."))
	}
	return class
}

// classOfAdded is 0 unless the program has added a code.
func (c *codes) classOfAdded(code int) int {
	if i := code - MPI_ERR_LASTCODE - 1; i >= 0 && i < len(c.added) {
		return c.added[i]
	}
	return 0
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

func (f *frame) AddErrorString(code int, text chars) {
	classOf(code)
	describeCode(code, text.text("string"))
}

// removeCode removes a class or another code that the program has added, and that nothing refers to.
func removeCode(code int, isClass bool) {
	errorCodes.with(func(c *codes) {
		class, i := c.classOfAdded(code), code-MPI_ERR_LASTCODE-1
		_, hasText := c.texts[code]
		switch {
		case class == 0 || (class == code) != isClass:
			panic(wrong(MPI_ERR_ARG, "%d is not one that the program has added so", code).
				advise("MPI_Remove_error_class undoes MPI_Add_error_class, and MPI_Remove_error_code undoes MPI_Add_error_code."))
		case hasText || slices.Contains(c.added[i+1:], code):
			panic(wrong(MPI_ERR_ARG, "%d still has a string, or a code of its own", code).advise("Remove a class's codes first, and each string before its code."))
		}
		for c.added[i] = 0; len(c.added) > 0 && c.added[len(c.added)-1] == 0; {
			c.added = c.added[:len(c.added)-1]
		}
	})
}

func (f *frame) RemoveErrorClass(class int) { removeCode(class, true) }
func (f *frame) RemoveErrorCode(code int)   { removeCode(code, false) }

func (f *frame) RemoveErrorString(code int) {
	errorCodes.with(func(c *codes) {
		if _, hasText := c.texts[code]; !hasText || c.classOfAdded(code) == 0 {
			panic(wrong(MPI_ERR_ARG, "the program has given %d no string", code).advise("It undoes MPI_Add_error_string."))
		}
		delete(c.texts, code)
	})
}

func errorText(code int) (text string) {
	errorCodes.with(func(c *codes) { text = c.texts[code] })
	if classOf(code) != code || code > MPI_ERR_LASTCODE {
		return text
	}
	class := errorRows[standardClass(code)]
	return class.name + ": " + cmp.Or(text, class.note)
}

func (f *frame) ErrorString(code int, text chars, length ref) {
	length.set(text.setText("string", errorText(code), MPI_MAX_ERROR_STRING))
	heed(code)
}
