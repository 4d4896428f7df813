package coach

import "slices"

// The techniques that are taught but not graded. The chains among them are
// found together, and told apart by [Board.nameOf].
var (
	continuousLoop    = &Technique{Code: "continuous-loop", Level: Expert}
	discontinuousLoop = &Technique{Code: "discontinuous-loop", Level: Expert}
	alsXYWing         = &Technique{Code: "als-xy-wing", Level: Diabolical}
	alsChain          = &Technique{Code: "als-chain", Level: Diabolical}
	alsAIC            = &Technique{Code: "als-aic", Level: Diabolical}
)

// Taught is the order in which the coach teaches. It has all of [Techniques],
// and others that no generator, level or rating knows of.
var Taught = taught()

func taught() []*Technique {
	const plain, grouped = inUnits | inCells, inUnits | inCells | inGroups
	list := slices.Clone(Techniques)
	before := func(code string, added ...*Technique) {
		list = slices.Insert(list, slices.Index(list, Techniques[Index(code)]), added...)
	}
	before("bug-plus-one", &Technique{"avoidable-rectangle", Expert, avoidableRectangles})
	before("x-chain", &Technique{"sue-de-coq", Expert, sueDeCoq}, &Technique{"franken-fish", Expert, frankenFish.find})
	before("aic", continuousLoop.foundIn(plain, grouped), discontinuousLoop.foundIn(plain, grouped))
	before("nishio-forcing-chain",
		&Technique{"mutant-fish", Diabolical, mutantFish.find},
		alsXYWing.foundIn(inCells|inSets(3), inCells|inSets(anySet)),
		alsChain.foundIn(inCells|inSets(3), inCells|inSets(anySet)),
		&Technique{"death-blossom", Diabolical, deathBlossoms(anySet).find},
		alsAIC.foundIn(grouped|inSets(2), grouped|inSets(3), grouped|inSets(anySet)))
	return list
}

// Named returns the taught technique with a code, or nil.
func Named(code string) *Technique {
	if i := slices.IndexFunc(Taught, func(t *Technique) bool { return t.Code == code }); i >= 0 {
		return Taught[i]
	}
	return nil
}

// Through returns the taught techniques as far as this one.
func (t *Technique) Through() []*Technique { return Taught[:slices.Index(Taught, t)+1] }

// Approach returns the techniques that lead up to this one in a drill or a
// generated puzzle, itself last. A graded technique keeps to the graded list.
func (t *Technique) Approach() []*Technique {
	if rank := slices.Index(Techniques, t); rank >= 0 {
		return Techniques[:rank+1]
	}
	return t.Through()
}

// upTo returns those of some techniques that are of a level or below it.
func upTo(techniques []*Technique, level Level) []*Technique {
	if above := slices.IndexFunc(techniques, func(t *Technique) bool { return t.Level > level }); above >= 0 {
		return techniques[:above]
	}
	return techniques
}
