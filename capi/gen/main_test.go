package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	files, err := generate("../abi.txt")
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join("..", name))
		if err != nil || !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), want) {
			t.Errorf("%s is out of date (%v): run go generate ./capi/gen", name, err)
		}
	}
}

func TestBadRowIsNamed(t *testing.T) {
	if _, err := parse("[calls] Title\r\n\r\nSend(int count\r\n"); err == nil || !strings.Contains(err.Error(), "line 3") {
		t.Errorf("got %v, want an error at line 3", err)
	}
}
