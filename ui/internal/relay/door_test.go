package relay

import (
	"net"
	"testing"

	"github.com/pires/go-proxyproto"
)

func TestADoorBelievesAStrangerOnlyWithItsSecret(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	door := Door(listener, nil, "sesame")
	for secret, want := range map[string]bool{"sesame": true, "barley": false, "": false} {
		client, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		header := proxyproto.HeaderProxyFromAddrs(2, &net.TCPAddr{IP: net.IPv4(192, 0, 2, 7), Port: 1}, listener.Addr())
		_ = header.SetTLVs([]proxyproto.TLV{{Type: secretField, Value: []byte(secret)}})
		_, _ = header.WriteTo(client)
		conn, err := door.Accept()
		if err != nil {
			t.Fatal(err)
		}
		if believed := AddressOf(conn).String() == "192.0.2.7"; believed != want {
			t.Errorf("with %q, the address is %v", secret, AddressOf(conn))
		}
		_, _ = client.Close(), conn.Close()
	}
}
