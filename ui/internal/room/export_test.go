package room

import "grille/ui/internal/store"

// Pages returns what a shared hall would write if all of it had changed.
func (h *Hall) Pages() (pages []store.Page) {
	defer h.lock()()
	names := []pageName{{kind: hallPage}}
	if len(h.lobby.chat) > 0 {
		names = append(names, pageName{kind: chatPage})
	}
	if len(h.challenges) > 0 {
		names = append(names, pageName{kind: challengesPage})
	}
	for _, v := range h.visitors {
		names = append(names, pageName{kind: visitorPage, serial: v.serial})
	}
	for _, c := range h.tournaments {
		names = append(names, c.pageName())
	}
	for _, t := range h.shared.tables {
		names = append(names, t.pageName())
		for n := range t.parts() {
			names = append(names, pageName{matchPage, t.serial, n})
		}
	}
	for _, name := range names {
		pages = append(pages, store.Page{Name: name.String(), Body: codecs()[name.kind].write(h.shared, name)})
	}
	return pages
}
