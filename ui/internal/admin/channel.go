package admin

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"grille/game"
)

const (
	maxRequest = 1 << 16
	patience   = 30 * time.Second
)

// socketIn is in a folder of its own, since a socket has no permissions until after it is made.
func socketIn(folder string) string { return filepath.Join(folder, "control", "socket") }

type answer struct {
	Reply
	Code    string
	Details map[string]string
	Fault   string
}

// Listen lets the owner of a data folder use a tool, until stop is called. The caller has reserved the folder.
func Listen(folder string, tool Tool) (stop func(), err error) {
	path := socketIn(folder)
	private := filepath.Dir(path)
	if err := errors.Join(os.MkdirAll(private, 0o700), os.Chmod(private, 0o700)); err != nil {
		return nil, err
	}
	_ = os.Remove(path) // one that a killed server left
	listener, err := net.Listen("unix", path)
	if err != nil {
		return nil, err
	}
	var serving sync.WaitGroup
	serving.Go(func() {
		for {
			conn, err := listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			} else if err != nil {
				time.Sleep(time.Second) // out of files, for now
				continue
			}
			serving.Go(func() { serve(conn, tool) })
		}
	})
	return func() {
		_ = listener.Close()
		serving.Wait() // a drain's answer must get out
		_ = os.Remove(private)
	}, nil
}

func serve(conn net.Conn, tool Tool) {
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(patience))
	var request Request
	var a answer
	err := json.NewDecoder(io.LimitReader(conn, maxRequest)).Decode(&request)
	if err == nil {
		a.Reply, err = tool(request)
	}
	if coded, ok := errors.AsType[*game.Error](err); ok {
		a.Code, a.Details = coded.Code, coded.Details
	} else if err != nil {
		a.Fault = err.Error()
	}
	_ = json.NewEncoder(conn).Encode(a) // the host may have given up
}

// Ask sends a request to the server that runs on a data folder.
func Ask(folder string, request Request) (Reply, error) {
	conn, err := net.Dial("unix", socketIn(folder))
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ECONNREFUSED):
		return Reply{}, &game.Error{Code: NoServer, Details: map[string]string{"folder": folder}}
	case errors.Is(err, fs.ErrPermission):
		return Reply{}, &game.Error{Code: "not-folder-owner", Details: map[string]string{"folder": folder}}
	case err != nil:
		return Reply{}, err
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(patience))
	var a answer
	if err = json.NewEncoder(conn).Encode(request); err == nil {
		err = json.NewDecoder(conn).Decode(&a)
	}
	switch {
	case a.Code != "":
		err = &game.Error{Code: a.Code, Details: a.Details}
	case a.Fault != "":
		err = errors.New(a.Fault)
	}
	return a.Reply, err
}
