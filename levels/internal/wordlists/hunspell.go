package main

import (
	"fmt"
	"regexp"
	"strings"
)

// An entry is a line of a Hunspell dictionary, or a form that a suffix makes of one.
type entry struct {
	spelling string
	flags    []string // two characters each
	tags     []string // parts of speech and tenses: the values of "po:"
	traits   []string // gender and number: the values of "is:"
}

func parseEntry(word string, fields []string) entry {
	spelling, flags, _ := strings.Cut(word, "/")
	e := entry{spelling: spelling}
	for ; len(flags) >= 2; flags = flags[2:] {
		e.flags = append(e.flags, flags[:2])
	}
	for _, field := range fields {
		if tag, ok := strings.CutPrefix(field, "po:"); ok {
			e.tags = append(e.tags, tag)
		} else if trait, ok := strings.CutPrefix(field, "is:"); ok {
			e.traits = append(e.traits, trait)
		}
	}
	return e
}

func parseEntries(dic string) []entry {
	var entries []entry
	for line := range strings.Lines(dic) {
		if fields := strings.Fields(line); len(fields) > 0 {
			entries = append(entries, parseEntry(fields[0], fields[1:]))
		}
	}
	return entries
}

// A suffix turns the stems that meet its condition into a form.
type suffix struct {
	strip     string
	add       entry
	condition *regexp.Regexp
}

// suffixes are the rules of each flag. Prefixes are left out: in French they
// are elisions (l', qu') and the multiples of units.
type suffixes map[string][]suffix

func parseSuffixes(aff string) (suffixes, error) {
	rules := suffixes{}
	for line := range strings.Lines(aff) {
		fields := strings.Fields(line)
		if len(fields) < 5 || fields[0] != "SFX" {
			continue
		}
		condition, err := regexp.Compile(fields[4] + "$")
		if err != nil {
			return nil, fmt.Errorf("suffix %q: %w", line, err)
		}
		rule := suffix{strings.TrimPrefix(fields[2], "0"), parseEntry(fields[3], fields[5:]), condition}
		rule.add.spelling = strings.TrimPrefix(rule.add.spelling, "0")
		rules[fields[1]] = append(rules[fields[1]], rule)
	}
	return rules, nil
}

// needsSuffix flags an entry that is no word by itself.
var needsSuffix = set{"()": true}

// forms returns the words that an entry stands for.
func (s suffixes) forms(e entry) []entry {
	var forms []entry
	if !needsSuffix.hasAny(e.flags) {
		forms = append(forms, e)
	}
	for _, flag := range e.flags {
		for _, rule := range s[flag] {
			if stem, ok := strings.CutSuffix(e.spelling, rule.strip); ok && rule.condition.MatchString(e.spelling) {
				forms = append(forms, entry{stem + rule.add.spelling, rule.add.flags, rule.add.tags, rule.add.traits})
			}
		}
	}
	return forms
}
