package raster

import (
	"bytes"
	"encoding/binary"
	"image"
)

// An orientation is how a camera was held: it stores the pixels as its sensor
// saw them, and a note on how to turn them.
type orientation struct{ transposed, mirrored, upturned bool }

// orientations is indexed by the EXIF value.
var orientations = [9]orientation{
	2: {mirrored: true},
	3: {mirrored: true, upturned: true},
	4: {upturned: true},
	5: {transposed: true},
	6: {transposed: true, mirrored: true},
	7: {transposed: true, mirrored: true, upturned: true},
	8: {transposed: true, upturned: true},
}

// stored returns where the file keeps a pixel of the upright image.
func (o orientation) stored(x, y, width, height int) image.Point {
	if o.mirrored {
		x = width - 1 - x
	}
	if o.upturned {
		y = height - 1 - y
	}
	if o.transposed {
		x, y = y, x
	}
	return image.Pt(x, y)
}

// exifOrientation finds the note in the head of a JPEG file.
func exifOrientation(head []byte) orientation {
	const orientationTag, entrySize = 0x0112, 12
	_, tiff, _ := bytes.Cut(head, []byte("Exif\x00\x00"))
	if !bytes.HasPrefix(head, []byte("\xff\xd8")) || len(tiff) < 8 {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(uint64(order.Uint32(tiff[4:])), uint64(len(tiff)-2)):]
	entries := directory[2:]
	for n := order.Uint16(directory); n > 0 && len(entries) >= entrySize; n, entries = n-1, entries[entrySize:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && int(value) < len(orientations) {
			return orientations[value]
		}
	}
	return orientation{}
}
