//go:build linux

package ctest

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"text/template"
)

// A storage is a set of the places where a row's variables can be.
type storage uint

const (
	stack storage = 1 << iota
	callerStack
	global
	fromMalloc
	fromCalloc
	fromNew
	vector
	fromAlloca
	variableLength
	fromMmap

	named         = stack | callerStack | global
	onlyInCxx     = fromNew | vector
	anywhere      = named | fromMalloc | onlyInCxx
	behindPointer = callerStack | fromMalloc | fromNew // an array's name is a pointer there
)

// storages says how to define and to release a variable, with its type, name and length as 1, 2 and 3.
var storages = []struct {
	storage
	name, define, release string
}{
	{stack, "the stack", "", ""},
	{callerStack, "the stack of a calling function", "", ""},
	{global, "a global", "", ""},
	{fromMalloc, "malloc", "%[1]s *%[2]s = (%[1]s *)malloc((%[3]s) * sizeof(%[1]s));", "free(%[2]s);"},
	{fromCalloc, "calloc", "%[1]s *%[2]s = (%[1]s *)calloc(%[3]s, sizeof(%[1]s));", "free(%[2]s);"},
	{fromNew, "new", "%[1]s *%[2]s = new %[1]s[%[3]s];", "delete[] %[2]s;"},
	{vector, "a std::vector", "std::vector<%[1]s> %[2]s(%[3]s);", ""},
	{fromAlloca, "alloca", "%[1]s *%[2]s = (%[1]s *)alloca((%[3]s) * sizeof(%[1]s));", ""},
	{variableLength, "an array of variable length", "%[1]s %[2]s[%[3]s];", ""},
	{
		fromMmap, "mmap",
		"%[1]s *%[2]s = (%[1]s *)mmap(NULL, (%[3]s) * sizeof(%[1]s), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);",
		"munmap(%[2]s, (%[3]s) * sizeof(%[1]s));",
	},
}

// A bufferCase is a row's wrong program or its mended one, at one size and in one storage.
type bufferCase struct {
	*bufferRow
	N            int
	Wrong        bool
	row, storage int // indexes of bufferRows and storages

	// These are set by generate.
	Function string
	source   string
	id       int // for the command line
	line     int // of the wrong call
}

func (c *bufferCase) isIn(s storage) bool { return storages[c.storage].storage&s != 0 }

func (c *bufferCase) String() string {
	twin := map[bool]string{true: "wrong", false: "right"}
	return fmt.Sprintf("%s (%s, n = %d, in %s)", c.name, twin[c.Wrong], c.N, storages[c.storage].name)
}

// A variable is a declaration taken apart. A scalar has no length.
type variable struct{ elem, name, length string }

var declaration = regexp.MustCompile(`^(.*?) ?(\w+)(?:\[(.*)\])?$`)

func (c *bufferCase) declared() (all []variable) {
	for _, text := range c.variables {
		parts := declaration.FindStringSubmatch(text)
		all = append(all, variable{parts[1], parts[2], parts[3]})
	}
	return all
}

// nameOf is what a report calls a variable. Globals need names that differ from case to case.
func (c *bufferCase) nameOf(v variable) string {
	if c.isIn(global) {
		return v.name + "_" + c.Function
	}
	return v.name
}

// expressionFor is how the program refers to a variable.
func (c *bufferCase) expressionFor(v variable) string {
	switch scalar := v.length == ""; {
	case scalar && !c.isIn(stack|global):
		return v.name + "[0]"
	case c.isIn(vector):
		return v.name + ".data()"
	}
	return c.nameOf(v)
}

func (c *bufferCase) constant(factor int) string { return strconv.Itoa(factor * c.N) }

func parameter(factor int) string { return fmt.Sprintf("(%d * n)", factor) }

// expand fills in the multiples of the size, and the variables.
func (c *bufferCase) expand(text string, multiple func(int) string, spell func(variable) string) string {
	return os.Expand(text, func(key string) string {
		if factor, err := strconv.Atoi(cmp.Or(strings.TrimSuffix(key, "n"), "1")); err == nil {
			return multiple(factor)
		}
		for _, v := range c.declared() {
			if v.name == key {
				return spell(v)
			}
		}
		panic(fmt.Sprintf("%s has no variable %s", c.name, key))
	})
}

// A function is what program.tmpl needs to write one. It either runs a row, or calls a function that does.
type function struct {
	Name, Callee                string
	Globals, Locals, Releases   []string
	Parameters, Arguments       []string
	Setup, Wrong, Mended, Check string
	OnRoot                      bool
}

// functions returns the function that has the row's calls, and then its caller, if that has the variables.
// The time to compile grows with their number, so twins share one, as do all sizes where no array needs a constant.
func (c *bufferCase) functions() []function {
	shared := fmt.Sprintf("row%d_in%d", c.row, c.storage)
	c.Function = shared
	if c.isIn(named) {
		c.Function = fmt.Sprintf("%s_n%d", shared, c.N)
	}
	body := function{Name: c.Function, Setup: c.setup, Wrong: c.wrong, Mended: c.mended, Check: c.check, OnRoot: c.onRoot}
	caller := function{Name: c.Function, Callee: shared}
	for _, v := range c.declared() {
		definition, address := fmt.Sprintf("%s %s;", v.elem, c.nameOf(v)), "&"+v.name
		if v.length != "" {
			definition, address = fmt.Sprintf("%s %s[%s];", v.elem, c.nameOf(v), c.expand(v.length, c.constant, nil)), v.name
		}
		switch how, length := storages[c.storage], cmp.Or(v.length, "1"); how.storage {
		case stack:
			body.Locals = append(body.Locals, definition)
		case global:
			body.Globals = append(body.Globals, definition)
		case callerStack:
			caller.Locals = append(caller.Locals, definition)
			caller.Arguments = append(caller.Arguments, address)
			body.Parameters = append(body.Parameters, v.elem+" *"+v.name)
		default:
			body.Locals = append(body.Locals, fmt.Sprintf(how.define, v.elem, v.name, length))
			if how.release != "" {
				body.Releases = append(body.Releases, fmt.Sprintf(how.release, v.elem, v.name, length))
			}
		}
	}
	if c.isIn(callerStack) {
		body.Name = shared
		return []function{body, caller}
	}
	return []function{body}
}

// generate returns a program of the cases.
func generate(t *testing.T, cases []*bufferCase) string {
	t.Helper()
	templates := template.Must(template.ParseFiles("testdata/buffers/program.tmpl"))
	render := func(name string, data any) string {
		var text strings.Builder
		if err := templates.ExecuteTemplate(&text, name, data); err != nil {
			t.Fatal(err)
		}
		return text.String()
	}
	program := render("head", nil)
	starts := map[string]int{} // the lines before each function
	for i, c := range cases {
		c.id = i
		multiple := parameter
		if c.isIn(stack | global) {
			multiple = c.constant
		}
		for _, f := range c.functions() {
			source := c.expand(render("function", f), multiple, c.expressionFor)
			if starts[f.Name] == 0 {
				starts[f.Name] = strings.Count(program, "\n")
				program += source
			}
			if before, _, ok := strings.Cut(source, "// here"); ok {
				c.line = starts[f.Name] + strings.Count(before, "\n") + 1
			}
			c.source += source
		}
	}
	return program + render("main", cases)
}
