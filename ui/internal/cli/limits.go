package cli

import (
	"fmt"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"grille/ui/internal/app"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/server"
)

// addLimitFlags gives each of a server's limits a flag.
func addLimitFlags(cmd *cobra.Command, l *server.Limits) {
	count := func(limit *int, name string) { verb.CountVar(cmd, limit, name, "serve.flag."+name) }
	span := func(limit *time.Duration, name string) { cmd.Flags().Var((*duration)(limit), name, "serve.flag."+name) }
	count(&l.Connections, "max-connections")
	count(&l.PerAddress, "max-per-address")
	count(&l.Rooms, "max-rooms")
	count(&l.Quota, "quota")
	count(&l.InputRate, "max-input-rate")
	count(&l.Paste, "max-paste")
	cmd.Flags().Var(window{l}, "max-window", "serve.flag.max-window")
	count(&l.EngineJobs, "engine-jobs")
	span(&l.EngineTime, "engine-time")
	span(&l.Idle, "idle")
	span(&l.Grace, "grace")
	span(&l.Stall, "stall")
	span(&l.Handshake, "handshake")
}

// A duration is a flag's time, longer than none.
type duration time.Duration

func (d *duration) Type() string { return "time" }

func (d *duration) String() string {
	if *d == 0 {
		return ""
	}
	return strings.Replace(time.Duration(*d).String(), "m0s", "m", 1)
}

func (d *duration) Set(text string) error {
	value, err := time.ParseDuration(text)
	if err == nil && (value <= 0 || value > 365*24*time.Hour) {
		err = strconv.ErrRange
	}
	*d = duration(value)
	return err
}

// networks are those of a flag that may be repeated, or list several.
type networks []netip.Prefix

func (n *networks) Type() string   { return "network" }
func (n *networks) String() string { return strings.Trim(fmt.Sprint([]netip.Prefix(*n)), "[]") }

func (n *networks) Set(text string) error {
	for part := range strings.SplitSeq(text, ",") {
		part = strings.TrimSpace(part)
		network, err := netip.ParsePrefix(part)
		if address, bad := netip.ParseAddr(part); bad == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return strconv.ErrSyntax
		}
		*n = append(*n, network)
	}
	return nil
}

// A window is a flag's size, at least 80×24.
type window struct{ *server.Limits }

func (w window) Type() string   { return "size" }
func (w window) String() string { return fmt.Sprintf("%dx%d", w.Width, w.Height) }

func (w window) Set(text string) error {
	_, err := fmt.Sscanf(strings.ToLower(text)+"\n", "%dx%d\n", &w.Width, &w.Height)
	if err == nil && (w.Width < 80 || w.Height < 24 || w.Width > app.MaxWidth || w.Height > app.MaxHeight) {
		err = strconv.ErrRange
	}
	return err
}
