package screen

import "charm.land/bubbles/v2/key"

// An Item is a line of a [List]. One with no action is a heading or a gap, which
// the cursor skips.
type Item struct {
	Label string
	// Value is shown at the right, between arrows if it can be changed.
	Value  string
	Choose func()
	Change func(steps int)
}

func (it Item) selectable() bool { return it.Choose != nil || it.Change != nil }

// A List is a menu or a form, worked by keys and mouse. Its page builds the
// items afresh for each call, so that they follow the language and the data.
type List struct {
	// Cursor is the index of the selected item.
	Cursor int
	scroll Scroll
}

// Update moves the cursor, or acts on its item.
func (l *List) Update(msg Msg, items []Item) bool {
	if !l.settle(items) {
		return false
	}
	if step := Step(msg, l.scroll.height-1); step != 0 {
		l.move(items, step, KeyName(msg) != "")
		return true
	}
	item := items[l.Cursor]
	switch name := KeyName(msg); {
	case (name == "enter" || name == "space") && item.Choose != nil:
		item.Choose()
	case item.Change == nil:
		return false
	case name == "left" || name == "h":
		item.Change(-1)
	case name == "right" || name == "l" || name == "enter" || name == "space":
		item.Change(1)
	default:
		return false
	}
	return true
}

func (l *List) move(items []Item, step int, wrap bool) {
	if step != 1 && step != -1 {
		l.Cursor += step
		l.settle(items)
		return
	}
	for at := l.Cursor + step; ; at += step {
		if at < 0 || at >= len(items) {
			if !wrap {
				return
			}
			at = (at + len(items)) % len(items)
		}
		if items[at].selectable() {
			l.Cursor = at
			return
		}
	}
}

// settle puts the cursor on the nearest item that can be selected, if there is one.
func (l *List) settle(items []Item) bool {
	l.Cursor = max(min(l.Cursor, len(items)-1), 0)
	for distance := range items {
		for _, at := range []int{l.Cursor + distance, l.Cursor - distance} {
			if at >= 0 && at < len(items) && items[at].selectable() {
				l.Cursor = at
				return true
			}
		}
	}
	return false
}

// Keys returns the list's keys, for the item under the cursor.
func (l *List) Keys(s *Session, items []Item) []key.Binding {
	if !l.settle(items) {
		return nil
	}
	move := s.Key("down up", "↑↓", "key.select")
	if items[l.Cursor].Change != nil {
		return []key.Binding{move, s.Key("right left", "←→", "key.change")}
	}
	return []key.Binding{move, s.Key("enter", "enter", "key.choose")}
}

// FormKeys returns the keys of a page of options, on any of which Enter submits.
func (l *List) FormKeys(s *Session, items []Item, submit key.Binding) Keys {
	keys := l.Keys(s, items)
	if items[l.Cursor].Change != nil {
		keys = append(keys, submit)
	}
	return Keys{Main: append(keys, s.BackKey())}
}

// Draw draws the items, scrolled to keep the cursor in view.
func (l *List) Draw(s *Session, c Canvas, items []Item) {
	l.settle(items)
	l.scroll.top = max(min(l.scroll.top, l.Cursor-1), min(l.Cursor+2, len(items))-c.H, 0)
	for y := range l.scroll.frame(s, c, len(items)) {
		l.drawItem(s, c.Sub(0, y, c.W-1, 1), items[l.scroll.top+y], l.scroll.top+y)
	}
}

func (l *List) drawItem(s *Session, c Canvas, item Item, index int) {
	t := s.Theme
	if !item.selectable() {
		c.Text(2, 0, item.Label, t.Muted)
		return
	}
	click := func(area Canvas, steps int) {
		area.OnClick(func() {
			if l.Cursor = index; item.Change != nil {
				item.Change(steps)
			} else {
				item.Choose()
			}
		})
	}
	click(c, 1)
	value, style := item.Value, t.Muted
	if item.Change != nil {
		value, style = "‹ "+value+" ›", t.Accent
	}
	x := c.Sub(0, 0, c.W-1, 1).Right(0, value, style)
	if item.Change != nil {
		click(c.Sub(x-1, 0, 3, 1), -1)
	}
	c.Sub(0, 0, x, 1).Text(2, 0, item.Label, t.Text)
	if index == l.Cursor {
		c.Set(0, 0, '▸', t.Text)
		c.Tint(t.Selected)
	}
}
