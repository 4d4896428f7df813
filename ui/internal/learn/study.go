package learn

import (
	"context"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// study is the page of exercises: those of a lesson, a topic's drills, or a spell of practice.
type study struct {
	env   *screen.Env
	game  *board.Game
	topic board.Topic
	// inLesson is set while exercises are a lesson's, of which at is on show.
	inLesson  bool
	exercises []board.Exercise
	at        int
	// exercise is nil until the first has come.
	exercise *exercise
	// opened counts the exercises so far.
	opened   int
	practice practice
	wait     widget.Wait
	notice   widget.Notice
	start    tea.Cmd
}

const exerciseJob screen.Job = "exercise"

// Study returns the page of a topic's lesson, or of its drills.
func Study(env *screen.Env, g *board.Game, asked board.Study) screen.Page {
	topic, _ := g.Topic(env.Lang, asked.Topic)
	s := study{env: env, game: g, topic: topic}
	if asked.Lesson {
		s.start = s.loadLesson()
	} else {
		s.start = s.loadDrill(asked.Own)
	}
	return s
}

func (s *study) loadLesson() tea.Cmd {
	s.inLesson = true
	lesson, lang, code := s.game.Course.Lesson, s.env.Lang, s.topic.Code
	return tea.Batch(s.wait.Start(), screen.Prepare(exerciseJob, func(ctx context.Context) ([]board.Exercise, error) { return lesson(ctx, lang, code) }))
}

func (s *study) loadDrill(own game.State) tea.Cmd {
	s.inLesson = false
	drill, request := s.game.Course.Drill, board.DrillRequest{
		Lang: s.env.Lang, Topic: s.topic.Code, Done: drillsDone(s.env, s.game, s.topic.Code), Own: own, Settings: s.env.Settings,
	}
	return tea.Batch(s.wait.Start(), screen.Prepare(exerciseJob, func(ctx context.Context) ([]board.Exercise, error) {
		one, err := drill(ctx, request)
		return []board.Exercise{one}, err
	}))
}

func (s *study) open(at int) tea.Cmd {
	idea := ""
	if s.at = at; s.inLesson && at == 0 {
		idea = s.topic.About
	}
	opened, cmd := newExercise(s.env, s.exercises[at], idea)
	s.exercise, s.opened = &opened, s.opened+1
	return cmd
}

func (s study) Init() tea.Cmd { return s.start }

func (s study) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	var worked, spun tea.Cmd
	if s.exercise != nil {
		s.exercise = new(*s.exercise) // so that the model which was updated stays as it was
		worked = s.exercise.update(msg)
	}
	s.wait, spun = s.wait.Update(s.env, msg)
	cmd := tea.Batch(worked, spun, s.update(msg))
	if s.exercise != nil {
		cmd = tea.Batch(cmd, s.exercise.show(s.game, s.gauge))
	}
	return s, cmd
}

func (s *study) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Done[[]board.Exercise]:
		if msg.Err != nil {
			s.exercise, s.notice = nil, widget.Fault(s.env, s.game.ID, msg.Err)
			return s.wait.Stop()
		}
		s.exercises = msg.Value
		return tea.Batch(s.wait.Stop(), s.open(0))
	case screen.Done[[]card]:
		return s.beginPractice(msg)
	case second, screen.Shown:
		return s.tick()
	case solved:
		if !s.inLesson {
			return s.remember(msg)
		}
	case backwards:
		if s.at > 0 {
			return s.open(s.at - 1)
		}
	case finished:
		return tea.Batch(s.next(), widget.Praise(msg.praise))
	}
	table := studyCommands()
	if s.exercise == nil {
		table = closingCommands()
	}
	cmd, _ := table.Run(s, msg)
	return cmd
}

// next goes on: through a lesson, then to its first game or its drills.
func (s *study) next() tea.Cmd {
	learnt := screen.Set(lessonSetting(s.game, s.topic.Code), "done")
	switch {
	case s.practising() && !s.inLesson:
		return s.nextCard()
	case !s.inLesson:
		return s.loadDrill(nil)
	case s.at+1 < len(s.exercises):
		return s.open(s.at + 1)
	case s.topic.FirstGame != nil && !s.practising():
		return tea.Batch(learnt, screen.Pop, board.DealNew(s.game.ID, s.topic.FirstGame))
	case s.topic.HasDrills:
		return tea.Batch(learnt, s.loadDrill(nil))
	}
	return tea.Batch(learnt, screen.Pop)
}

func studyCommands() command.Table[study] {
	return command.Table[study]{
		{ID: "learn.drill", Keys: "d", Label: "learn.key.drill", In: command.HelpLine, Run: func(s *study) tea.Cmd { return s.loadDrill(nil) },
			When: func(s *study) bool { return s.inLesson && s.topic.HasDrills }},
		{ID: "learn.lesson", Keys: "L", Label: "learn.key.lesson", In: command.HelpLine, Run: (*study).loadLesson,
			When: func(s *study) bool { return !s.inLesson && s.topic.HasLesson }},
		{ID: "learn.skip", Keys: ">", Label: "learn.key.skip", In: command.HelpLine, Run: (*study).next,
			When: func(s *study) bool { return s.exercise != nil && s.exercise.open() }},
	}
}

// closingCommands leave the last word: how practice went, or why there is no exercise.
func closingCommands() command.Table[study] {
	return command.Table[study]{{ID: "learn.next", Keys: "enter", Label: "key.close", In: command.HelpLine, Run: command.Does[study](screen.Pop)}}
}

// gauge shows how far a lesson or a spell of practice is.
func (s study) gauge(width, _ int) string {
	done, total, label := s.at+1, len(s.exercises), strconv.Itoa(s.at+1)+"/"+strconv.Itoa(len(s.exercises))
	if s.practising() {
		done, total = int(s.env.Now().Sub(s.practice.begun)), int(practiceTime)
		label = i18n.Countdown(practiceTime - s.env.Now().Sub(s.practice.begun))
	} else if total == 1 {
		return ""
	}
	return widget.Bar(s.env.Theme, s.env.Theme.Accent, done, total, min(width, 28)-len(label)-1) + " " + s.env.Theme.Muted.Render(label)
}

func (s study) View() string {
	if waiting := s.wait.View(s.env, "learn.preparing"); waiting != "" || s.exercise == nil {
		return waiting + s.notice.View(s.env, min(s.env.Width-2, 64))
	}
	return s.exercise.frame.View()
}

func (s study) Commands() []command.Command {
	switch {
	case s.wait.Going():
		return nil
	case s.exercise == nil:
		return closingCommands().Open(&s)
	}
	return append(s.exercise.commands(), studyCommands().Open(&s)...)
}

func (s study) Types(key string) bool { return s.exercise != nil && s.exercise.types(s.game, key) }

func (s study) Claims(line string) bool {
	if s.exercise == nil || !s.exercise.open() {
		return false
	}
	claimant, ok := s.exercise.frame.Board.(screen.Claimant)
	return ok && claimant.Claims(line)
}

func (s study) Title() screen.Title {
	if s.game == nil {
		return screen.Title{Name: s.env.T("learn.practise")}
	}
	return screen.Title{Name: s.game.Name(s.env.Lang), Detail: s.topic.Title, About: s.topic.About, Moves: s.env.T(s.game.ID + ".moves")}
}

func (s study) Speak() screen.Speech {
	if s.exercise == nil {
		return screen.Speech{Lines: []string{s.notice.Text}}
	}
	speech := s.exercise.frame.Speak()
	speech.Topic = strconv.Itoa(s.opened)
	return speech
}
