// Package club holds the rules of a club as plain values and pure functions:
// names, talk, challenges, ratings and tournaments. It has no clock, lock or
// database. The room package runs these rules, and the store keeps their values.
package club
