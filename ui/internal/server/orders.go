package server

import (
	"grille/ui/internal/admin"
	"grille/ui/internal/app"
	"grille/ui/internal/room"
)

// order has every server carry out a host's request on its own terminals.
func (s *Server) order(r admin.Request, to []room.Connection) error {
	order := room.Order{Verb: string(r.Verb), Text: r.Text}
	for _, c := range to {
		order.To = append(order.To, c.Serial)
	}
	if !s.showable() { // the others are about to read the book
		return errPaused
	}
	return s.hall.Order(order)
}

func (s *Server) obey(order room.Order) {
	switch concerned := s.present.among(order.To); admin.Verb(order.Verb) {
	case room.Dropped:
		for _, p := range concerned {
			p.end(dropped)
		}
	case admin.Kick:
		for _, p := range concerned {
			p.end(because("kicked", order.Text))
		}
	case admin.Rename:
		for _, p := range concerned {
			name, _ := p.visitor.Name()
			p.tell(app.Bulletin{Key: "host.bulletin.renamed", Pairs: []string{"name", name}})
		}
	case admin.Announce:
		s.tellAll(app.Bulletin{Key: "host.bulletin", Pairs: []string{"text", order.Text}})
	default:
		s.book.Reread()
		s.enforce(s.objection)
	}
}

func (s *Server) tellAll(bulletin app.Bulletin) {
	for _, p := range s.present.list() {
		p.tell(bulletin)
	}
}
