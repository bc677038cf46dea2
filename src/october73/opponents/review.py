"""Who stood better as a finished game went on, and where it turned."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from october73.engine.driver import Chapter, Driver
from october73.opponents.schools import school_of

_TURNING_POINTS = 3


class Standing(NamedTuple):
    chapter: int
    """The phase that was about to begin, or at the end the number of phases."""
    turn: int
    lead: float
    """The outcome to expect, above par; positive for Israel."""


def appraisable(chapters: Sequence[Chapter]) -> list[int]:
    """The first phase, and each at whose start the general would stop and appraise."""
    starts = [chapter.start for chapter in chapters if not chapter.start.is_over]
    if not starts:
        return []
    horizon = school_of(starts[0].rules).search.horizon
    found = (
        next((later for later in range(at, len(starts)) if horizon(start, starts[later])), 0)
        for at, start in enumerate(starts)
    )
    return sorted({0, *found})


def standings(game: Driver) -> list[Standing]:
    appraise, chapters = school_of(game.rules).appraisal, game.chapters
    states = {number: chapters[number].start for number in appraisable(chapters)}
    states[len(chapters)] = game.state
    return [
        Standing(number, state.turn, appraise(state) - appraise.par)
        for number, state in states.items()
    ]


def turning_points(course: Sequence[Standing]) -> list[tuple[Standing, Standing]]:
    """The stretches over which the lead changed most, in the order of play."""
    stretches = [(one, next_) for one, next_ in pairwise(course) if one.lead != next_.lead]
    stretches.sort(key=lambda pair: abs(pair[1].lead - pair[0].lead), reverse=True)
    return sorted(stretches[:_TURNING_POINTS])
