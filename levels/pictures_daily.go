package levels

import (
	_ "embed"
	"strings"
	"time"
)

// dailyPictures has a line of ids for each day of the week, from Monday. It is
// frozen: a picture added later never becomes a daily by this list.
//
//go:embed pictures/dailies.txt
var dailyPictures string

// DailyPicture returns the picture of the day that date is, where date is. The
// first is that of Monday 1 March 2027, and earlier days have none. They take
// more effort from Monday to Sunday, and are the same in every release.
func DailyPicture(date time.Time) (*Picture, bool) {
	const secondsPerDay = 24 * 60 * 60
	year, month, day := date.Date()
	first := time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
	days := (time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() - first.Unix()) / secondsPerDay
	if days < 0 {
		return nil, false
	}
	ids := strings.Fields(strings.Split(dailyPictures, "\n")[days%7])
	return PictureByID(ids[days/7%int64(len(ids))])
}
