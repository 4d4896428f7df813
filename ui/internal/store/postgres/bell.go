package postgres

import (
	"time"

	"github.com/jackc/pgx/v5"
)

// channel is where a turn that wrote pages says so. It is only a bell: what was written is read from the table.
const channel = "grille"

// Bell implements [engine.Remote].
func (d *DB) Bell() <-chan struct{} {
	d.listening.Do(func() {
		go func() {
			for ; d.ctx.Err() == nil; time.Sleep(retryDelay) {
				d.listen()
			}
		}()
	})
	return d.bell
}

// listen rings the bell until its connection fails. The turns meet the same fault, and report it.
func (d *DB) listen() {
	conn, err := pgx.ConnectConfig(d.ctx, d.config)
	if err != nil {
		return
	}
	defer conn.Close(d.ctx)
	if _, err := conn.Exec(d.ctx, "LISTEN "+channel); err != nil {
		return
	}
	for writer := ""; ; {
		if writer != d.id {
			select {
			case d.bell <- struct{}{}:
			default:
			}
		}
		notice, err := conn.WaitForNotification(d.ctx)
		if err != nil {
			return
		}
		writer = notice.Payload
	}
}
