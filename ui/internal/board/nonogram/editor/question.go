package editor

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/screen"
)

// A question takes a line of text or, when it has no input, a yes or a no.
type question struct {
	prompt string
	input  *screen.Input
	done   func(answer string)
}

func (q *question) keys(s *screen.Session) []key.Binding {
	if q.input == nil {
		return []key.Binding{s.Key("enter", "enter", "key.yes"), s.Key("esc", "esc", "key.no")}
	}
	return []key.Binding{s.Key("enter", "enter", "nonogram-editor.key.ok"), s.Key("esc", "esc", "key.cancel")}
}

func (p *page) ask(message, initial string, done func(string)) {
	const longest = 4096
	p.question = &question{p.s.T(message), screen.NewInput(longest), done}
	p.question.input.SetValue(initial)
}

func (p *page) answer(msg screen.Msg) bool {
	q := p.question
	switch name := screen.KeyName(msg); {
	case q.input != nil && q.input.Update(msg):
	case name == "enter" && q.input != nil:
		p.question = nil
		q.done(strings.TrimSpace(q.input.Value()))
	case name == "enter", name == "y", name == "o":
		p.question = nil
		q.done("")
	case name == "esc", name == "n":
		p.question = nil
	default:
		return false
	}
	return true
}

func (p *page) askTitle() {
	p.ask("nonogram-editor.ask-title", p.drawing().title, func(title string) {
		if d := p.drawing(); title != d.title {
			d.title = title
			p.change(d, false)
		}
	})
}

func (p *page) askSize() {
	p.ask("nonogram-editor.ask-size", "", func(answer string) {
		sides := strings.FieldsFunc(answer, func(r rune) bool { return strings.ContainsRune("xX×* ,", r) })
		if len(sides) == 0 {
			return
		}
		width, widthErr := strconv.Atoi(sides[0])
		height, heightErr := strconv.Atoi(sides[len(sides)-1])
		if widthErr != nil || heightErr != nil || len(sides) > 2 {
			p.notice = notice{p.s.T("nonogram-editor.not-a-size", "text", answer), true}
		} else if err := checkSize(width, height); err != nil {
			p.complain("", err)
		} else {
			p.resize(width, height)
		}
	})
}

// resize keeps the top left corner, and asks before it cuts off any filled cell.
func (p *page) resize(width, height int) {
	d := p.drawing()
	resized := d.redrawn(width, height, func(row, col int) bool { return row < d.Height() && col < d.Width() && d.Filled(row, col) })
	apply := func(string) { p.change(resized, false) }
	if lost := strings.Count(d.String(), "#") - strings.Count(resized.String(), "#"); lost > 0 {
		p.question = &question{prompt: p.s.N("nonogram-editor.ask-crop", lost), done: apply}
	} else {
		apply("")
	}
}

func (p *page) save() {
	if strings.EqualFold(filepath.Ext(p.doc.path), ".non") {
		p.saveAs(p.doc.path)
	} else {
		p.askName()
	}
}

func (p *page) askName() {
	name := strings.TrimSuffix(p.doc.path, filepath.Ext(p.doc.path))
	if name == "" {
		words := strings.FieldsFunc(p.drawing().title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		name = strings.ToLower(strings.Join(words, "-"))
	}
	p.ask("nonogram-editor.ask-name", name, func(name string) {
		if name == "" {
			return
		}
		if !strings.EqualFold(filepath.Ext(name), ".non") {
			name += ".non"
		}
		p.saveAs(typedPath(name))
	})
}

// typedPath reads a path as a shell would.
func typedPath(path string) string {
	if rest, found := strings.CutPrefix(path, "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			path = filepath.Join(home, rest)
		}
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

func (p *page) saveAs(path string) {
	name := screen.Fit(filepath.Base(path), 40)
	write := func(string) {
		if err := writeWhole(path, p.drawing().puzzle().Non()); err != nil {
			p.complain(name, err)
			return
		}
		p.s.Player.Set(draftSetting+p.doc.path, "")
		p.doc = Document{path, p.drawing()}
		p.keepDraft()
		p.say("nonogram-editor.saved", "file", path)
	}
	if p.doc.wouldLose(path) {
		p.question = &question{prompt: p.s.T("nonogram-editor.ask-replace", "file", name), done: write}
	} else {
		write("")
	}
}

func (p *page) askFile() {
	p.ask("nonogram-editor.ask-file", "", func(name string) {
		if name == "" {
			return
		}
		path, player := typedPath(name), p.s.Player
		hasDraft := player.Setting(draftSetting+path) != ""
		screen.Run(p.s, &p.task, func(ctx context.Context) (Document, error) {
			if _, err := os.Stat(path); err != nil && !hasDraft {
				return Document{}, err
			}
			return Load(ctx, path)
		}, func(doc Document, err error) {
			if err != nil {
				p.complain(screen.Fit(filepath.Base(path), 40), err)
			} else {
				p.switchTo(doc)
			}
		})
	})
}

func (p *page) switchTo(doc Document) {
	p.stroke, p.question = stroke{}, nil
	p.open(doc)
	p.moveTo(p.at)
}

// startAnother leaves a file, whose draft is kept, for the drawing with no
// name. On that one it asks, since there is only one.
func (p *page) startAnother() {
	wipe := func(string) { p.change(blank(), false) }
	switch {
	case p.doc.path != "":
		p.switchTo(Document{})
	case p.drawing().isBlank():
		wipe("")
	default:
		p.question = &question{prompt: p.s.T("nonogram-editor.ask-wipe"), done: wipe}
	}
}

func sizeOf(d drawing) string { return fmt.Sprintf("%d×%d", d.Width(), d.Height()) }
