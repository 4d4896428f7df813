package nonogram

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/cli/verb"
)

const studyRow = "%7s %7s  %9s %8s  %6s %8s %7s  %9s %8s\n"

func (s study) printHeading() {
	word := func(name string) string { return s.env.T("nonogram-solver.study." + name) }
	fmt.Fprintln(s.env.Out, lipgloss.Wrap(s.env.N("nonogram-solver.study.intro", s.samples), 78, ""))
	fmt.Fprintf(s.env.Out, "\n%17s%s  %s  %s\n", "", s.ruled("naive", 18), s.ruled("line", 23), s.ruled("full", 18))
	steps, time := word("steps"), word("time")
	fmt.Fprintf(s.env.Out, studyRow, word("density"), word("size"), steps, time, steps, time, word("solved"), steps, time)
}

func (s study) ruled(name string, width int) string {
	rule := strings.Repeat(s.glyph("─", "-"), (width-len(name)-2)/2)
	return rule + " " + name + " " + rule + strings.Repeat(s.glyph("─", "-"), (width-len(name))%2)
}

func (s study) glyph(fine, plain string) string {
	if s.env.ASCII {
		return plain
	}
	return fine
}

func (s study) printTrial(reply *verb.Reply, t trial) {
	if s.asJSON {
		verb.Encode(reply, t)
		return
	}
	over := func(e effort) string {
		if e.Steps > s.limit {
			return ">"
		}
		return ""
	}
	steps := func(e effort) string { return over(e) + strconv.Itoa(min(e.Steps, s.limit)) }
	took := func(e effort) string {
		switch {
		case e.Seconds < 1e-3:
			return fmt.Sprintf("%s%.0f %s", over(e), e.Seconds*1e6, s.glyph("µs", "us"))
		case e.Seconds < 1:
			return fmt.Sprintf("%s%.0f ms", over(e), e.Seconds*1e3)
		}
		return fmt.Sprintf("%s%.0f s", over(e), e.Seconds)
	}
	fmt.Fprintf(reply, studyRow, percent(t.Density), fmt.Sprintf("%dx%d", t.Size, t.Size), steps(t.Naive), took(t.Naive),
		steps(t.Line), took(t.Line), percent(100*t.Line.Settled/t.Samples), steps(t.Full), took(t.Full))
}

func percent(n int) string { return strconv.Itoa(n) + "%" }

const (
	panelWidth    = 22
	panelsAcross  = 3
	rowsPerDecade = 2
)

// printPlot draws steps against size, a panel for each density. The scale is
// logarithmic, so a straight climb is exponential growth.
func (s study) printPlot(series [][]trial) {
	out := s.env.Out
	fmt.Fprintf(out, "\n%s\n", s.env.T("nonogram-solver.study.legend",
		"naive", s.glyph("●", "*"), "over", s.glyph("↑", "^"), "line", s.glyph("·", "."), "full", s.glyph("○", "o")))
	top := plotRow(s.limit)
	for group := range slices.Chunk(series, panelsAcross) {
		lines := make([]string, top+4)
		for row := 0; row <= top; row += rowsPerDecade {
			lines[1+top-row] = "1e" + strconv.Itoa(row/rowsPerDecade)
		}
		for i := range lines {
			lines[i] = fmt.Sprintf("%4s", lines[i])
		}
		for _, trials := range group {
			for i, line := range s.panel(trials, top) {
				lines[i] += fmt.Sprintf(" %-*s", panelWidth+2, line)
			}
		}
		for _, line := range lines {
			_, _ = io.WriteString(out, "\n"+strings.TrimRight(line, " "))
		}
		fmt.Fprintln(out)
	}
}

func plotRow(steps int) int {
	return int(math.Round(rowsPerDecade * math.Log10(float64(max(steps, 1)))))
}

// panel returns a title, the rows from top down, an axis and its labels.
func (s study) panel(trials []trial, top int) []string {
	cells := make([][]string, top+1)
	for row := range cells {
		cells[row] = slices.Repeat([]string{" "}, panelWidth)
	}
	least, most, labels := trials[0].Size, trials[len(trials)-1].Size, ""
	for _, t := range trials {
		x := (t.Size - least) * (panelWidth - 1) / max(most-least, 1)
		marks := []string{s.glyph("·", "."), s.glyph("○", "o"), s.glyph("●", "*")}
		for i, e := range []effort{t.Line, t.Full, t.Naive} {
			if e.Steps > s.limit {
				marks[i] = s.glyph("↑", "^")
			}
			cells[min(plotRow(e.Steps), top)][x] = marks[i]
		}
		if label := strconv.Itoa(t.Size); labels == "" || len(labels) < x+2-len(label) {
			labels += fmt.Sprintf("%*s", x+2-len(labels), label)
		}
	}
	lines := []string{" " + s.env.T("nonogram-solver.study.density") + " " + percent(trials[0].Density)}
	for _, row := range slices.Backward(cells) {
		lines = append(lines, s.glyph("│", "|")+strings.Join(row, ""))
	}
	return append(lines, s.glyph("└", "+")+strings.Repeat(s.glyph("─", "-"), panelWidth), labels)
}
