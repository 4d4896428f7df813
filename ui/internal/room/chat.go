package room

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

const (
	// chatLength is how many messages the lobby, or a table, remembers.
	chatLength = 100
	// A player may send a burst of messages or challenges, then one at each interval.
	burst, interval = 5, 2 * time.Second

	regardsSetting = "club.regards"
	maxRegards     = 200
)

// A Regard is how one player treats another, who is never told.
type Regard string

// The regards. A muted player is not heard. A blocked one cannot challenge you, or sit down with you, either.
const (
	Heard   Regard = ""
	Muted   Regard = "muted"
	Blocked Regard = "blocked"
)

// Say adds a line to the lobby's chat.
func (v *Visitor) Say(text string) error { return v.say(text, "") }

// SayPhrase adds one of [club.Phrases] to the lobby's chat.
func (v *Visitor) SayPhrase(code string) error { return v.say("", code) }

func (v *Visitor) say(text, phrase string) error {
	h := v.hall
	return v.edit(func() error {
		message, err := v.compose(text, phrase)
		if err == nil {
			h.lobby.chat = remember(h.lobby.chat, message)
			h.touch(pageName{kind: chatPage})
			h.nudge()
			signal(v.changed)
		}
		return err
	})
}

// Chat returns what the visitor hears in the lobby, the oldest first.
func (v *Visitor) Chat() []match.Message {
	defer v.hall.lock()()
	return slices.DeleteFunc(slices.Clone(v.hall.lobby.chat), v.ignores)
}

func (v *Visitor) ignores(m match.Message) bool { return v.regards[m.From] != Heard }

// compose makes a message of what the visitor sent, if they may send it.
func (v *Visitor) compose(text, phrase string) (match.Message, error) {
	h := v.hall
	if text = club.CleanText(text); phrase != "" {
		text = ""
	}
	switch {
	case text == "" && !slices.Contains(club.Phrases, phrase):
		return match.Message{}, &game.Error{Code: EmptyMessage}
	case utf8.RuneCountInString(text) > club.MaxMessage:
		return match.Message{}, refusal(LongMessage, "limit", strconv.Itoa(club.MaxMessage))
	case h.config.Silenced != nil && h.config.Silenced(v.connection()):
		return match.Message{}, &game.Error{Code: Silenced}
	}
	if err := v.pace(); err != nil {
		return match.Message{}, err
	}
	return match.Message{Serial: h.nextSerial(), At: h.now, From: v.ID(), Name: v.name, Bot: v.bot, Text: text, Phrase: phrase}, nil
}

// pace refuses a player who is going too fast, on however many connections.
func (v *Visitor) pace() error {
	h := v.hall
	if h.paces[v.ID()] == nil {
		maps.DeleteFunc(h.paces, func(_ string, l *rate.Limiter) bool { return l.TokensAt(h.now) >= burst })
		h.paces[v.ID()] = rate.NewLimiter(rate.Every(interval), burst)
	}
	if !h.paces[v.ID()].AllowN(h.now, 1) {
		return &game.Error{Code: TooFast}
	}
	return nil
}

func remember(chat []match.Message, m match.Message) []match.Message {
	return append(chat[max(len(chat)+1-chatLength, 0):], m)
}

func (s *seat) say(action match.Action) error {
	t := s.table
	message, err := s.visitor.compose(action.Text, action.Phrase)
	if err != nil {
		return err
	}
	if s.member != nil {
		message.Name = s.member.name
	}
	message.Spectator = t.round.running() && !t.round.awaits(s.member)
	t.chat = remember(t.chat, message)
	return nil
}

// chat leaves out what onlookers have said of a game that this player, on any connection, has yet to finish.
func (s *seat) chat() []match.Message {
	r := s.table.round
	playing := s.table.awaited(s.visitor.ID()) != nil
	return slices.DeleteFunc(slices.Clone(s.table.chat), func(m match.Message) bool {
		return s.visitor.ignores(m) || playing && m.Spectator && m.Serial > r.messagesBefore
	})
}

func regardsOf(player *store.Player) map[string]Regard {
	regards := map[string]Regard{}
	_ = json.Unmarshal([]byte(player.Setting(regardsSetting)), &regards) // there is no such setting at first
	return regards
}

// RegardOf returns how the visitor treats a player.
func (v *Visitor) RegardOf(id string) Regard {
	defer v.hall.lock()()
	return v.regards[id]
}

// Regard sets how the visitor treats a player: for good, unless either is a guest.
func (v *Visitor) Regard(id string, regard Regard) error {
	return v.edit(func() error { return v.setRegard(id, regard) })
}

func (v *Visitor) setRegard(id string, regard Regard) error {
	regards := maps.Clone(v.regards)
	if regards[id] = regard; regard == Heard || id == v.ID() {
		delete(regards, id)
	}
	if len(regards) > maxRegards {
		return refusal(TooMany, "limit", strconv.Itoa(maxRegards))
	}
	lasting := maps.Clone(regards)
	maps.DeleteFunc(lasting, func(id string, _ Regard) bool { return store.IsGuest(id) })
	text, _ := json.Marshal(lasting) // strings always encode
	for _, own := range v.hall.connections(v.ID()) {
		if own.regards = regards; own.player != nil {
			own.player.Set(regardsSetting, string(text))
		}
		own.ring()
		for _, s := range own.seats {
			signal(s.changed)
		}
	}
	return nil
}

// apart reports whether either of two players who are here has blocked the other.
func (h *Hall) apart(a, b string) bool {
	return slices.ContainsFunc(h.visitors, func(v *Visitor) bool {
		return v.ID() == a && v.regards[b] == Blocked || v.ID() == b && v.regards[a] == Blocked
	})
}
