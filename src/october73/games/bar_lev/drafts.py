"""Plans that are put together step by step, and sealed until both sides have one."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, Self, TypeVar

from october73.engine.decisions import Action, Flow, Offer, Question, Reveal, Verb
from october73.engine.terms import Side
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.extras import Plan
from october73.games.bar_lev.nations import Front, on
from october73.games.bar_lev.state import State


class Draft(ABC):
    """It reads the state, and never changes it. A plan is the actions that built its draft."""

    question: ClassVar[Question]
    title: ClassVar[str]
    closing: ClassVar[Verb] = v.SEAL

    def __init__(self, state: State, side: Side, front: Front | None) -> None:
        self.state, self.side, self.front = state, side, front
        self.actions: list[Action] = []

    @classmethod
    def of(cls, state: State, side: Side, front: Front | None, actions: Sequence[Action]) -> Self:
        draft = cls(state, side, front)
        for action in actions:
            draft.take(action)
        return draft

    @property
    def fronts(self) -> Sequence[Front]:
        return (self.front,) if self.front else self.state.kit.fronts

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def offers(self) -> list[Offer]:
        """The closing verb first. Each step offered can lead to a plan that may be closed."""

    @abstractmethod
    def _note(self, action: Action) -> None: ...

    def take(self, action: Action) -> None:
        self._note(action)
        self.actions.append(action)

    def add(self, verb: Verb, target: int) -> None:
        self.take(self.state.rules.action(verb, target))

    def open_to(self, verb: Verb) -> Sequence[int]:
        return next((targets for offered, targets in self.offers() if offered is verb), ())

    def copy(self) -> Self:
        return self.of(self.state, self.side, self.front, self.actions)

    def build(self) -> Flow[bool]:
        """Returns whether there was anything to choose."""
        offers = self.offers()
        if not any(targets for _, targets in offers[1:]):
            return False
        while True:
            action: Action = yield self.state.ask(
                self.question, self.side, self.prompt(), *offers, subject=self, front=self.front
            )
            if action.verb is self.closing:
                return True
            self.take(action)
            offers = self.offers()


D = TypeVar("D", bound=Draft)


def seal(state: State, kind: type[Draft], side: Side, front: Front | None) -> Flow[bool]:
    """A whole activation, so that no sealed choice is ever mixed with a public one."""
    draft = kind(state, side, front)
    if (yield from draft.build()):
        state.plans += (Plan(kind.question, side, front, tuple(draft.actions)),)
        text = f"You have committed your {kind.title.lower()}{on(front)}."
        state.tell("seal", text, kind.question.rule, only_for=side)
    return False


def reveal(state: State, kind: type[D]) -> Flow[list[D]]:
    """Every sealed plan, read against the position before any of them takes effect."""
    if not state.plans:
        return []
    yield Reveal()
    plans, state.plans = state.plans, ()
    return [kind.of(state, plan.side, plan.front, plan.actions) for plan in plans]


def faults(state: State, kind: type[Draft], plan: Plan) -> Iterator[str]:
    draft = kind(state, plan.side, plan.front)
    for action in plan.actions:
        if action.verb is kind.closing or action.target not in draft.open_to(action.verb):
            yield f"a sealed plan holds '{action}', which is not allowed"
            return
        draft.take(action)
    if not draft.open_to(kind.closing):
        yield "a sealed plan is not complete"
