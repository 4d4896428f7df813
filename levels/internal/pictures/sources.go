package main

import (
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// The versions are pinned because a released picture must never change.
const (
	fluentPackage  = "@iconify-json/fluent-emoji-flat@1.2.6"
	twemojiPackage = "@iconify-json/twemoji@1.2.5"
	dinkiePackage  = "@iconify-json/dinkie-icons@1.2.0"
	titlePackage   = "emojibase-data@17.0.0"
)

// sources is the art and the titles, as npm installed them in a folder.
type sources struct {
	folder   string
	sets     map[string]*iconSet // by the name that the selection uses
	subjects map[string]subject
}

// A subject is what an emoji shows.
type subject struct {
	code            string // its code points, as an iconSet spells them
	english, french string
	subgroup        string
}

// An iconSet is an Iconify package.
type iconSet struct {
	Prefix        string
	Width, Height float64
	Icons         map[string]struct {
		Body          string
		Width, Height float64
	}
	Aliases map[string]struct{ Parent string }
	byCode  map[string]string
}

func install(folder string) (*sources, error) {
	npm := exec.Command("npm", "install", "--silent", "--prefer-offline", "--ignore-scripts", "--legacy-peer-deps",
		"--prefix", folder, fluentPackage, twemojiPackage, dinkiePackage, titlePackage)
	npm.Stderr = os.Stderr
	if err := npm.Run(); err != nil {
		return nil, fmt.Errorf("npm install: %w", err)
	}
	s := &sources{folder: folder, sets: map[string]*iconSet{}, subjects: map[string]subject{}}
	for name, pkg := range map[string]string{"fluent": fluentPackage, "twemoji": twemojiPackage, "dinkie": dinkiePackage} {
		set := &iconSet{}
		var byCode map[string]string
		if err := s.readJSON(pkg, "icons.json", set); err != nil {
			return nil, err
		}
		if err := s.readJSON(pkg, "chars.json", &byCode); err != nil {
			return nil, err
		}
		set.byCode = map[string]string{}
		for code, icon := range byCode {
			set.byCode[plainCode(code)] = icon
		}
		s.sets[name] = set
	}
	return s, s.readSubjects()
}

func (s *sources) path(pkg, file string) string {
	return filepath.Join(s.folder, "node_modules", pkg[:strings.LastIndex(pkg, "@")], file)
}

func (s *sources) readJSON(pkg, file string, into any) error {
	data, err := os.ReadFile(s.path(pkg, file))
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

var (
	plainLetters = strings.NewReplacer("’", "", "ñ", "n")
	notLetters   = regexp.MustCompile(`[^a-z0-9]+`)
)

// readSubjects keys each emoji by its English name in kebab-case.
func (s *sources) readSubjects() error {
	var english, french []struct {
		Label, Hexcode string
		Subgroup       int
	}
	var groups struct{ Subgroups map[int]string }
	for file, into := range map[string]any{"en/data.json": &english, "fr/data.json": &french, "meta/groups.json": &groups} {
		if err := s.readJSON(titlePackage, file, into); err != nil {
			return err
		}
	}
	inFrench := map[string]string{}
	for _, emoji := range french {
		inFrench[emoji.Hexcode] = emoji.Label
	}
	for _, emoji := range english {
		key := strings.Trim(notLetters.ReplaceAllString(plainLetters.Replace(strings.ToLower(emoji.Label)), "-"), "-")
		s.subjects[key] = subject{plainCode(emoji.Hexcode), emoji.Label, inFrench[emoji.Hexcode], groups.Subgroups[emoji.Subgroup]}
	}
	return nil
}

// plainCode drops the variation selector, on which the packages disagree.
func plainCode(code string) string { return strings.ReplaceAll(strings.ToLower(code), "-fe0f", "") }

// artSide is the side in pixels at which art is drawn. It is a multiple of
// the sides of pixel art, 8 and 12.
const artSide = 216

// emoji draws a subject from one set.
func (s *sources) emoji(setName string, of subject) (image.Image, error) {
	set := s.sets[setName]
	if set == nil || set.byCode[of.code] == "" {
		return nil, fmt.Errorf("the set %q has no %s", setName, of.english)
	}
	return s.icon(set, set.byCode[of.code])
}

// icon draws an icon, or finds it drawn by an earlier run.
func (s *sources) icon(set *iconSet, name string) (image.Image, error) {
	if alias, ok := set.Aliases[name]; ok {
		name = alias.Parent
	}
	icon, ok := set.Icons[name]
	if !ok {
		return nil, fmt.Errorf("%s has no icon %q", set.Prefix, name)
	}
	path := filepath.Join(s.folder, set.Prefix+"."+name+".png")
	if _, err := os.Stat(path); err != nil {
		if icon.Width == 0 {
			icon.Width = set.Width
		}
		if icon.Height == 0 {
			icon.Height = set.Height
		}
		// Without anti-aliasing, every pixel has one of the artist's colours.
		svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%[1]d" viewBox="0 0 %g %g" shape-rendering="crispEdges">%s</svg>`,
			artSide, icon.Width, icon.Height, icon.Body)
		if err := drawSVG(svg, path); err != nil {
			return nil, err
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return png.Decode(file)
}

func drawSVG(svg, path string) error {
	convert := exec.Command("rsvg-convert")
	convert.Stdin, convert.Stderr = strings.NewReader(svg), os.Stderr
	drawn, err := convert.Output()
	if err != nil {
		return fmt.Errorf("rsvg-convert, from Debian's librsvg2-bin: %w", err)
	}
	return os.WriteFile(path, drawn, 0o644)
}
