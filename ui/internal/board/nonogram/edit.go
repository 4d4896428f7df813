package nonogram

import (
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/editor"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// NewEditor returns the editor on a document.
func NewEditor(l board.Launcher, doc editor.Document) screen.Page {
	return editor.New(l, editorKit(), doc)
}

// ResumeEditor returns the editor as the player left it.
func ResumeEditor(l board.Launcher) screen.Page { return editor.Resume(l, editorKit()) }

func editorKit() editor.Kit {
	return editor.Kit{Deal: FromPuzzle, Miniature: func(c screen.Canvas, p *nonogram.Picture, ink theme.Style) screen.Canvas {
		return drawingOfPicture(p).draw(c, 1, ink)
	}}
}
