//go:build linux

package ctest

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

var debuggers = flag.Bool("debuggers", false, "run programs under Delve, pprof, the sanitizers and Valgrind, and attach gdb")

// A transcript is a block of the page on debugging: what is typed, and some of what is printed.
type transcript struct {
	commands, input string
	want            []string // patterns of lines, in order
}

var (
	transcriptBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	debuggerPrompt  = regexp.MustCompile(`^\((gdb|dlv)\) `)
)

func parseTranscript(block string) (tr transcript) {
	for line := range strings.Lines(block) {
		if command, ok := strings.CutPrefix(line, "$ "); ok {
			tr.commands += command
		} else if prompt := debuggerPrompt.FindString(line); prompt != "" {
			tr.input += line[len(prompt):]
		} else {
			words := regexp.QuoteMeta(strings.Join(strings.Fields(line), " "))
			tr.want = append(tr.want, strings.NewReplacer("…", ".*", " ", `[ \t]+`).Replace(words))
		}
	}
	return tr
}

func TestTheManualsDebuggingSessions(t *testing.T) {
	if underRace() {
		t.Skip("the sessions need the shared library, so the run without -race covers them")
	}
	t.Parallel()
	watchSources()
	blocks := transcriptBlock.FindAllStringSubmatch(read(t, filepath.Join(root, "docs/debugging.md")), -1)
	needSome(t, "sessions", blocks)
	for i, block := range blocks {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			tr := parseTranscript(block[1])
			needSome(t, "output", tr.want)
			if !*debuggers && !strings.HasPrefix(tr.commands, "tutti status") {
				t.Skip("needs -debuggers")
			}
			// Delve's sessions take turns, as they would otherwise compile the same packages side by side.
			if !strings.Contains(tr.commands, "dlv") {
				t.Parallel()
			}
			dir := debuggingFolder(t)
			if strings.Contains(tr.commands, "$PID") {
				tr.commands = "PID=" + startSlowJob(t, dir) + "\n" + tr.commands
			}
			if got := tr.run(t, dir); !regexp.MustCompile(strings.Join(tr.want, `\n(?s:.*)`)).MatchString(got) {
				t.Errorf("the page has\n%s\nbut that prints\n%s", block[1], got)
			}
		})
	}
}

// debuggingFolder has the page's programs, in a module that uses this checkout.
func debuggingFolder(t *testing.T) string {
	dir := t.TempDir()
	checkout, err := filepath.Abs(root)
	if err == nil {
		err = os.CopyFS(dir, os.DirFS("testdata/debugging"))
	}
	if err != nil {
		t.Fatal(err)
	}
	output(t, "go", "-C", dir, "mod", "init", "example")
	output(t, "go", "-C", dir, "work", "init", ".", checkout)
	return dir
}

// startSlowJob returns the launcher's process id, once three ranks wait for the fourth.
func startSlowJob(t *testing.T, dir string) string {
	args := launch("-n", "4", compile(t, filepath.Join(dir, "slow.c"), bin("mpicc")))
	job := exec.Command(args[0], args[1:]...)
	if err := job.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = job.Process.Signal(syscall.SIGTERM)
		_ = job.Wait()
	})
	pid := strconv.Itoa(job.Process.Pid)
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		status, _ := exec.Command(bin("tutti"), "status", pid).CombinedOutput() // it fails until the ranks have joined
		if strings.Count(string(status), "slow.c") == 2 && strings.Contains(string(status), "ranks 0, 3") {
			return pid
		}
		if time.Since(start) > time.Minute {
			t.Fatalf("the ranks do not come to wait:\n%s", status)
		}
	}
}

// prelude lets Delve run without the user's terminal. It also builds pprof with GOFLAGS, which go tool
// ignores, so that the standard library is not compiled once more.
const prelude = `dlv() { command dlv --allow-non-terminal-interactive "$@"; }
go() { if [ "$1" = tool ]; then command go run "cmd/$2" "${@:3}"; else command go "$@"; fi; }
`

// run returns all that the commands print. Their status does not count, as some show a failure.
func (tr transcript) run(t *testing.T, dir string) string {
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute) // a cold build of Go's tools is in that
	defer cancel()
	shell := exec.CommandContext(ctx, "bash", "-c", prelude+tr.commands)
	shell.Dir, shell.Stdin, shell.WaitDelay = dir, strings.NewReader(tr.input), time.Minute
	// With a dumb terminal Delve prints no colours. It keeps its settings and history in the folder.
	shell.Env = append(shell.Environ(), "PATH="+bin("")+":"+os.Getenv("PATH"), "TERM=dumb", "XDG_CONFIG_HOME="+dir)
	out, _ := shell.CombinedOutput()
	return string(out)
}
