//go:build unix

package server_test

import (
	"database/sql"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// A database is a PostgreSQL server of the test's own, which it may kill.
type database struct {
	t                      *testing.T
	programs, folder, port string
	owner                  *syscall.Credential
	cmd                    *exec.Cmd
}

const password = "sesame"

func newDatabase(t *testing.T) *database {
	d := &database{t: t, programs: os.Getenv("GRILLE_TEST_POSTGRES")}
	if d.programs == "" {
		t.Skip("no PostgreSQL: set GRILLE_TEST_POSTGRES to the folder of its programs")
	}
	d.folder = must(os.MkdirTemp("", "postgres"))
	t.Cleanup(func() { _ = os.RemoveAll(d.folder) })
	if os.Getuid() == 0 { // which PostgreSQL refuses to run as
		account := must(user.Lookup("nobody"))
		uid, gid := must(strconv.Atoi(account.Uid)), must(strconv.Atoi(account.Gid))
		d.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		must(0, os.Chown(d.folder, uid, gid))
	}
	must(0, os.WriteFile(filepath.Join(d.folder, "password"), []byte(password), 0o644))
	if output, err := d.command("initdb", "-U", "grille", "-A", "scram-sha-256", "--pwfile", "password", "-E", "UTF8", "--no-locale", "--no-sync").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	_, d.port, _ = net.SplitHostPort(free.Addr().String())
	_ = free.Close()
	d.start()
	t.Cleanup(func() { _ = d.cmd.Process.Signal(syscall.SIGQUIT); _, _ = d.cmd.Process.Wait() })
	return d
}

func (d *database) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(d.programs, program), append(args, "-D", "data")...)
	cmd.Dir, cmd.SysProcAttr = d.folder, &syscall.SysProcAttr{Credential: d.owner}
	return cmd
}

func (d *database) url() string {
	return "postgres://grille:" + password + "@127.0.0.1:" + d.port + "/postgres"
}

// start tries again while the processes of a killed server linger. Only they are killed, so the disk need not be waited for.
func (d *database) start() {
	var running atomic.Bool
	eventually(d.t, func() bool {
		if !running.Swap(true) {
			cmd := d.command("postgres", "-h", "127.0.0.1", "-p", d.port, "-k", "", "-F")
			must(0, cmd.Start())
			d.cmd = cmd
			go func() { _ = cmd.Wait(); running.Store(false) }()
		}
		time.Sleep(100 * time.Millisecond)
		return d.count("SELECT 1") == 1
	}, func() string { return "PostgreSQL does not start" })
}

func (d *database) count(query string) (n int) {
	db := must(sql.Open("pgx", d.url()))
	defer db.Close()
	_ = db.QueryRow(query).Scan(&n) // 0 is never the answer that is wanted
	return n
}
