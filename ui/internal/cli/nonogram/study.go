package nonogram

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"grille/game/nonogram"
	"grille/ui/internal/cli/verb"
)

const (
	mostStudySide    = 100
	mostStudySamples = 10_000
)

func studyCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{Use: "study", Short: "nonogram-solver.study", Long: "nonogram-solver.study.long", Args: env.Args(0, 0)}
	sizes := cmd.Flags().IntSlice("sizes", []int{4, 6, 8, 10, 12, 14, 16, 20}, "nonogram-solver.flag.sizes")
	densities := cmd.Flags().IntSlice("densities", []int{30, 50, 70}, "nonogram-solver.flag.densities")
	samples := verb.Count(cmd, "samples", "n", 11, "nonogram-solver.flag.samples")
	limit := verb.Count(cmd, "limit", "", 1_000_000, "nonogram-solver.flag.limit")
	seed, asJSON := verb.Seed(cmd), verb.JSON(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		for _, flag := range []struct {
			name   string
			values []int
			most   int
		}{{"sizes", *sizes, mostStudySide}, {"densities", *densities, 99}, {"samples", []int{*samples}, mostStudySamples}} {
			if slices.Min(flag.values) < 1 || slices.Max(flag.values) > flag.most {
				return env.Usage("nonogram-solver.out-of-range", "name", flag.name, "limit", strconv.Itoa(flag.most))
			}
		}
		s := study{env: env, samples: *samples, limit: *limit, seed: seed(), asJSON: *asJSON}
		return s.run(cmd.Context(), ascending(*sizes), ascending(*densities))
	}
	return cmd
}

func ascending(values []int) []int { return slices.Compact(slices.Sorted(slices.Values(values))) }

type study struct {
	env            *verb.Env
	samples, limit int
	seed           uint64
	asJSON         bool
}

// A trial is how each method fares on random pictures of one size and density.
type trial struct {
	Size    int    `json:"size"`
	Density int    `json:"density"`
	Samples int    `json:"samples"`
	Naive   effort `json:"naive"`
	Line    effort `json:"line"`
	Full    effort `json:"full"`
}

// An effort has the median steps and time, and the number of puzzles settled.
type effort struct {
	Steps   int     `json:"steps"`
	Seconds float64 `json:"seconds"`
	Settled int     `json:"settled"`
}

// run prints each trial as it ends. They run one at a time, to be timed fairly.
func (s study) run(ctx context.Context, sizes, densities []int) error {
	if !s.asJSON {
		s.printHeading()
	}
	var series [][]trial
	for _, density := range densities {
		var trials []trial
		for _, size := range sizes {
			t, err := s.try(ctx, size, density)
			if err != nil {
				return err
			}
			if err := s.env.One(func(reply *verb.Reply) { s.printTrial(reply, t) }); err != nil {
				return err
			}
			trials = append(trials, t)
		}
		series = append(series, trials)
	}
	if !s.asJSON {
		s.printPlot(series)
	}
	return nil
}

func (s study) try(ctx context.Context, size, density int) (trial, error) {
	random := rand.NewPCG(s.seed, uint64(size*100+density))
	puzzles := make([]*nonogram.Puzzle, s.samples)
	for i := range puzzles {
		picture, err := nonogram.NewPicture(size, size, func(int, int) bool { return int(random.Uint64()%100) < density })
		if err != nil {
			return trial{}, err
		}
		puzzles[i] = picture.Puzzle()
	}
	measure := func(method nonogram.Method) (e effort) {
		steps, seconds := make([]int, len(puzzles)), make([]float64, len(puzzles))
		for i, puzzle := range puzzles {
			start := time.Now()
			taken, settled := nonogram.Effort(ctx, puzzle, method, s.limit)
			steps[i], seconds[i] = taken, time.Since(start).Seconds()
			if settled {
				e.Settled++
			}
		}
		slices.Sort(steps)
		slices.Sort(seconds)
		e.Steps, e.Seconds = steps[len(steps)/2], seconds[len(seconds)/2]
		return e
	}
	return trial{size, density, s.samples, measure(nonogram.Naive), measure(nonogram.LineLogic), measure(nonogram.Full)}, nil
}
