package admin

import (
	"cmp"
	"time"

	"grille/ui/internal/i18n"
)

// Done words what a request that is not a listing has done.
func (r Reply) Done(lang i18n.Lang, request Request) string {
	key := "host." + string(request.Verb) + ".done"
	return lang.N(key, r.Count, "target", i18n.Plain(r.Target), "name", i18n.Plain(request.Text))
}

// Stamp is a time as the listings give it.
func Stamp(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }

// Term words a sanction's kind and its end.
func (s Sanction) Term(lang i18n.Lang) string {
	if s.Until.IsZero() {
		return lang.T("host." + string(s.Kind) + ".lasting")
	}
	return lang.T("host."+string(s.Kind)+".until", "time", Stamp(s.Until))
}

// Complaint words what a report is about.
func (r Report) Complaint(lang i18n.Lang) string {
	if r.Message == "" {
		return lang.T("host.reported.name", "by", r.By)
	}
	return lang.T("host.reported.message", "by", r.By, "message", r.Message)
}

// Identity is a person's key, or the word for a guest.
func (p Person) Identity(lang i18n.Lang) string { return cmp.Or(p.Key, lang.T("host.guest")) }
