package relay

import (
	"crypto/subtle"
	"errors"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
)

// headerPatience is also how long a client that waits for the server to speak first is kept waiting.
const headerPatience = 3 * time.Second

const secretField = proxyproto.PP2_TYPE_MIN_CUSTOM

var errUntrusted = errors.New("a PROXY header from an untrusted address")

type door struct {
	net.Listener
	trusted []netip.Prefix
	secret  string
}

// Door gives a listener's connections their real addresses. It believes a PROXY
// header from the trusted networks, or one that has the secret, if that is not "".
func Door(listener net.Listener, trusted []netip.Prefix, secret string) net.Listener {
	return &door{listener, trusted, secret}
}

// AddressOf returns the IP address that a connection comes from.
func AddressOf(conn net.Conn) netip.Addr {
	parsed, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // anything else is in no network
	return parsed.Addr().Unmap().WithZone("")
}

func (d *door) Accept() (net.Conn, error) {
	conn, err := d.Listener.Accept()
	if err != nil {
		return nil, err
	}
	from := AddressOf(conn)
	trusted := slices.ContainsFunc(d.trusted, func(network netip.Prefix) bool { return network.Contains(from) })
	if !trusted && d.secret == "" {
		return conn, nil
	}
	// The header is read on first use, so a silent client holds up nobody else.
	return proxyproto.NewConn(conn, proxyproto.WithPolicy(proxyproto.USE), proxyproto.SetReadHeaderTimeout(headerPatience),
		proxyproto.ValidateHeader(func(header *proxyproto.Header) error {
			if !d.believes(header, trusted) {
				return errUntrusted
			}
			return nil
		})), nil
}

// believes refuses another server's secret even from a trusted address, so that two standbys never relay to each other.
func (d *door) believes(header *proxyproto.Header, trusted bool) bool {
	fields, _ := header.TLVs() // if they cannot be read, there is no secret among them
	for _, field := range fields {
		if field.Type == secretField && len(field.Value) == len(d.secret) && d.secret != "" {
			return subtle.ConstantTimeCompare(field.Value, []byte(d.secret)) == 1
		}
	}
	return trusted
}

// TCP returns the socket under a connection that came through a door, or nil.
func TCP(conn net.Conn) *net.TCPConn {
	if proxied, ok := conn.(*proxyproto.Conn); ok {
		conn = proxied.Raw()
	}
	tcp, _ := conn.(*net.TCPConn)
	return tcp
}
