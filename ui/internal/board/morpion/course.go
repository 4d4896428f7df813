package morpion

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"

	"grille/game"
	"grille/game/morpion"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

var course = &board.Course{Topics: topics, Lesson: lesson, Drill: drill}

// The topics that are no technique of the coach. A grade's number follows its prefix.
const (
	rulesTopic, threesTopic = "rules", "win-by-threes"
	gradePrefix             = "grade-"
)

func topics(l i18n.Lang) []board.Topic {
	var all []board.Topic
	add := func(group, code string) {
		all = append(all, board.Topic{
			Code: code, Group: l.T("morpion-learn.group." + group), Title: l.T("morpion-learn.title." + code), About: l.T("morpion-learn.about." + code),
			HasLesson: true, HasDrills: code != rulesTopic,
		})
	}
	for _, code := range []string{rulesTopic, morpion.WinNow, morpion.Block, morpion.DoubleThreat} {
		add("first", code)
	}
	all[0].FirstGame = match.Options{"board": "3x3", "opponent": string(morpion.Novice), "first": "you", "clock": "none"}
	for _, code := range []string{morpion.ForcedWin, threesTopic, morpion.StopForcedWin} {
		add("five", code)
	}
	for grade := 1; grade <= morpion.MaxGrade; grade++ {
		all = append(all, board.Topic{
			Code: gradePrefix + strconv.Itoa(grade), Group: l.T("morpion-learn.group.puzzles"), HasDrills: true,
			Title: l.T("morpion-learn.grade", "stars", strings.Repeat("★", grade), "n", strconv.Itoa(grade)), About: l.T("morpion-learn.about.grade"),
		})
	}
	return all
}

// lesson walks through a topic's first position, or for the rules has the player win and block.
func lesson(ctx context.Context, l i18n.Lang, topic string) ([]board.Exercise, error) {
	if topic != rulesTopic {
		example, err := drill(ctx, board.DrillRequest{Lang: l, Topic: topic, Done: -1})
		example.Task = ""
		return []board.Exercise{example}, err
	}
	var exercises []board.Exercise
	for _, step := range [][2]string{{morpion.WinNow, "XX./OO./..."}, {morpion.Block, "X../OO./..X"}, {morpion.DoubleThreat, "XO./.X./..O"}} {
		state, _ := morpion.Parse(step[1], 0) // they are constants
		exercise, err := tactic(ctx, l, step[0], state)
		if err != nil {
			return nil, err
		}
		exercise.Task = l.T("morpion-learn.rules." + step[0])
		exercises = append(exercises, exercise)
	}
	return exercises, nil
}

var problems = sync.OnceValue(levels.MorpionProblems)

// teaches reports whether a problem is one of a topic's.
func teaches(topic string, p morpion.Problem) bool {
	switch topic {
	case morpion.ForcedWin:
		return p.Goal == morpion.Win && p.Way == morpion.ByFours
	case threesTopic:
		return p.Goal == morpion.Win && p.Way != morpion.ByFours
	case morpion.StopForcedWin:
		return p.Goal == morpion.Defend
	}
	return topic == gradePrefix+strconv.Itoa(p.Grade)
}

// drill takes the player's own position if it holds the topic, and else the next one. The first is the lesson's.
func drill(ctx context.Context, r board.DrillRequest) (board.Exercise, error) {
	own, _ := r.Own.(*morpion.State)
	if answers := tactics[r.Topic]; answers != nil {
		if own == nil || own.Phase() != morpion.Playing || len(answers(own)) == 0 {
			var err error
			if own, err = findTactic(ctx, answers, uint64(r.Done+1)); err != nil {
				return board.Exercise{}, err
			}
		}
		return tactic(ctx, r.Lang, r.Topic, own)
	}
	if own != nil {
		if problem, posed := morpion.Pose(ctx, own); posed {
			return puzzle(ctx, r.Lang, problem)
		}
	}
	suited := slices.DeleteFunc(slices.Clone(problems()), func(p morpion.Problem) bool { return !teaches(r.Topic, p) })
	if len(suited) == 0 {
		return board.Exercise{}, &game.Error{Code: game.UnknownTechnique, Details: map[string]string{"technique": r.Topic}}
	}
	return puzzle(ctx, r.Lang, suited[(r.Done+1)%len(suited)])
}

// puzzle is the exercise of a proved problem.
func puzzle(ctx context.Context, l i18n.Lang, p morpion.Problem) (board.Exercise, error) {
	plies, err := p.Solution(ctx, p.Start)
	if err != nil {
		return board.Exercise{}, err
	}
	mark := p.Start.Mark()
	step := morpion.Step{Cell: p.Answer, Mark: mark, WinIn: p.Moves, Way: p.Way, Makes: plies[0].Makes, Sequence: plies}
	if step.Technique, step.Cells = morpion.ForcedWin, plies[0].Marks; p.Goal == morpion.Defend {
		step.Technique, step.Cells = onlyDefence, []game.Cell{p.Answer}
	}
	return board.Exercise{
		Task:     l.T("morpion-learn.task."+string(p.Goal), "me", letters[mark], "them", letters[1-mark], "n", strconv.Itoa(p.Moves)),
		Answer:   explained{l, p.Start, step}.worked(),
		NewBoard: func(env *screen.Env) board.Board { return newTrial(env, p.Start, p.Judge) },
	}, nil
}

// onlyDefence is worded as a technique is.
const onlyDefence = "only-defence"
