// Package zone reads the variable TZ, in all its forms and on any system.
package zone

import (
	"strings"
	"time"
	_ "time/tzdata" // a host may have no zones installed
)

// Named returns the time zone that TZ names, as Europe/Paris or UTC+11 do, or the host's own.
func Named(tz string) *time.Location {
	name := strings.TrimPrefix(tz, ":")
	if name == "" {
		return time.Local
	}
	// LoadLocation refuses a path that leads out of the zones' folder.
	if zone, err := time.LoadLocation(name); err == nil {
		return zone
	}
	if zone, err := time.LoadLocationFromTZData(name, zoneFile(name)); err == nil {
		if abbreviation, _ := time.Now().In(zone).Zone(); abbreviation != "" {
			return zone
		}
	}
	return time.Local
}

// zoneFile returns a zone file with one nameless zone and a POSIX rule for all
// later times. That is the only place where the time package reads such a rule.
func zoneFile(rule string) []byte {
	const counts = "\x00\x00\x00\x01" + "\x00\x00\x00\x01" // one zone, and one byte of names
	block := "TZif2" + strings.Repeat("\x00", 15+4*4) + counts + strings.Repeat("\x00", 6+1)
	return []byte(block + block + "\n" + rule + "\n")
}
