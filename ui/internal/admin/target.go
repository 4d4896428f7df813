package admin

import (
	"crypto/sha256"
	"encoding/base64"
	"net/netip"
	"slices"
	"strings"
)

func isFingerprint(text string) bool {
	encoded, found := strings.CutPrefix(text, "SHA256:")
	digest, err := base64.RawStdEncoding.DecodeString(encoded)
	return found && err == nil && len(digest) == sha256.Size
}

// Target returns a fingerprint, an address or a network in the form that is kept, and whether the text is one.
func Target(text string) (target string, ok bool) {
	if network, ok := Network(text); ok {
		return network.String(), true
	}
	return text, isFingerprint(text)
}

// Network reads a network, or an address as its [Source].
func Network(text string) (network netip.Prefix, ok bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		return Source(address), true
	}
	network, err := netip.ParsePrefix(text)
	return network.Masked(), err == nil
}

// Source returns an IPv4 address, or an IPv6 one's /64, all of which one machine may hold.
func Source(address netip.Addr) netip.Prefix {
	address = address.Unmap().WithZone("")
	source, _ := address.Prefix(min(address.BitLen(), 64)) // what is not an IP address counts as one source
	return source
}

// Covers reports whether a target is one of some keys, or a network that holds an address.
func Covers(target string, address netip.Addr, keys ...string) bool {
	if network, err := netip.ParsePrefix(target); err == nil {
		return network.Contains(address)
	}
	return target != "" && slices.Contains(keys, target)
}
