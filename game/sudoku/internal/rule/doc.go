// Package rule declares what each rule of a variant means.
//
// A rule arrives as data, a [grid.Rule]. Its kind has one declaration, in a
// file of its own, which says when the data is well formed, which cells the
// rule keeps apart, and what else it demands, as constraints. [Build] runs the
// declarations over a shape. The solver, the coach and the check of a position
// then read only that shape, so a new rule needs no change in any of them.
//
// Most constraints are one of three primitives: a relation between two cells
// (pair.go), a weighted sum (sum.go), or a choice among sets of digits
// (sets.go). What follows from several rules together is in totals.go and
// leftovers.go.
//
// To add a rule, write its declaration, append it to the list in rule.go, give
// it a field in package exchange, and word it in the interface's messages.
package rule
