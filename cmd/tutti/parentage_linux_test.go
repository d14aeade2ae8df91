package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// under wraps the launcher in a command, which gets the launcher's words as its last arguments.
func (j *liveJob) under(command ...string) *liveJob {
	path, err := exec.LookPath(command[0])
	j.must(err)
	j.Path, j.Args = path, slices.Concat(command, j.Args)
	return j
}

// inShell has bash run a script in which "$@" is the launcher.
func (j *liveJob) inShell(script string) *liveJob { return j.under("bash", "-c", script, "bash") }

// inPIDNamespace starts the job's command as process 1, with the /proc of the test.
func (j *liveJob) inPIDNamespace() *liveJob {
	unshare := []string{"unshare", "--map-root-user", "--mount", "--pid", "--kill-child"}
	if out, err := exec.Command(unshare[0], append(unshare[1:], "true")...).CombinedOutput(); err != nil {
		j.t.Skipf("no namespaces here: %v: %s", err, out)
	}
	return j.under(unshare...)
}

// withChild is a script for inShell. The launcher inherits a child that outlasts it.
const withChild = `exec "$@" 3> >(cat)`

type jobMaker func(t *testing.T, args ...string) *liveJob

// withEachParentage runs a test on a launcher that inherits a child, and on one that does not.
func withEachParentage(t *testing.T, test func(*testing.T, jobMaker)) {
	t.Parallel()
	for name, maker := range map[string]jobMaker{
		"alone":        newJob,
		"with a child": func(t *testing.T, args ...string) *liveJob { return newJob(t, args...).inShell(withChild) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, maker)
		})
	}
}

func TestChildrenWhateverProcShows(t *testing.T) {
	// Low numbers would be in the outer /proc by chance. This sets the new namespace's own counter, where it can.
	const highPids = `{ echo 31000 >/proc/sys/kernel/ns_last_pid; } 2>&-; `
	// The launcher needs /proc/self/exe to start at all.
	const emptyProc = `mount -t tmpfs none /proc && mkdir /proc/self && ln -s "$(command -v tutti)" /proc/self/exe && `
	for name, test := range map[string]struct{ script, names string }{
		"process 1":       {highPids + `exec "$@"`, `"testprog" \(pid \d+\)`},
		"outer namespace": {highPids + `"$@"; exit`, `"testprog" \(pid \d+\)`},
		"empty":           {emptyProc + `"$@"; exit`, `their names are unknown \(/proc does not show the launcher\)`},
	} {
		t.Run(name+"/finish", func(t *testing.T) {
			t.Parallel()
			j := newJob(t, "-n", "1", "sh", "-c", "testprog "+outlastsGrace+" say=whole &").inShell(test.script).inPIDNamespace().start()
			j.expect("whole\n")
			j.endsAfterWaiting(0, "")
		})
		t.Run(name+"/are ended", func(t *testing.T) {
			t.Parallel()
			j := newJob(t, "--child-timeout", "0.2", "-n", "1", "sh", "-c", "{ setsid testprog say=ready hang & } | head -n 1")
			j.inShell(test.script).inPIDNamespace().start()
			j.endsBarring(regexp.MustCompile("^tutti: ending the ranks' children: "+test.names+"\ntutti: the ranks' children outlasted .*\n"), 124, "")
		})
	}
}

func TestOthersProcessesAreLeftAlone(t *testing.T) {
	t.Run("inherited", func(t *testing.T) {
		t.Parallel()
		// tac is orphaned while the job runs, and prints when the launcher has exited.
		j := newJob(t, "--child-timeout", "1", "-n", "1", "testprog", "say=ready", "say=whole", outlastsGrace)
		j.inShell(`exec "$@" > >(read -r ready; exec 3<&0; tac <&3 &)`).start()
		j.expect("whole\n")
		j.ends(0, "")
	})
	t.Run("process 1", func(t *testing.T) {
		t.Parallel()
		// This compiler leaves a daemon, as a build cache may.
		const compiler = "#!/bin/sh\ntestprog hang &\nln -s \"$(command -v testprog)\" \"$4\"\n"
		dir := t.TempDir()
		j := newJob(t, "--child-timeout", "1", "-n", "1", "main.go", "say=whole")
		j.Dir = dir
		j.must(os.WriteFile(filepath.Join(dir, "main.go"), nil, 0o600))
		j.Env = append(j.Env, "COMPILER="+compiler)
		j.inShell(`printf %s "$COMPILER" >go && chmod +x go && PATH=$PWD:$PATH exec "$@"`).inPIDNamespace().start()
		j.expect("whole\n")
		j.ends(0, "")
	})
}

func TestALauncherWithChildrenWorksAsAnyOther(t *testing.T) {
	for name, test := range map[string]struct {
		script, rank, stdout string
		status               int
		stderr               string
	}{
		"status":      {withChild, "exit 3", "", 3, "tutti: rank 0 exited with status 3\n"},
		"descriptors": {withChild, "echo whole >&3", "whole\n", 0, ""},
		"host file":   {`exec tutti run --hostfile <(echo localhost slots=1) "${@:5}" 3> >(cat)`, "echo $PMI_SIZE", "1\n", 0, ""},
		"closed pipe": {withChild + " > >(head -n 1)", "exec yes", "y\n", 141, ""},
		"killed":      {withChild, "kill -KILL $PPID", "", 137, "tutti: the job was ended by signal 9 (SIGKILL)\n"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			j := newJob(t, "-n", "1", "sh", "-c", test.rank).inShell(test.script).start()
			j.expect(test.stdout)
			j.ends(test.status, test.stderr)
		})
	}
	t.Run("stty tostop", func(t *testing.T) {
		t.Parallel()
		j := newJob(t, "-n", "1", "echo", "whole").inShell("stty tostop; " + withChild + " >/dev/tty")
		screen := j.inTerminal()
		j.start().ends(0, "")
		if t.Failed() {
			return // there may be nothing to read
		}
		if line, err := bufio.NewReader(screen).ReadString('\n'); strings.TrimSpace(line) != "whole" {
			t.Errorf("the terminal shows %q (%v)", line, err)
		}
	})
}
