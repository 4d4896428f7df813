package server

import (
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"grille/game"
	"grille/ui/internal/admin"
	"grille/ui/internal/i18n"
	"grille/ui/internal/room"
)

const maxListFile, maxMotdFile, maxFaults = 16 << 20, 4 << 10, 10

// Files are the paths of a host's own files. Any may be empty.
type Files struct {
	// AuthorizedKeys has the only keys that may come in, and AdminKeys those that get the host's tools.
	AuthorizedKeys, AdminKeys string
	Bans, RefusedNames, Motd  string
}

// rules are what the files said when they were last read.
type rules struct {
	authorized, admins, bans, names []string
	motd                            []string
	judge                           admin.Names
}

// Check reports the first fault in the files, as a [FileError].
func (f Files) Check() error {
	_, faults := f.read(rules{})
	return cmp.Or(faults...)
}

// read keeps the good lines of a file that has bad ones, and the old contents of one that cannot be read.
func (f Files) read(r rules) (_ rules, faults []error) {
	read := func(path string, into *[]string, parse func(io.Reader) ([]string, error)) {
		if path == "" {
			return
		}
		entries, err := readFile(path, parse)
		if entries != nil {
			*into = entries
		}
		if err != nil {
			faults = append(faults, &FileError{path, err})
		}
	}
	read(f.AuthorizedKeys, &r.authorized, parseKeys)
	read(f.AdminKeys, &r.admins, parseKeys)
	read(f.Bans, &r.bans, parseBans)
	read(f.RefusedNames, &r.names, parseNames)
	read(f.Motd, &r.motd, parseMotd)
	return r, faults
}

func readFile(path string, parse func(io.Reader) ([]string, error)) ([]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return parse(file)
}

func readText(file io.Reader, limit int) (string, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), int64(limit)+1))
	if len(text) > limit {
		return "", overLimit("file-too-large", limit)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), err
}

// parseList returns an entry for each good line, and an error for each bad one. Its entries are nil only if it read nothing.
func parseList(file io.Reader, parse func(line string) (entry, fault string)) ([]string, error) {
	text, err := readText(file, maxListFile)
	if err != nil {
		return nil, err
	}
	entries, number := []string{}, 0
	var faults []error
	for line := range strings.Lines(strings.ReplaceAll(text, "\u00a0", " ")) {
		number++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if entry, fault := parse(line); fault == "" {
			entries = append(entries, entry)
		} else if len(faults) < maxFaults {
			faults = append(faults, &game.Error{Code: fault, Line: number})
		}
	}
	return entries, errors.Join(faults...)
}

// parseKeys returns the fingerprints of the keys of a file in OpenSSH's format.
func parseKeys(file io.Reader) ([]string, error) {
	return parseList(file, func(line string) (string, string) {
		key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		switch {
		case err != nil:
			return "", "not-a-key"
		case slices.ContainsFunc(options, narrowsLogin):
			return "", "key-option"
		}
		return fingerprintOf(key), ""
	})
}

// narrowsLogin reports whether ignoring an option would let in more than its author meant.
func narrowsLogin(option string) bool {
	name, _, _ := strings.Cut(strings.ToLower(option), "=")
	return name == "from" || name == "expiry-time" || name == "cert-authority"
}

func fingerprintOf(key ssh.PublicKey) string {
	if certificate, ok := key.(*gossh.Certificate); ok {
		key = certificate.Key // which outlives it
	}
	return gossh.FingerprintSHA256(key)
}

func parseBans(file io.Reader) ([]string, error) {
	return parseList(file, func(line string) (string, string) {
		line, _, _ = strings.Cut(line, "#")
		if target, ok := admin.Target(strings.TrimSpace(line)); ok {
			return target, ""
		}
		return "", "not-a-ban"
	})
}

func parseNames(file io.Reader) ([]string, error) {
	return parseList(file, func(line string) (string, string) { return line, "" })
}

func parseMotd(file io.Reader) ([]string, error) {
	text, err := readText(file, maxMotdFile)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(i18n.Plain(line), " ")
	}
	return lines, nil
}

func (s *Server) readRules() []error {
	r, faults := s.config.read(*cmp.Or(s.rules.Load(), &rules{}))
	r.judge = admin.NewNames(r.names, s.config.Offensive)
	s.rules.Store(&r)
	return faults
}

// Reload reads the host's files again, and drops whoever is no longer allowed.
func (s *Server) Reload() {
	for _, fault := range s.readRules() {
		s.config.Log.Warn("not reloaded whole", "error", fault)
	}
	s.config.Log.Info("reloaded", "dropped", s.enforce(func(c room.Connection) error {
		if s.config.AuthorizedKeys != "" && !s.isAdmin(c) && !slices.Contains(s.rules.Load().authorized, c.Key) {
			return errRevoked
		}
		return s.objection(c)
	}))
}

func (s *Server) motd() string { return strings.Join(s.rules.Load().motd, "\n") }
