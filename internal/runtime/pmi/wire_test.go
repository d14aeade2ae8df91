package pmi

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"strings"
	"testing"
)

// scriptedConn is a connection that yields input and then ends. Writes go to output.
func scriptedConn(input string, output io.Writer) io.ReadWriter {
	return struct {
		io.Reader
		io.Writer
	}{strings.NewReader(input), output}
}

func TestParse(t *testing.T) {
	for line, want := range map[string]message{
		"cmd=barrier_out":                     {"cmd": "barrier_out"},
		" rc=0  value=a=b\tcmd=get_result \r": {"cmd": "get_result", "rc": "0", "value": "a=b"},
		"cmd=x msg=no such key rc=-1":         {"cmd": "x", "msg": "no such key", "rc": "-1"},
		"":                                    nil,
		"hello cmd=x":                         nil,
		"=x cmd=x":                            nil,
		"rc=0":                                nil,
		"mcmd=spawn":                          {"cmd": "spawn"},
	} {
		if got, err := parse(line); !maps.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("parse(%q) = %v, %v; want %v", line, got, err, want)
		}
	}
}

func TestLinesAreBounded(t *testing.T) {
	longest := "cmd=" + strings.Repeat("x", maxLine-5) + "\n"
	w := newWire(scriptedConn(longest+" "+longest, io.Discard))
	if _, err := w.receive(); err != nil {
		t.Errorf("a line of %d bytes: %v", maxLine, err)
	}
	if _, err := w.receive(); !errors.Is(err, errLongLine) {
		t.Errorf("a longer line: %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("cmd=put kvsname=n key=k value=v")
	f.Add("rc=-1 msg=no such key cmd=get_result =")
	f.Fuzz(func(t *testing.T, line string) {
		m, err := parse(line)
		if err != nil {
			return
		}
		var again strings.Builder
		for name, value := range m {
			again.WriteString(name + "=" + value + " ")
		}
		if got, err := parse(again.String()); err != nil || !maps.Equal(got, m) {
			t.Errorf("%q parses to %q, which written out parses to %q, %v", line, m, got, err)
		}
	})
}

func FuzzServe(f *testing.F) {
	f.Add("cmd=init pmi_version=1\ncmd=put key=k value=v\ncmd=barrier_in\ncmd=get key=k\ncmd=finalize\n")
	f.Add("cmd=init pmi_version=1\ncmd=get key=PMI_process_mapping\ncmd=abort exitcode=3\n")
	f.Fuzz(func(t *testing.T, requests string) {
		var replies bytes.Buffer
		NewServer("job", []int{0, 0}).Serve(0, scriptedConn(requests, &replies))
		if got, most := strings.Count(replies.String(), "\n"), strings.Count(requests, "\n"); got > most {
			t.Errorf("%d replies to %d requests", got, most)
		}
		for line := range strings.Lines(replies.String()) {
			if _, err := parse(line); err != nil {
				t.Error(err)
			}
		}
	})
}
