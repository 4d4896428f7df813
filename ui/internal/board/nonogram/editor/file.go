package editor

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"grille/ui/internal/disk"
	"grille/ui/internal/screen"
)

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
	path = disk.Expand(path)
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

func (p *page) saveAs(path string) {
	name := screen.Fit(filepath.Base(path), 40)
	write := func(string) {
		if err := disk.Replace(path, []byte(p.drawing().puzzle().Non())); err != nil {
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
