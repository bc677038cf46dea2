"""What the rules ask of a player, and the answers they allow."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar, overload

from october73.engine.forecast import Forecast
from october73.engine.terms import Place, Side, Unit


class Takes(StrEnum):
    NOTHING = "nothing"
    UNIT = "unit"
    PLACE = "place"
    TERM = "term"
    """One of the game's own words, such as a mission or a formation."""


@dataclass(frozen=True, eq=False)
class Verb:
    word: str
    label: str
    takes: Takes = Takes.NOTHING
    direct: bool = True
    """Whether pointing at the unit or hex is enough to mean this verb."""
    rolls: bool = False
    """Whether its label says that it rolls a die."""


@dataclass(frozen=True)
class Question:
    """A kind of decision."""

    id: str
    rule: str
    drafting: bool = False
    """Whether it is one step of a compound choice that has yet to change anything."""
    sealed: bool = False
    """Whether the answer is hidden until the next reveal, so that seats may choose all at once.

    Its activation must hold no public request.
    """
    title: str = ""
    """What a list of questions calls it, where its id would not read well."""


class Action(NamedTuple):
    verb: Verb
    target: int
    name: str

    @property
    def unit(self) -> Unit:
        return Unit(self.target)

    @property
    def place(self) -> Place:
        return Place(self.target)

    def __str__(self) -> str:
        return f"{self.verb.word} {self.name}" if self.name else self.verb.word

    def __repr__(self) -> str:
        return f"<{self}>"


Offer = tuple[Verb, Sequence[int]]
"""A verb and the targets open to it. A verb with none is relevant, but barred for now."""

Actions = Callable[[Verb, int], Action]
"""Gives the action for a verb and a target."""


def bare(verb: Verb, allowed: bool = True) -> Offer:
    """Offer a verb that takes no target."""
    return verb, (0,) if allowed else ()


class Decision(Sequence[Action]):
    """One side's legal actions, each looked up only when it is asked for."""

    __slots__ = ("_actions", "front", "offers", "prompt", "question", "side", "size", "subject")

    def __init__(
        self,
        actions: Actions,
        question: Question,
        side: Side,
        prompt: str,
        offers: Sequence[Offer],
        subject: Any = None,
        front: str | None = None,
    ) -> None:
        self._actions = actions
        self.question = question
        self.side = side
        self.prompt = prompt
        self.offers = offers
        self.subject = subject
        """The move or combat at issue, for the game's own briefings, refusals and doctrine."""
        self.front = front
        self.size = 0
        for _, targets in offers:
            self.size += len(targets)

    def __len__(self) -> int:
        return self.size

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        if isinstance(index, slice):
            return list(self)[index]
        if index < 0:
            index += self.size
        for verb, targets in self.offers:
            if 0 <= index < (count := len(targets)):
                return self._actions(verb, targets[index])
            index -= count
        raise IndexError("no such action")

    def __iter__(self) -> Iterator[Action]:
        return (self._actions(verb, it) for verb, targets in self.offers for it in targets)

    def __repr__(self) -> str:
        return repr(list(self))

    def action(self, verb: Verb, target: int = 0) -> Action:
        return self._actions(verb, target)

    def targets(self, verb: Verb) -> Sequence[Any]:
        """The units or places open to a verb."""
        for offered, targets in self.offers:
            if offered is verb:
                return targets
        return ()

    def declining(self) -> Action | None:
        """The one answer that picks nothing, if there is just one."""
        verbs = [verb for verb, targets in self.offers if verb.takes is Takes.NOTHING and targets]
        return self.action(verbs[0]) if len(verbs) == 1 else None


class Reveal:
    """Yielded as a sealed choice is made public, so that undo stops there."""


Request = Decision | Forecast | Reveal
"""What a rule may yield. It is sent an action, the face of the die, or None."""

T = TypeVar("T")
Flow = Generator[Request, Any, T]
