package file

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func save(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "job.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// traceOf is the file of a job of one rank with the given outcome.
func traceOf(t *testing.T, outcome Outcome) string {
	path := save(t, "")
	w := must(Create(path, 0))
	w.SetHosts([]int{0}, nil)
	w.job.Outcome = outcome
	w.Flush()
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return string(must(os.ReadFile(path)))
}

func TestWhichFilesAreReplaced(t *testing.T) {
	const foreign, unsure = "is not a trace", "remove it if that job is over"
	killed := traceOf(t, Unfinished)
	noLocks := func(*os.File) error { return errors.ErrUnsupported }
	for name, test := range map[string]struct{ text, refusal, refusalWithoutLocks string }{
		"empty":           {"", "", ""},
		"succeeded":       {traceOf(t, Succeeded), "", ""},
		"failed":          {traceOf(t, Failed), "", ""},
		"version 1":       {string(must(os.ReadFile("testdata/version1.json"))), "", ""},
		"killed":          {killed, "", unsure},
		"cut short":       {killed[:100], "", unsure},
		"cut in its head": {killed[:20], "", unsure},
		"data":            {"1 2 3\n", foreign, foreign},
		"a blank line":    {"\n", foreign, foreign},
		"Chrome's trace":  {`{"otherData":{"version":"My Application v1.0"},"traceEvents":[]}`, foreign, foreign},
		"a note on one":   {"Keep this:\n" + killed, foreign, foreign},
	} {
		check := func(lock func(*os.File) error, refusal string) {
			path := save(t, test.text)
			file, err := claim(path, lock)
			left := string(must(os.ReadFile(path)))
			if err == nil {
				file.Close()
			}
			if refusal == "" && (err != nil || left != "") ||
				refusal != "" && (err == nil || !strings.Contains(err.Error(), refusal) || left != test.text) {
				t.Errorf("%s: got the error %v and %d bytes left, want the refusal %q", name, err, len(left), refusal)
			}
		}
		check(lock, test.refusal)
		check(noLocks, test.refusalWithoutLocks)
	}
}

func TestARunningJobHoldsItsTraceUnderAnyName(t *testing.T) {
	path := save(t, "")
	link := path + ".link"
	if err := os.Link(path, link); err != nil {
		t.Fatal(err)
	}
	running := must(Create(path, 0))
	before := string(must(os.ReadFile(path)))
	for _, name := range []string{path, link} {
		if _, err := Create(name, 0); err == nil || !strings.Contains(err.Error(), name+" is the trace of a job that is still running") {
			t.Errorf("got the error %v", err)
		}
	}
	if after := string(must(os.ReadFile(path))); after != before {
		t.Errorf("the trace became %q", after)
	}
	if err := errors.Join(running.Close(), must(Create(link, 0)).Close()); err != nil {
		t.Error(err)
	}
}
