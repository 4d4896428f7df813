package ui_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// binary is the real program, built once for all the tests of this package.
var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "grille-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	binary = filepath.Join(folder, "grille")
	if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "..").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
	m.Run()
}

// corpus returns a path in the folder that GRILLE_CORPUS names, and skips the test when there is none.
func corpus(tb testing.TB, path string) string {
	tb.Helper()
	if os.Getenv("GRILLE_CORPUS") == "" {
		tb.Skip("GRILLE_CORPUS is not set")
	}
	return filepath.Join(os.Getenv("GRILLE_CORPUS"), path)
}

// TestScripts runs testdata/script. Beside testscript's own commands, a script
// has "status N ARG...", which runs grille and checks its exit status, and the
// condition [corpus], true when $CORPUS holds the public puzzles.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(binary)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("GRILLE_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("CORPUS", os.Getenv("GRILLE_CORPUS"))
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "corpus" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return os.Getenv("GRILLE_CORPUS") != "", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": func(script *testscript.TestScript, _ bool, args []string) {
				got := "exit status 0"
				if err := script.Exec(binary, args[1:]...); err != nil {
					got = err.Error()
				}
				if got != "exit status "+args[0] {
					script.Fatalf("%s, want %s", got, args[0])
				}
			},
		},
	})
}

func TestOutputThatCannotBeWrittenIsAnError(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("there is no /dev/full")
	}
	defer full.Close()
	for _, args := range [][]string{{"--help"}, {"--version"}, {"man"}, {"sudoku", "generate"}} {
		cmd := command(t.TempDir(), args...)
		cmd.Stdout = full
		if _ = cmd.Run(); cmd.ProcessState.ExitCode() != 2 {
			t.Errorf("%v exits with %d, want 2", args, cmd.ProcessState.ExitCode())
		}
	}
}
