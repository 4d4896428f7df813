package boggle

import (
	"context"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

// The topics that are not habits.
const rulesTopic, missedTopic = "rules", "missed"

var course = &board.Course{Topics: topics, Lesson: lesson, Drill: newDrill}

func topics(l i18n.Lang) []board.Topic {
	topic := func(group, code string) board.Topic {
		return board.Topic{
			Code: code, Title: technique(l, code), Group: l.T("boggle-learn.group." + group), About: l.T("boggle-learn." + code + ".about"),
			HasLesson: code != missedTopic, HasDrills: code != rulesTopic,
		}
	}
	all := []board.Topic{topic("start", rulesTopic)}
	all[0].FirstGame = match.Options{"dict": string(l), "size": "4", "mode": untimed, "min": auto, "dice": realDice, "boards": "lively"}
	for _, habit := range []boggle.Habit{boggle.Plural, boggle.Ending, boggle.Beginning, boggle.Reversal, boggle.Anagram, boggle.Cluster} {
		all = append(all, topic("habits", string(habit)))
	}
	return append(all, topic("words", missedTopic))
}

func newStage(ctx context.Context, b boggle.Board, language boggle.Language, family bool) (s stage, err error) {
	if s.state, err = boggle.NewState(b, boggle.ClassicRules(b, language)); err == nil {
		s.solution, err = solve(ctx, s.state, family)
	}
	return s, err
}

// practise deals a board for a habit, or none, with some words on it.
func practise(ctx context.Context, l i18n.Lang, family bool, habit boggle.Habit, include []string, seed uint64) (stage, boggle.Practice, error) {
	language := Language(nil, l)
	dice, _ := levels.Dice(UsualDice(language, "4").Name)
	p, err := boggle.Practise(ctx, boggle.Recipe{
		Dice: dice, Words: listOf(language, family), Rules: boggle.ClassicRules(dice.Shake(seed), language), Include: include, Habit: habit, Seed: seed,
	})
	if err != nil {
		return stage{}, p, err
	}
	s, err := newStage(ctx, p.Board, language, family)
	return s, p, err
}

func lesson(ctx context.Context, l i18n.Lang, topic string) ([]board.Exercise, error) {
	if topic == rulesTopic {
		return tutorial(ctx, l)
	}
	s, p, err := practise(ctx, l, true, boggle.Habit(topic), nil, 0)
	if err != nil {
		return nil, err
	}
	lead := p.Targets[0]
	from := light{path: s.word(lead.From).Path}
	if lead.From == "" {
		from = light{path: p.Corner, tone: hinted, unnumbered: true}
	}
	return []board.Exercise{{NewBoard: s.board(nil), Answer: board.Hint{
		Look: l.T("boggle-learn."+topic+".look", "from", label(s.word(lead.From), false)), Why: s.explain(l, boggle.Habit(topic), lead),
		Applied: l.T("boggle-learn." + topic + ".tip"),
		Light: func(at board.Stage, _ int) tea.Msg {
			if at == board.Look {
				return from
			}
			return light{path: lead.Word.Path, tone: gained}
		},
	}}}, nil
}

// tutorial shows a word, has the player enter two, and then find their own.
func tutorial(ctx context.Context, l i18n.Lang) ([]board.Exercise, error) {
	language := Language(nil, l)
	b, _ := sample(language, "4")
	s, err := newStage(ctx, b, language, true)
	if err != nil {
		return nil, err
	}
	straight, bent, long := s.word("tear"), s.word("lot"), s.word("rained")
	if language == boggle.French {
		straight, bent, long = s.word("lien"), s.word("lire"), s.word("jouer")
	}
	say := func(key string, w boggle.Word) string { return l.T("boggle-learn.rules."+key, "word", label(w, false)) }
	example := board.Exercise{NewBoard: s.board(nil), Answer: board.Hint{
		Look: say("look", straight), Why: say("why", long), Applied: say("points", long),
		Light: func(at board.Stage, _ int) tea.Msg {
			if at == board.Look {
				return light{path: straight.Path}
			}
			return light{path: long.Path}
		},
	}}
	own := slot{blank: "?"}
	for _, w := range s.possible {
		if !slices.Contains([]string{straight.Letters, bent.Letters, long.Letters}, w.Letters) {
			own.answers = append(own.answers, w.Letters)
		}
	}
	step, _ := s.state.Hint(slices.DeleteFunc(slices.Clone(s.possible), func(w boggle.Word) bool { return !slices.Contains(own.answers, w.Letters) }))
	return []board.Exercise{
		example,
		{Task: say("type", straight), NewBoard: s.board(nil, slotFor(straight, 0))},
		{Task: say("trace", bent), NewBoard: s.board(nil, slotFor(bent, 0))},
		{Task: l.T("boggle-learn.rules.own"), NewBoard: s.board(nil, own, own), Answer: s.answer(l, step.Word, say("another", step.Word))},
	}, nil
}

func slotFor(w boggle.Word, given int) slot {
	return slot{blank: blanks(w.Letters, given), answers: []string{w.Letters}}
}

// answer lights the first die of a word, and then all of it.
func (s stage) answer(l i18n.Lang, w boggle.Word, why string) board.Hint {
	return board.Hint{
		Look: l.T("boggle-board.hint.look", "face", s.state.Board().Face(w.Path[0])), Why: why,
		Light: func(at board.Stage, _ int) tea.Msg { return hintLight(s.state.Board(), w.Path, len(w.Letters), at) },
	}
}

// The words that a drill asks for, and the missed ones that its board is dealt around.
const drillSlots, missedABoard = 3, 2

func newDrill(ctx context.Context, r board.DrillRequest) (board.Exercise, error) {
	l, habit, missed := r.Lang, boggle.Habit(r.Topic), missedWords(r.Settings, Language(nil, r.Lang))
	if r.Topic == missedTopic {
		habit = ""
	}
	if len(missed) > 0 { // so that a word which stays unfound does not hold up the others
		first := r.Done % len(missed)
		missed = slices.Concat(missed[first:], missed[:first])[:min(len(missed), missedABoard)]
	}
	s, p, err := practise(ctx, l, familySetting.In(r.Settings), habit, missed, uint64(r.Done)+1)
	if err != nil {
		return board.Exercise{}, err
	}
	if habit == "" {
		return s.recall(l, p.Included), nil
	}
	var slots []slot
	var whys []string
	for _, lead := range p.Targets[:min(len(p.Targets), drillSlots)] {
		slots, whys = append(slots, s.slotOf(habit, lead, p)), append(whys, s.explain(l, habit, lead))
	}
	task := l.T("boggle-learn." + r.Topic + ".task")
	if habit == boggle.Cluster {
		task = l.T("boggle-learn.cluster.task", "row", strconv.Itoa(p.Corner[0].Row+1), "column", strconv.Itoa(p.Corner[0].Col+1))
	}
	return board.Exercise{Task: task, NewBoard: s.board(p.Corner, slots...), Answer: s.answer(l, p.Targets[0].Word, strings.Join(whys, " "))}, nil
}

// slotOf asks for a lead, and takes any other word that the same habit finds from there.
func (s stage) slotOf(habit boggle.Habit, lead boggle.Lead, p boggle.Practice) slot {
	from := s.word(lead.From)
	asked := slot{from: label(from, false), blank: "?", answers: []string{lead.Word.Letters}}
	if habit == boggle.Cluster {
		for _, w := range s.possible {
			if slices.ContainsFunc(w.Path, func(die game.Cell) bool { return slices.Contains(p.Corner, die) }) {
				asked.answers = append(asked.answers, w.Letters)
			}
		}
		return asked
	}
	after, err := s.state.Apply(boggle.PathMove(from.Path))
	if err != nil {
		return asked
	}
	// A review counts only the common words, and a rare one is as good an answer.
	all := slices.Clone(s.possible)
	for i := range all {
		all[i].Tier = boggle.Common
	}
	for _, lesson := range after.(*boggle.State).Review(all) {
		for _, other := range lesson.Leads {
			if lesson.Habit == habit || habit == boggle.Ending && lesson.Habit == boggle.Plural {
				asked.answers = append(asked.answers, other.Word.Letters)
			}
		}
	}
	return asked
}

// recall asks for a missed word by its meaning, or for another while none has been missed.
func (s stage) recall(l i18n.Lang, missed []boggle.Word) board.Exercise {
	step, _ := s.state.Hint(s.possible)
	w, task := step.Word, "boggle-learn.missed.fresh"
	if len(missed) > 0 {
		w, task = missed[0], "boggle-learn.missed.task"
	}
	language, given := s.state.Rules().Language, 1
	clue := clueFor(l, language, w)
	if clue == "" {
		given = len(w.Letters) / 2
	}
	m := s.define(l, language, w)
	return board.Exercise{
		Task:     l.T(task, "length", strconv.Itoa(len(w.Letters)), "start", strings.ToUpper(w.Letters[:given])) + "\n" + clue,
		NewBoard: s.board(nil, slotFor(w, given)), Answer: s.answer(l, w, m.heading+"\n"+m.text),
	}
}
