"""Runs a game's rules, answers their rolls, and remembers enough to copy and undo.

Rules are generators, which cannot be copied. So the state is copied as each activation begins,
and any moment of a game is that checkpoint plus the answers given since. A copy holds only those
until it is looked at or played on.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

from october73.engine.decisions import Action, Decision, Flow, Request, Reveal, Takes
from october73.engine.dice import Dice
from october73.engine.events import Event
from october73.engine.forecast import Forecast
from october73.engine.refusals import IllegalAction, Refusal
from october73.engine.rules import GameOver, Rules
from october73.engine.score import Result
from october73.engine.state import State
from october73.engine.terms import Side

Answer = Action | str | int | None
"""An action (as text if it was read from a file), the face of a die, or None for a reveal."""

_UNDO_STRIDE = 12
"""How many answers an undo may replay. A checkpoint kept for each costs a tenth of all speed."""


@dataclass
class Chapter:
    """The history of one phase."""

    start: State
    answers: list[Answer] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    @property
    def when(self) -> tuple[int, str]:
        """Its turn, and its phase's id."""
        return self.start.turn, self.start.rules.sequence[self.start.phase].id

    def cut(self, answers: int, events: int) -> "Chapter":
        return Chapter(self.start, self.answers[:answers], self.events[:events])


class Checkpoint(NamedTuple):
    """The state as an activation began, and how long the history then was."""

    state: State
    chapter: int
    answers: int
    events: int
    rolls: int


@dataclass(slots=True)
class _Moment:
    """Just before an action that can be undone."""

    checkpoint: Checkpoint
    answers: int
    events: int
    side: Side


