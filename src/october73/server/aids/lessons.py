"""Each part of a lesson is an ordinary game, which takes only the order that it awaits."""

from collections.abc import Sequence

from october73.components.lesson import Lesson, Part, Step, read_lesson
from october73.engine.terms import Json
from october73.games import GAMES, find_scenario
from october73.records.game import Game, new_game
from october73.server.company import Company
from october73.server.errors import Refused

ENEMY_LEVEL = "recruit"
"""Who takes over if the learner plays on."""


def catalogue() -> dict[str, Lesson]:
    return {game: lesson for game, folder in GAMES.items() if (lesson := read_lesson(folder))}


def set_out(part: Part) -> Game:
    game = new_game(part.scenario, options=part.options, dice=part.dice, position=part.position)
    for action in part.opening:
        game.apply(action)
    return game


def _progress(game: Game, company: Company) -> tuple[Lesson, int] | None:
    if (done := company.lesson_step) is None:
        return None
    lesson = read_lesson(find_scenario(game.rules.setting.scenario).folder)
    return (lesson, done) if lesson and done < len(lesson.steps) else None


def awaited(game: Game, company: Company) -> Step | None:
    if not (progress := _progress(game, company)):
        return None
    lesson, done = progress
    _, step = lesson.steps[done]
    return step if step.actions else None


def take_step(game: Game, company: Company, actions: Sequence[str]) -> None:
    """`game` is a copy on which the order has been played. The enemy replies on it."""
    if company.lesson_step is not None and (step := awaited(game, company)):
        if _words(step.actions) != _words(actions):
            raise Refused(422, f"The lesson is waiting for something else. {step.task}")
        game.settle()
        for action in step.reply:
            game.apply(action)
        company.lesson_step += 1


def _words(actions: Sequence[str]) -> list[str]:
    """Orders are compared by these, so that it does not matter which unit of a stack leads."""
    return sorted(word for action in actions for word in action.lower().split())


def page(game: Game, company: Company) -> Json | None:
    if not (progress := _progress(game, company)):
        return None
    lesson, done = progress
    part, step = lesson.steps[done]
    following = next((later.title for later in lesson.parts[part + 1 :]), None)
    where = {"number": done + 1, "of": len(lesson.steps), "part": part, "next": following}
    return step.model_dump(exclude={"reply"}) | where
