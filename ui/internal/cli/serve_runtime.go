package cli

import (
	"runtime"
	"runtime/debug"
)

// On a full server a collection takes a second, and the slowest moves are those that meet one.
const (
	// garbagePercent makes collections a quarter as frequent as usual.
	garbagePercent = 400
	// With fewer threads than leastThreads, the collector has none of its own,
	// and takes the players' for 10 ms at a time. The system shares cores more finely.
	leastThreads = 4
)

// tuneRuntime leaves alone what the host has set. Call it once the engines have counted the cores.
func tuneRuntime(getenv func(string) string) {
	if getenv("GOGC") == "" {
		debug.SetGCPercent(garbagePercent)
	}
	if getenv("GOMAXPROCS") == "" && runtime.GOMAXPROCS(0) < leastThreads {
		runtime.GOMAXPROCS(leastThreads)
	}
}
