// Package admin is what a host can ask of a running server, the channel that
// carries it, and the book of bans, mutes and reports.
package admin

import "time"

// A Verb is one of a host's tools.
type Verb string

// The verbs.
const (
	Who      Verb = "who"
	Kick     Verb = "kick"
	Ban      Verb = "ban"
	Unban    Verb = "unban"
	Mute     Verb = "mute"
	Unmute   Verb = "unmute"
	Bans     Verb = "bans"
	Rename   Verb = "rename"
	Announce Verb = "announce"
	Reports  Verb = "reports"
	Drain    Verb = "drain"
)

// The codes of the refusals, which are worded in the area "host".
const (
	NoServer     = "no-server"
	NoSuchPlayer = "no-such-player"
	NotHere      = "not-here"
	NotListed    = "not-listed"
	BadText      = "bad-text"
	BadVerb      = "bad-verb"
	NotAdmin     = "not-admin"
	TooMany      = "too-many-reports"
)

const (
	// MaxText is the most characters in an announcement or a reason.
	MaxText = 200
	// DrainTime is how long a drain waits for the tables, unless it is told otherwise.
	DrainTime = 10 * time.Minute
)

// A Request is one use of a tool.
type Request struct {
	Verb Verb
	// Target is a player's name, a key's fingerprint, an address or a network.
	Target string
	// Text is a reason, a new name or an announcement.
	Text string
	// For is how long a ban or a mute lasts, or a drain waits.
	For time.Duration
	// Clear has the reports forgotten once they are listed.
	Clear bool
}

// A Reply has the parts that its request's verb calls for.
type Reply struct {
	People    []Person
	Sanctions []Sanction
	Reports   []Report
	// Target is what was acted on, and Count the terminals reached or, for a drain, the games waited for.
	Target string
	Count  int
}

// A Tool carries out requests. It may wait for the database.
type Tool func(Request) (Reply, error)

// A Person is one terminal.
type Person struct {
	Name string `json:"name"`
	// Key is the player's fingerprint. A guest has none.
	Key     string    `json:"key"`
	Address string    `json:"address"`
	Since   time.Time `json:"since"`
	Game    string    `json:"game"`
	Admin   bool      `json:"admin"`
	Muted   bool      `json:"muted"`
}

// A Sanction is a ban or a mute.
type Sanction struct {
	Kind Verb `json:"kind"`
	// Target is a key's fingerprint or a network, and Name whom it was meant for.
	Target string    `json:"target"`
	Name   string    `json:"name"`
	Reason string    `json:"reason"`
	By     string    `json:"by"`
	At     time.Time `json:"at"`
	Until  time.Time `json:"until,omitzero"`
}

// A Report is a player's complaint of a name, or of a message if it has one.
type Report struct {
	At   time.Time `json:"at"`
	By   string    `json:"by"`
	Name string    `json:"name"`
	// Target is the fingerprint of the player complained of, or a guest's address. It is empty for a guest who had left.
	Target  string `json:"target"`
	Message string `json:"message"`
}
