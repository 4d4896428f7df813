package fair

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"grille/game"
)

// work is a job that takes some time, or until its context ends. It returns how long it waited and ran.
func work(ctx context.Context, admit Admit, cost time.Duration) (waited, ran time.Duration, err error) {
	asked := time.Now()
	ctx, release, err := admit(ctx)
	if waited = time.Since(asked); err != nil {
		return waited, 0, err
	}
	defer release()
	select {
	case <-time.After(cost):
	case <-ctx.Done():
	}
	return waited, time.Since(asked) - waited, nil
}

func TestACrowdOfMastersIsAnsweredInARoundAndHoldsUpNoOtherWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const thought = 900 * time.Millisecond
		p, elastic := NewPool(1, time.Minute), Elastic(t.Context())
		if _, ran, _ := work(elastic, p.Account(), thought); ran != thought {
			t.Errorf("alone, master thinks for %v", ran)
		}
		var crowd sync.WaitGroup
		for range 80 {
			crowd.Go(func() {
				for range 5 {
					if waited, ran, err := work(elastic, p.Account(), thought); err != nil || waited+ran > 3*thought {
						t.Errorf("a reply took %v: %v", waited+ran, err)
					}
				}
			})
		}
		synctest.Wait()
		if waited, _, err := work(t.Context(), p.Account(), time.Millisecond); waited > 0 || err != nil {
			t.Errorf("cheap work waited %v: %v", waited, err)
		}
		crowd.Wait()
	})
}

func TestLongWorkMakesWayAfterOneSliceAndItsOwnerThenWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(1, 5*time.Second)
		greedy := p.Account()
		_, _, _ = work(t.Context(), greedy, 2*time.Second)
		var jobs sync.WaitGroup
		for range longFactor {
			jobs.Go(func() { _, _, _ = work(t.Context(), p.Account(), time.Second) })
			synctest.Wait()
			if waited, _, _ := work(t.Context(), p.Account(), 0); waited != Slice {
				t.Errorf("cheap work waited %v", waited)
			}
		}
		if waited, _, _ := work(t.Context(), greedy, 0); waited < time.Second/2 {
			t.Errorf("one who had their share waited %v", waited)
		}
		jobs.Wait()
	})
}

func TestAJobThatWaitsTooLongIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(1, time.Second)
		for range 1 + longFactor {
			_, release, _ := p.Admit(t.Context())
			defer release()
		}
		if _, _, err := work(t.Context(), p.Account(), 0); !errors.Is(err, &game.Error{Code: Busy}) || p.Waiting() != 0 {
			t.Errorf("got %v", err)
		}
	})
}
