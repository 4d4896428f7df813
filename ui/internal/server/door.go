package server

import (
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
)

// headerPatience is also how long a client that waits for the server to speak first is kept waiting.
const headerPatience = 3 * time.Second

type door struct {
	net.Listener
	trusted []netip.Prefix
}

// Door gives a listener's connections their real addresses. It believes a PROXY header only from the trusted networks.
func Door(listener net.Listener, trusted []netip.Prefix) net.Listener {
	return &door{listener, trusted}
}

func addressOf(conn net.Conn) netip.Addr {
	parsed, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // anything else is in no network
	return parsed.Addr().Unmap().WithZone("")
}

func (d *door) Accept() (net.Conn, error) {
	conn, err := d.Listener.Accept()
	if err != nil || !slices.ContainsFunc(d.trusted, func(network netip.Prefix) bool { return network.Contains(addressOf(conn)) }) {
		return conn, err
	}
	// The header is read on first use, so a silent client holds up nobody else.
	return proxyproto.NewConn(conn, proxyproto.WithPolicy(proxyproto.USE), proxyproto.SetReadHeaderTimeout(headerPatience)), nil
}

// socketOf returns the one under a connection that came through a door, or nil.
func socketOf(conn net.Conn) *net.TCPConn {
	if proxied, ok := conn.(*proxyproto.Conn); ok {
		conn = proxied.Raw()
	}
	tcp, _ := conn.(*net.TCPConn)
	return tcp
}
