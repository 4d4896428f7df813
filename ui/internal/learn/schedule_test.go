package learn

import (
	"math"
	"testing"
	"time"
)

func days(n float64) time.Duration { return time.Duration(n * float64(24*time.Hour)) }

func TestMemoryGrowsWithEachSuccessAndFallsWithAFailure(t *testing.T) {
	now := time.Unix(0, 0)
	m := memory{}.after(good, now)
	for range 4 {
		now = now.Add(days(m.stability))
		if recall := m.recall(now); math.Abs(recall-0.9) > 1e-6 {
			t.Fatalf("recall is %v after %v days, want 90%%", recall, m.stability)
		}
		failed, strained, next := m.after(again, now), m.after(hard, now), m.after(good, now)
		if failed.stability >= m.stability || strained.stability <= m.stability || next.stability < max(strained.stability, 2*m.stability) || failed.difficulty <= next.difficulty {
			t.Fatalf("from %+v: %+v, %+v and %+v", m, failed, strained, next)
		}
		m = next
	}
}
