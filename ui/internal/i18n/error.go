package i18n

import (
	"context"
	"errors"
	"io/fs"
	"strconv"
	"strings"
	"syscall"

	"grille/game"
)

// Error words an error, a line for each fault that it joins. The code of a
// [game.Error] is looked up as AREA.error.CODE, then as error.CODE; the message
// may use its details, and {{.cell}}, {{.cell2}} and {{.cells}}. A detail named
// count chooses the plural form.
func (l Lang) Error(area string, err error) string {
	return strings.Join(l.Faults(area, "", err), "\n")
}

// Faults is Error with each line apart, and led by the name of the file at fault.
func (l Lang) Faults(area, file string, err error) []string {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var lines []string
		for _, each := range joined.Unwrap() {
			lines = append(lines, l.Faults(area, file, each)...)
		}
		return lines
	}
	var place []string
	var onPath *fs.PathError
	if file == "" && errors.As(err, &onPath) {
		file = onPath.Path
	}
	if file != "" {
		place = append(place, Plain(file))
	}
	var coded *game.Error
	var cause string
	if errors.As(err, &coded) {
		cause = l.coded(area, coded)
		if coded.Line > 0 {
			place = append(place, l.T("error.line", "line", strconv.Itoa(coded.Line)))
		}
	} else {
		cause = l.system(err)
	}
	if len(place) == 0 {
		return []string{cause}
	}
	return []string{l.T("error.at", "place", strings.Join(place, ", "), "cause", cause)}
}

func (l Lang) coded(area string, e *game.Error) string {
	key := area + ".error." + e.Code
	if !l.Has(key) {
		key = "error." + e.Code
	}
	if !l.Has(key) {
		return Plain(e.Error())
	}
	values := map[string]string{"cells": l.Cells(e.Cells)}
	for i, name := range []string{"cell", "cell2"} {
		if i < len(e.Cells) {
			values[name] = l.Cell(e.Cells[i])
		}
	}
	for name, value := range e.Details {
		values[name] = Plain(value)
	}
	return l.word(key, values, values["count"])
}

func (l Lang) system(err error) string {
	for _, known := range []struct {
		err error
		key string
	}{
		{fs.ErrNotExist, "error.no-file"},
		{fs.ErrPermission, "error.permission"},
		{syscall.EISDIR, "error.folder"},
		{syscall.ENOSPC, "error.disk-full"},
		{syscall.EROFS, "error.read-only"},
		{context.DeadlineExceeded, "error.too-long"},
		{context.Canceled, "error.interrupted"},
	} {
		if errors.Is(err, known.err) {
			return l.T(known.key)
		}
	}
	var onPath *fs.PathError
	if errors.As(err, &onPath) {
		err = onPath.Err
	}
	return Plain(err.Error())
}
