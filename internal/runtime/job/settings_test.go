package job

import (
	"os"
	"strings"
	"testing"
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
