package job

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestSettingsAreInTheReference(t *testing.T) {
	page, err := os.ReadFile("../../../docs/reference.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range Settings {
		if !strings.Contains(string(page), "| `"+s.Variable+"=") {
			t.Errorf("%s is not there", s.Variable)
		}
	}
}

func TestASettingKeepsItsValueIfANewOneIsBad(t *testing.T) {
	s := &Setting{Variable: "TUTTI_STRICT", Default: "0", Form: Flag}
	t.Setenv(s.Variable, " true ")
	if err := s.Set("perhaps"); err == nil || s.Value() != "1" {
		t.Errorf("got %v, and the value %q", err, s.Value())
	}
	if err := s.Set(""); err != nil || s.Value() != "0" {
		t.Errorf("got %v, and the value %q", err, s.Value())
	}
}

func TestATraceCannotBeSwitchedOnWithoutAFile(t *testing.T) {
	s := &Setting{Variable: "TUTTI_TRACE"}
	t.Setenv(s.Variable, "job.json")
	if err := s.Set("1"); err == nil || s.Value() != "job.json" {
		t.Errorf("got %v, and the value %q", err, s.Value())
	}
	if err := s.Set("0"); err != nil {
		t.Error(err)
	}
}

func TestEveryTimeMayBeInPlainSeconds(t *testing.T) {
	for _, name := range []string{"TUTTI_HOST_TIMEOUT", "TUTTI_GRACE", "TUTTI_STALL_LIMIT"} {
		t.Setenv(name, "90")
	}
	s, err := settingsOf(t.Context(), Config{})
	if want := 90 * time.Second; err != nil || s.hostTimeout != want || s.grace != want || s.StallLimit != want {
		t.Errorf("got %v, %v and %v, and the error %v", s.hostTimeout, s.grace, s.StallLimit, err)
	}
}

func TestTheListedDefaultsAreThoseThatAJobHas(t *testing.T) {
	read := func() settings {
		s, err := settingsOf(t.Context(), Config{})
		if err != nil {
			t.Fatal(err)
		}
		s.tracing = tracing{} // each has a clock of its own
		return s
	}
	for _, s := range Settings {
		t.Setenv(s.Variable, "")
	}
	unset := read()
	for _, s := range Settings {
		t.Setenv(s.Variable, s.Default)
		if got := read(); !reflect.DeepEqual(got, unset) {
			t.Fatalf("%s=%s gives %+v, want %+v", s.Variable, s.Default, got, unset)
		}
	}
}
