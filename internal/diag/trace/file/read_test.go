package file_test

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/internal/diag/trace/page"
	"github.com/tutti-mpi/tutti/internal/diag/trace/summary"
)

// version1 must stay readable as it is, whatever the Writer comes to write.
func version1(t testing.TB) string {
	text, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func decode(t *testing.T, text string) *file.Trace {
	t.Helper()
	got, err := file.Decode(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func TestVersion1(t *testing.T) {
	got := decode(t, version1(t))
	if got.Program != "solver" || got.Outcome != file.Failed || !strings.HasPrefix(got.Error, "mpi: deadlock") ||
		got.Hosts[0].Name != "node1" || got.Ranks[1].State != "in Recv from rank 0 at solver.go:22" || got.Traffic.Messages[2][0] != 1024 {
		t.Errorf("the job is %+v", got.Job)
	}
	if len(got.Flows()) != 1 {
		t.Fatalf("the flows are %v", got.Flows())
	}
	send, wait := got.At(got.Flows()[0].Send), got.At(got.Flows()[0].Receive)
	if got.Origins[send.Origin].String() != "Send at solver.go:17" || send.To != 0 || send.Bytes != 1024 ||
		got.Origins[wait.Origin].String() != "Wait at solver.go:20" || wait.From != 2 || wait.Tag != 7 {
		t.Errorf("the message goes from %+v to %+v", send, wait)
	}
}

// The file is that of three ranks, of which rank 1 is slow. They wait for a Start, exchange
// halos, probe, and split the world.
func TestVersion1WithRequests(t *testing.T) {
	got, err := file.Read("testdata/version1_requests.json")
	if err != nil {
		t.Fatal(err)
	}
	var calls, background int
	for _, track := range got.Tracks {
		if calls += len(track.Calls); track.Background {
			background += len(track.Calls)
		}
	}
	if got.Version != 1 || got.CutShort || calls != 45 || background != 3 || len(got.Flows()) != 9 || len(got.Lines) != 13 {
		t.Errorf("it has %d calls, %d in the background, %d messages and %d lines", calls, background, len(got.Flows()), len(got.Lines))
	}
	const want = "The others wait for rank 1: 202 ms in all, chiefly in WaitAll at patterns.go:56."
	if text := summary.Of(got).String(); !strings.Contains(text, want) {
		t.Error(text)
	}
	if err := page.Write(io.Discard, got); err != nil {
		t.Error(err)
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	text := version1(t)
	var loose map[string]any
	if err := json.Unmarshal([]byte(text), &loose); err != nil {
		t.Fatal(err)
	}
	loose["displayTimeUnit"] = "ns"
	sorted, _ := json.MarshalIndent(loose, "", "\t")
	header, rest, _ := strings.Cut(text[1:], ",\n")
	for name, variant := range map[string]string{
		"BOM": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "blank lines": "\n\n" + text + "\n \n", "sorted keys": string(sorted),
		"the header last": "{" + strings.TrimSuffix(rest, "}\n") + "," + header + "}",
	} {
		if !reflect.DeepEqual(decode(t, variant), decode(t, text)) {
			t.Errorf("with %s, it reads differently", name)
		}
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	text := version1(t)
	with := func(pattern, replacement string) string {
		return regexp.MustCompile(pattern).ReplaceAllString(text, replacement)
	}
	const foreign = "is not a trace from Tutti"
	for _, test := range [][2]string{
		{"", "is empty"},
		{"hello", foreign},
		{"truncated", foreign},
		{"\x1f\x8b\x08\x00", foreign},
		{"<!doctype html>", foreign},
		{"{}", foreign},
		{`[{"ph":"X"}`, foreign},
		{`{"traceEvents":[{"ph":"X","id":"0x1"}]}`, foreign},
		{`{"otherData":{"version":7},"traceEvents":[]}`, foreign},
		{`{"otherData":{"version":"My Application v1.0"},"traceEvents":[]}`, foreign},
		{with(`"version":1`, `"version":3`), "is in version 3 of the trace format, and this tutti reads version 2"},
		{`{"otherData":{"format":"tutti-trace","version":3,"program":[]},"traceEvents":"anything"}`, "is in version 3"},
		{`{"traceEvents":[{"ts":[]}],"otherData":{"format":"tutti-trace","version":3}}`, "is in version 3"},
		{`{"traceEvents":[{"ts":[]}],"otherData":{"format":"tutti-trace","version":1}}`, "[] is no valid time"},
		{with(`"version":1,`, ``), "it has no version"},
		{text + text, "it goes on after its end"},
		{with(`"metadata"`, `"meta"`), "it has no metadata"},
		{with(`"ph":"X"`, `"ph"::"X"`), "is damaged: by byte"},
		{with(`"dur":[\d.]+`, `"dur":1e300`), "1e300 is no valid time"},
		{with(`"dur":`, `"dur":-`), `"Allreduce" is no valid call`},
		{with(`"to":0`, `"to":"x"`), `"x" is no valid rank or tag`},
		{with(`"pid":3`, `"pid":9`), "it has events of rank 8, in a job of 3"},
		{with(`"host":0`, `"host":1`), "rank 0 has no host"},
		{with(`"failed"`, `"fine"`), `its outcome is "fine"`},
		{with(`"ranksPerBin":1`, `"ranksPerBin":0`), "its traffic is not that of 3 ranks"},
		{with(`"ranks":\[[^]]*]`, `"ranks":null`), "is the trace of a job that did not start"},
	} {
		if _, err := file.Decode(strings.NewReader(test[0])); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%.60q: %v, want %s", test[0], err, test[1])
		}
	}
}

func FuzzWhatIsReadCanBeShown(f *testing.F) {
	f.Add([]byte(version1(f)))
	f.Fuzz(func(t *testing.T, text []byte) {
		if got, err := file.Decode(bytes.NewReader(text)); err == nil {
			if err := page.Write(io.Discard, got); err != nil {
				t.Error(err)
			}
		}
	})
}
