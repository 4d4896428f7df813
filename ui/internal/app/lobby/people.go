package lobby

import (
	"grille/ui/internal/chat"
	"grille/ui/internal/club"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

func (v visit) peoplePage() screen.Page {
	return v.newLive("lobby.people", "", func() (_ string, l listed) {
		for _, person := range v.visitor.Hall().Listing().People {
			l.add(person.ID, widget.Item{Label: v.nameOf(club.Who{ID: person.ID, Name: person.Name, Bot: person.Bot}), Value: v.doing(person), Choose: v.openProfile(person.Name)})
		}
		l.add("-", widget.Item{})
		l.add(v.item("lobby.find", screen.Open(func() screen.Page {
			return v.prompt("lobby.find", 4*room.MaxName, "", v.readProfile)
		})))
		return "", l
	})
}

// nameOf marks a program, and the player themself.
func (v visit) nameOf(who club.Who) string {
	if who.ID == v.visitor.ID() {
		return chat.Name(who.Name, who.Bot) + " " + v.env.T("table.you")
	}
	return chat.Name(who.Name, who.Bot)
}

func (v visit) doing(person room.Person) string {
	if g := v.games.Find(person.Game); g != nil {
		return g.Name(v.env.Lang)
	}
	return ""
}
