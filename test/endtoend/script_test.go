//go:build linux

package endtoend

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestScripts(t *testing.T) {
	t.Parallel()
	skipUnderRace(t, plain)
	bin := filepath.Dir(plain.path(t, "tutti"))
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", bin+":"+os.Getenv("PATH"))
			env.Setenv("BIN", bin)
			return nil
		},
		// The only condition is [namespaces].
		Condition: func(string) (bool, error) {
			return exec.Command("unshare", "-rm", "mount", "-t", "tmpfs", "none", "/dev").Run() == nil, nil
		},
	})
}
