"""A lesson is an ordinary game, which takes only the order that its next step awaits."""

from collections.abc import Sequence

from october73.components.lesson import Lesson, Step, read_lesson
from october73.engine.terms import Json
from october73.games import GAMES, find_scenario
from october73.records.game import Game
from october73.server.company import Company
from october73.server.errors import Refused


def catalogue() -> dict[str, Lesson]:
    return {game: lesson for game, folder in GAMES.items() if (lesson := read_lesson(folder))}


def _steps_left(game: Game, company: Company) -> Sequence[Step]:
    if company.lesson_step is None:
        return ()
    lesson = read_lesson(find_scenario(game.rules.setting.scenario).folder)
    return lesson.steps[company.lesson_step :] if lesson else ()


def awaited(game: Game, company: Company) -> Step | None:
    return next((step for step in _steps_left(game, company) if step.actions), None)


def take_step(game: Game, company: Company, actions: Sequence[str]) -> None:
    if company.lesson_step is not None and (step := awaited(game, company)):
        if not _words(step.actions) <= _words(actions):
            raise Refused(422, f"The lesson is waiting for something else. {step.task}")
        company.lesson_step += 1


def _words(actions: Sequence[str]) -> set[str]:
    """Orders are compared by these, so that it does not matter which unit of a stack leads."""
    return {word for action in actions for word in action.lower().split()}


def page(game: Game, company: Company) -> Json | None:
    if company.lesson_step is None or not (left := _steps_left(game, company)):
        return None
    done = company.lesson_step
    return left[0].model_dump() | {"number": done + 1, "of": done + len(left)}
