package room

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"grille/ui/internal/store"
)

// Pages are JSON, and a stored format. Two versions of grille read each other's
// during an upgrade, and the older drops the fields that it does not know. A change
// that cannot bear that needs a new format of the database, which stops older servers.

// A pageKind is the first part of a page's name. A page refers only to those of the kinds before its own.
type pageKind int

const (
	hallPage pageKind = iota
	chatPage
	challengesPage
	visitorPage
	tournamentPage
	tablePage
	// A matchPage has its table's serial, and a part for each match of the round.
	matchPage
)

// A codec turns the pages of one kind into parts of a hall, and back.
type codec struct {
	word string
	// write returns nil for a part that is gone, and read is given that.
	write func(*sharing, pageName) []byte
	read  func(*sharing, pageName, []byte) error
}

func codecs() []codec {
	return []codec{
		hallPage:       {"hall", (*sharing).writeHall, (*sharing).readHall},
		chatPage:       {"chat", (*sharing).writeChat, (*sharing).readChat},
		challengesPage: {"challenges", (*sharing).writeChallenges, (*sharing).readChallenges},
		visitorPage:    {"visitor", (*sharing).writeVisitor, (*sharing).readVisitor},
		tournamentPage: {"tournament", (*sharing).writeTournament, (*sharing).readTournament},
		tablePage:      {"table", (*sharing).writeTable, (*sharing).readTable},
		matchPage:      {"match", (*sharing).writeMatch, (*sharing).readMatch},
	}
}

type pageName struct {
	kind         pageKind
	serial, part int
}

func (n pageName) String() string {
	return fmt.Sprint(codecs()[n.kind].word, " ", n.serial, " ", n.part)
}

// parsePageName reports false for the kinds of a later version.
func parsePageName(text string) (n pageName, known bool) {
	var word string
	_, err := fmt.Sscan(text, &word, &n.serial, &n.part)
	n.kind = pageKind(slices.IndexFunc(codecs(), func(c codec) bool { return c.word == word }))
	return n, err == nil && n.kind >= 0
}

func (t *table) pageName() pageName   { return pageName{kind: tablePage, serial: t.serial} }
func (c *contest) pageName() pageName { return pageName{kind: tournamentPage, serial: c.serial} }
func (v *Visitor) touch()             { v.hall.touch(pageName{kind: visitorPage, serial: v.serial}) }

// touch notes that a page may have changed.
func (h *Hall) touch(name pageName) {
	if h.shared != nil {
		h.shared.touched[name] = true
	}
}

// write returns the pages that the turn has changed, and all that it has to commit.
func (s *sharing) write() (written map[pageName][]byte, writing store.Writing) {
	s.touched[pageName{kind: hallPage}] = true
	for _, name := range slices.Collect(maps.Keys(s.touched)) {
		if name.kind == tablePage {
			s.touchMatches(name.serial)
		}
	}
	written = map[pageName][]byte{}
	for name := range s.touched {
		if body := codecs()[name.kind].write(s, name); !bytes.Equal(body, s.pages[name]) {
			written[name], writing.Pages = body, append(writing.Pages, store.Page{Name: name.String(), Body: body})
		}
	}
	writing.Endings = s.endings
	return written, writing
}

// keep notes a page as committed.
func (s *sharing) keep(name pageName, body []byte) {
	if s.pages[name] = body; body == nil {
		delete(s.pages, name)
	}
}

// absorb brings the hall up to date with what other servers have written.
func (s *sharing) absorb(news store.News) {
	latest := map[pageName][]byte{}
	if news.Whole {
		for name := range s.pages {
			latest[name] = nil
		}
	}
	for _, page := range news.Pages {
		if name, known := parsePageName(page.Name); known {
			latest[name] = page.Body
		}
	}
	changed := map[pageName]bool{}
	for name, body := range latest {
		if !bytes.Equal(body, s.pages[name]) {
			changed[name] = true
			s.keep(name, body)
		}
	}
	s.load(changed)
}

// load makes some parts of the hall what their pages say.
func (s *sharing) load(names map[pageName]bool) {
	h := s.hall
	for _, name := range slices.SortedFunc(maps.Keys(names), func(a, b pageName) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.serial, b.serial))
	}) {
		if err := h.try(func() error { return codecs()[name.kind].read(s, name, s.pages[name]) }); err != nil {
			h.config.Log.Error("page not read", "page", name.String(), "error", err)
		}
	}
}

func encode[T any](page T) []byte {
	body, _ := json.Marshal(page) // pages hold nothing that cannot be encoded
	return body
}

// decode returns the zero value for a page that is gone.
func decode[T any](body []byte) (page T, err error) {
	if body != nil {
		err = json.Unmarshal(body, &page)
	}
	return page, err
}

// numbered is a part of a hall that has a serial. Lists of them are in that order.
type numbered interface{ order() int }

func (v *Visitor) order() int { return v.serial }
func (c *contest) order() int { return c.serial }
func (t *table) order() int   { return t.serial }
func (s *seat) order() int    { return s.serial }

func search[T numbered](list []T, serial int) (int, bool) {
	return slices.BinarySearchFunc(list, serial, func(item T, serial int) int { return cmp.Compare(item.order(), serial) })
}

// withSerial returns nil if there is none.
func withSerial[T numbered](list []T, serial int) (item T) {
	if i, found := search(list, serial); found {
		return list[i]
	}
	return item
}

func with[T numbered](list []T, item T) []T {
	if i, found := search(list, item.order()); !found {
		return slices.Insert(list, i, item)
	}
	return list
}

func without[T numbered](list []T, item T) []T {
	if i, found := search(list, item.order()); found {
		return slices.Delete(list, i, i+1)
	}
	return list
}
