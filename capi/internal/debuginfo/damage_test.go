//go:build linux

package debuginfo

import (
	"debug/elf"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const program = `
struct cell { int id; double mass[3]; } cells[10];
void use(void *);
static inline void inner(int n) { long counts[4] = {n}; use(counts); }
void outer(int n) { struct cell one; use(&one); if (n) inner(n); use(cells); }
`

func compiled(t *testing.T) []byte {
	t.Helper()
	if _, err := exec.LookPath("cc"); err != nil {
		t.Skip("needs cc")
	}
	name := filepath.Join(t.TempDir(), "library.so")
	command := exec.Command("cc", "-g", "-O2", "-shared", "-fPIC", "-x", "c", "-", "-o", name)
	command.Stdin = strings.NewReader(program)
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// variablesOf asks a file all that there is to ask of a function and a global.
func variablesOf(f *File, function, global elf.Symbol) (found []string) {
	for pc := int(function.Value); pc < int(function.Value+function.Size); pc += 4 {
		f.UnwindAt(pc)
		f.FunctionAt(pc)
		for _, l := range f.FrameAt(pc).Locals {
			f.LineAt(pc, l.Inlined)
			l.Type.StepsTo(l.Type.PartAt(l.Type.Size - 1).Start)
			found = append(found, l.Type.Name+" "+l.Name)
		}
	}
	if g := f.GlobalAt(int(global.Value) + 40); g.Type != nil {
		steps := g.Type.StepsTo(g.Type.PartAt(40).Start)
		found = append(found, g.Type.Name+" "+g.Name+steps[len(steps)-1].Path)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestDamageNeitherCrashesNorHangs(t *testing.T) {
	data := compiled(t)
	whole, err := New(data)
	if err != nil {
		t.Fatal(err)
	}
	symbols, _ := whole.elf.Symbols()
	named := func(name string) elf.Symbol {
		return symbols[slices.IndexFunc(symbols, func(s elf.Symbol) bool { return s.Name == name })]
	}
	want := []string{"long[4] counts", "struct cell one", "struct cell[10] cells[1].mass[0]"}
	if got := variablesOf(whole, named("outer"), named("cells")); !slices.Equal(got, want) {
		t.Fatalf("the whole file has %q, want %q", got, want)
	}

	sections := slices.DeleteFunc(slices.Clone(whole.elf.Sections), func(s *elf.Section) bool {
		return !strings.HasPrefix(s.Name, ".debug") && !strings.HasPrefix(s.Name, ".eh_frame") && s.Name != ".symtab"
	})
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		damaged, s := slices.Clone(data), sections[random.IntN(len(sections))]
		for range 1 + random.IntN(4) {
			damaged[s.Offset+random.Uint64N(s.Size)] = byte(random.Uint32())
		}
		if f, err := New(damaged); err == nil {
			variablesOf(f, named("outer"), named("cells"))
		}
	}
}
