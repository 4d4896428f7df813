package coach

import "slices"

// VariantNamed returns the technique for variants that has a code, or nil.
func VariantNamed(code string) *Technique {
	if i := slices.IndexFunc(Variants, func(t *Technique) bool { return t.Code == code }); i >= 0 {
		return Variants[i]
	}
	return nil
}

// Suited returns some techniques if the board is classic, and otherwise those
// for variants that go as far.
func (b *Board) Suited(techniques []*Technique) []*Technique {
	if b.Classic() {
		return techniques
	}
	return VariantsThrough(techniques[len(techniques)-1])
}

// mostVariantOffers is the most steps of one technique to weigh.
const mostVariantOffers = 40

// chooseForVariant takes a single if there is one. Otherwise it weighs the
// steps of the lowest level that has any, or of one technique above Medium.
func (b *Board) chooseForVariant(techniques []*Technique) *Step {
	var steps []*Step
	for rank, t := range techniques {
		if steps != nil && (t.Level > steps[0].Technique.Level || t.Level > Medium) || b.Solved() || b.ctx.Err() != nil {
			break
		}
		offers := 0
		for s := range t.Steps(b) {
			if rank <= nakedSingleRank {
				return s
			}
			if steps, offers = append(steps, s), offers+1; offers == mostVariantOffers {
				break
			}
		}
	}
	return b.best(steps, nil)
}
