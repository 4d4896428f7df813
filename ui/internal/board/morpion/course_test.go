package morpion

import (
	"testing"

	"grille/game/morpion"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/app/dailypage"
	"grille/ui/internal/board"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/learn"
	"grille/ui/internal/screen"
)

func TestTheRulesLeadToAFirstGame(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		p := player{term, t}
		p.Open(learn.NewCourse(p.Env(), Game))
		p.Press("enter")
		p.play("33")
		p.Expect(p.T("learn.wrong"))
		for _, answer := range []string{"13", "23", "21"} {
			p.play(answer)
			p.Press("enter")
		}
		p.Expect(p.T("morpion-board.your-turn"))
	})
}

func TestEveryTopicHasWhatItOffers(t *testing.T) {
	term := apptest.New(t, i18n.French, Game)
	term.Resize(40, 20)
	for _, topic := range topics(term.Lang)[1:] {
		if topic.HasLesson {
			term.Do(screen.Tell(board.Study{Game: ID, Topic: topic.Code, Lesson: true}))
			for range 40 {
				term.Press("right")
			}
			term.Expect(term.T("learn.task"))
		}
		term.Do(screen.Tell(board.Study{Game: ID, Topic: topic.Code}))
		term.Press("i i")
		term.Expect(term.T("learn.why"))
	}
}

func TestAPuzzleIsPlayedToItsEnd(t *testing.T) {
	p := player{apptest.New(t, i18n.English, Game), t}
	var problem morpion.Problem
	for found, i := 0, 0; found < 2; i++ {
		if problem = problems()[i]; teaches(morpion.ForcedWin, problem) {
			found++
		}
	}
	plies, err := problem.Solution(t.Context(), problem.Start)
	if err != nil {
		t.Fatal(err)
	}
	p.Do(screen.Tell(board.Study{Game: ID, Topic: morpion.ForcedWin}))
	p.play("ga1")
	p.Expect("✕")
	for i := 0; i < len(plies) && p.Player.Setting("morpion.drills.forced-win") == ""; i += 2 {
		p.play("g" + morpion.CellName(plies[i].Cell))
	}
	p.Expect("Right!")
}

func TestTheDailyIsAWinAgainstMaster(t *testing.T) {
	p := player{apptest.New(t, i18n.English, Game), t}
	p.Open(dailypage.New(p.Env(), games, p.Player, daily.DateOf(apptest.Epoch)))
	p.Press("enter")
	p.says("2026-03-02 Win in")
	for range 30 {
		if !p.state().Outcome().Over {
			p.Press("i i i")
		}
	}
	p.Expect("You win!")
	p.Press("enter")
	p.says("Morpion ✓")
}