class Driver:
    chapters: list[Chapter]
    ending: Result | None = None
    """Set if the players stopped the game before the rules did."""
    _chapter: Chapter
    _flow: Flow[None]

    def __init__(self, checkpoint: Checkpoint, chapters: Sequence[Chapter], dice: Dice) -> None:
        """Run from a checkpoint to its first request. `settle` plays on from there."""
        self.rules: Rules[Any] = checkpoint.state.rules
        self.dice = dice
        self.rolls = checkpoint.rolls
        self._keeps_log = True
        self._undoable: list[_Moment] = []
        self._sealed_since: dict[Side, Checkpoint] = {}
        """Where each side began the first of its choices that are still sealed."""
        self._return_to(list(chapters), checkpoint, checkpoint.answers, checkpoint.events)
        self.state, self.request = checkpoint.state.copy(), None
        self._flow = self.rules.activation(self.state)
        self._open_log(self.state)
        if not self.state.is_over:
            self._send(None)

    @classmethod
    def begin(cls, state: State, dice: Dice) -> Self:
        game = cls(Checkpoint(state, 0, 0, 0, 0), [Chapter(state)], dice)
        game.settle()
        return game

    @cached_property
    def state(self) -> State:
        self._replay()
        return self.state

    @cached_property
    def request(self) -> Request | None:
        """What the rules are waiting for; None once the game is over."""
        self._replay()
        return self.request

    @property
    def is_over(self) -> bool:
        return self.request is None

    @property
    def decision(self) -> Decision | None:
        return request if isinstance(request := self.request, Decision) else None

    @property
    def side(self) -> Side | None:
        """Who decides now, which need not be the side whose turn it is."""
        return self.request.side if isinstance(self.request, Decision) else None

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def phase(self) -> str:
        return self.rules.sequence[self.state.phase].id

    @property
    def prompt(self) -> str:
        return self.request.prompt if isinstance(self.request, Decision) else ""

    @property
    def result(self) -> Result | None:
        return (self.ending or self.rules.score(self.state).result) if self.is_over else None

    def end(self, result: Result) -> None:
        """Stop here, by resignation or by agreement."""
        self.ending, self.request = result, None
        self._undoable.clear()

    def legal_actions(self) -> Sequence[Action]:
        return request if isinstance(request := self.request, Decision) else ()

    def apply(self, action: Action | str) -> None:
        """Take an action, then play on until somebody has a choice."""
        self.answer(self.check(action))
        self.settle()

    def check(self, action: Action | str) -> Action:
        """The legal action that is meant, or else raise IllegalAction."""
        decision = self.request
        if not isinstance(decision, Decision):
            raise IllegalAction("The game is over." if self.is_over else "A die comes first.", "")
        if isinstance(action, Action) and action.target in decision.targets(action.verb):
            return action
        meant = self._parse(decision, str(action))
        if meant.target not in decision.targets(meant.verb):
            raise IllegalAction(*self.why_not(decision, meant))
        return meant

    def why_not(self, decision: Decision, action: Action) -> Refusal:
        return self.rules.why_not(self.state, decision, action) or _not_now(decision, str(action))

    def _parse(self, decision: Decision, text: str) -> Action:
        word, _, name = " ".join(text.lower().split()).partition(" ")
        for verb, _ in decision.offers:
            if verb.word != word:
                continue
            names = self.rules.names[verb.takes]
            if name in names:
                return decision.action(verb, names.index(name))
            if verb.takes is not Takes.NOTHING:
                reason = f"There is no {verb.takes} called {name[:40]!r}."
                raise IllegalAction(reason, decision.question.rule)
        raise IllegalAction(*_not_now(decision, text))

    def answer(self, answer: Answer) -> None:
        """Give the pending request a checked answer, and stop at the next request."""
        request = self.request
        if not isinstance(request, Decision):
            self.rolls += isinstance(request, Forecast)
            self._undoable.clear()
            if isinstance(request, Reveal):
                self._sealed_since = {}
        else:
            if request.question.sealed:
                self._sealed_since.setdefault(request.side, self._checkpoint)
            if request.size > 1 or self._must_wait(request):
                self._allow_undo(request.side)
        self._chapter.answers.append(answer)
        self._send(answer)

    def _allow_undo(self, side: Side) -> None:
        undoable, checkpoint = self._undoable, self._checkpoint
        answers, events = len(self._chapter.answers), len(self._chapter.events)
        if undoable:
            older = undoable[-1].checkpoint
            if undoable[-1].side is not side:
                undoable.clear()
            elif (
                answers - older.answers <= _UNDO_STRIDE
                and older.chapter == checkpoint.chapter
                and not self._sealed_since  # `imagine` must not replay a secret
            ):
                checkpoint = older
        undoable.append(_Moment(checkpoint, answers, events, side))

    def settle(self, *, rolling: bool = True) -> None:
        """Answer all that needs no player. Without `rolling`, stop short of a die or a reveal."""
        while (request := self.request) is not None:
            if isinstance(request, Decision):
                if request.size > 1 or self._must_wait(request):
                    return
                self.answer(request[0])
            elif not rolling:
                return
            elif isinstance(request, Reveal):
                self.answer(None)
            else:
                self.answer(self.dice.roll(self.rolls, len(request.faces)))

    def _must_wait(self, decision: Decision) -> bool:
        """A lone answer is taken silently, unless its side may yet want to undo in this phase."""
        if not self._undoable:
            return False
        last = self._undoable[-1]
        return last.side is decision.side and last.checkpoint.chapter == len(self.chapters) - 1

    def _send(self, answer: Answer) -> None:
        while True:
            try:
                self.request = self._flow.send(answer)
            except StopIteration:
                self._mark_checkpoint(state := self.state)
                self._flow = self.rules.activation(state)
                answer = None
            except GameOver:
                self.state.is_over = True
                self._mark_checkpoint(self.state)
                self.request = None
                return
            else:
                return

    def _mark_checkpoint(self, state: State) -> None:
        snapshot, chapter, chapters = state.copy(), self._chapter, self.chapters
        if not snapshot.begun:
            if not (chapter.answers or chapter.events) and len(chapters) > 1:
                chapters.pop()
            chapter = self._chapter = Chapter(snapshot, [], [])
            chapters.append(chapter)
            self._open_log(state)
        answers, events = len(chapter.answers), len(chapter.events)
        self._checkpoint = Checkpoint(snapshot, len(chapters) - 1, answers, events, self.rolls)

    def _open_log(self, state: State) -> None:
        state.events = self._chapter.events if self._keeps_log else None

    def _return_to(
        self, chapters: list[Chapter], checkpoint: Checkpoint, answers: int, events: int
    ) -> None:
        """Cut the history back to one of its moments."""
        # Finished chapters are shared between copies, so the one to be written to is cut afresh.
        self._chapter = chapters[checkpoint.chapter].cut(answers, events)
        self.chapters = chapters[: checkpoint.chapter]
        self.chapters.append(self._chapter)
        self._checkpoint = checkpoint
        now = checkpoint.chapter, answers
        self._sealed_since = {
            side: since for side, since in self._sealed_since.items() if _when(since) < now
        }

    def _replay(self) -> None:
        """Rebuild the present moment, without checking or telling anything again."""
        state, request = self._checkpoint.state.copy(), None
        flow = self.rules.activation(state)
        answers = None, *self._chapter.answers[self._checkpoint.answers :]
        for answer in () if state.is_over else answers:
            while True:
                try:
                    request = flow.send(answer)
                    break
                except StopIteration:
                    flow, answer = self.rules.activation(state), None
        self._open_log(state)
        self.state, self.request, self._flow = state, None if self.ending else request, flow

    @property
    def can_undo(self) -> bool:
        """Undo stops at a roll, a reveal or the other side's action."""
        return bool(self._undoable)

    @property
    def undo_side(self) -> Side | None:
        """Whose action `undo` would take back."""
        return self._undoable[-1].side if self._undoable else None

    def undo(self) -> None:
        if not self._undoable:
            reason = "Nothing can be undone: undo stops at a roll or at the other side's action."
            raise IllegalAction(reason, "")
        moment = self._undoable.pop()
        self._return_to(self.chapters, moment.checkpoint, moment.answers, moment.events)
        self._replay()

    @property
    def anchor(self) -> Checkpoint:
        """The latest checkpoint that lies before every sealed choice, and all undo can reach."""
        reach = self._undoable[0].checkpoint if self._undoable else self._checkpoint
        return min(reach, *self._sealed_since.values(), key=_when) if self._sealed_since else reach

    def phases_shared_with(self, other: "Driver") -> int:
        """Copies of a game share their finished phases."""
        count = min(len(self.chapters), len(other.chapters))
        while count and self.chapters[count - 1] is not other.chapters[count - 1]:
            count -= 1
        return count

    def known_to(self, side: str | None) -> Self:
        """A copy, taken back to before any choice that is still sealed from `side`."""
        twin = self.copy()
        if hidden := [since for owner, since in self._sealed_since.items() if owner != side]:
            first = min(hidden, key=_when)
            twin.rolls, twin._undoable = first.rolls, []
            twin._return_to(self.chapters, first, first.answers, first.events)
        return twin

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.rules, twin.dice, twin.rolls = self.rules, self.dice, self.rolls
        twin._keeps_log, twin._undoable = self._keeps_log, self._undoable.copy()
        twin._sealed_since, twin.ending = self._sealed_since, self.ending
        chapter = self._chapter
        twin._return_to(self.chapters, self._checkpoint, len(chapter.answers), len(chapter.events))
        return twin

    def hand_on(self) -> Self:
        """A copy that needs no replay. It takes the state, which this game rebuilds if need be."""
        twin, request = self.copy(), self.request
        twin.state, twin.request, twin._flow = self.state, request, self._flow
        del self.state, self.request, self._flow
        twin._open_log(twin.state)
        return twin

    def imagine(self, side: str, seed: int | None = None) -> Self:
        """The game as `side` may picture it: fresh dice, the enemy's secrets redrawn, no log."""
        pictured = self._checkpoint.state.copy()
        answers = self._chapter.answers[self._checkpoint.answers :]
        if None not in answers:  # after a reveal, what was sealed at the checkpoint is known
            self.rules.redraw(pictured, Side(side), seed)
        if (asked := self.decision) and asked.question.sealed and asked.side != side:
            answers = []
        twin = object.__new__(type(self))
        twin.rules, twin.dice, twin.rolls = self.rules, Dice(Dice.secret_from(seed)), self.rolls
        twin._keeps_log, twin._undoable, twin._sealed_since = False, [], {}
        checkpoint = Checkpoint(pictured, 0, 0, 0, self._checkpoint.rolls)
        twin._return_to([Chapter(pictured, answers)], checkpoint, len(answers), 0)
        return twin


def _when(checkpoint: Checkpoint) -> tuple[int, int]:
    return checkpoint.chapter, checkpoint.answers


def _not_now(decision: Decision, text: str) -> Refusal:
    return Refusal(f"{text[:60]!r} is not possible now. {decision.prompt}", decision.question.rule)
