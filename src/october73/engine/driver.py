"""Runs a game's rules, answers their rolls, and remembers enough to copy and undo.

Rules are generators, which cannot be copied. So the state is copied as each activation begins,
and any moment of a game is that checkpoint plus the answers given since.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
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


class _Moment(NamedTuple):
    """Just before an action that can be undone."""

    checkpoint: Checkpoint
    answers: int
    events: int
    side: Side


class Driver:
    state: State
    chapters: list[Chapter]
    request: Request | None
    """What the rules are waiting for; None once the game is over."""
    ending: Result | None = None
    """Set if the players stopped the game before the rules did."""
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
        self._return_to(chapters, checkpoint, checkpoint.answers, checkpoint.events)
        self._open_log()
        if not self.state.is_over:
            self._send(None)

    @classmethod
    def begin(cls, state: State, dice: Dice) -> Self:
        game = cls(Checkpoint(state, 0, 0, 0, 0), [Chapter(state)], dice)
        game.settle()
        return game

    @property
    def is_over(self) -> bool:
        return self.request is None

    @property
    def decision(self) -> Decision | None:
        return self.request if isinstance(self.request, Decision) else None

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
        return self.request if isinstance(self.request, Decision) else ()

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
        request, chapter = self.request, self.chapters[-1]
        if not isinstance(request, Decision):
            self.rolls += isinstance(request, Forecast)
            self._undoable.clear()
            if isinstance(request, Reveal):
                self._sealed_since = {}
        else:
            if request.question.sealed:
                self._sealed_since.setdefault(request.side, self._checkpoint)
            if not self._is_forced(request):
                if self._undoable and self._undoable[-1].side is not request.side:
                    self._undoable.clear()
                lengths = len(chapter.answers), len(chapter.events)
                self._undoable.append(_Moment(self._checkpoint, *lengths, request.side))
        chapter.answers.append(answer)
        self._send(answer)

    def settle(self, *, rolling: bool = True) -> None:
        """Answer all that needs no player. Without `rolling`, stop short of a die or a reveal."""
        while (request := self.request) is not None:
            if isinstance(request, Decision):
                if not self._is_forced(request):
                    return
                self.answer(request[0])
            elif not rolling:
                return
            elif isinstance(request, Reveal):
                self.answer(None)
            else:
                self.answer(self.dice.roll(self.rolls, len(request.faces)))

    def _is_forced(self, decision: Decision) -> bool:
        """A lone answer is taken silently, unless its side may yet want to undo in this phase."""
        if len(decision) > 1:
            return False
        if not self._undoable:
            return True
        last = self._undoable[-1]
        return last.side is not decision.side or last.checkpoint.chapter < len(self.chapters) - 1

    def _send(self, answer: Answer) -> None:
        while True:
            try:
                self.request = self._flow.send(answer)
            except StopIteration:
                self._mark_checkpoint()
                self._flow = self.rules.activation(self.state)
                answer = None
            except GameOver:
                self.state.is_over = True
                self._mark_checkpoint()
                self.request = None
                return
            else:
                return

    def _mark_checkpoint(self) -> None:
        snapshot, chapter = self.state.copy(), self.chapters[-1]
        if not snapshot.begun:
            if not (chapter.answers or chapter.events) and len(self.chapters) > 1:
                self.chapters.pop()
            self.chapters.append(chapter := Chapter(snapshot))
            self._open_log()
        lengths = len(chapter.answers), len(chapter.events)
        self._checkpoint = Checkpoint(snapshot, len(self.chapters) - 1, *lengths, self.rolls)

    def _open_log(self) -> None:
        self.state.events = self.chapters[-1].events if self._keeps_log else None

    def _return_to(
        self, chapters: Sequence[Chapter], checkpoint: Checkpoint, answers: int, events: int
    ) -> None:
        # Finished chapters are shared between copies, so the one to be written to is cut afresh.
        self.chapters = [*chapters[: checkpoint.chapter + 1]]
        self.chapters[-1] = self.chapters[-1].cut(answers, events)
        self._checkpoint = checkpoint
        self.state = checkpoint.state.copy()
        self._flow = self.rules.activation(self.state)
        self.request = None

    def _rewind(
        self, chapters: Sequence[Chapter], checkpoint: Checkpoint, answers: int, events: int
    ) -> None:
        """Rebuild a moment of the history, without checking or telling anything again."""
        self._return_to(chapters, checkpoint, answers, events)
        if not self.state.is_over:
            for answer in (None, *self.chapters[-1].answers[checkpoint.answers :]):
                self.request = self._flow.send(answer)
        self._open_log()
        now = checkpoint.chapter, answers
        self._sealed_since = {
            side: since for side, since in self._sealed_since.items() if _when(since) < now
        }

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
        self._rewind(self.chapters, moment.checkpoint, moment.answers, moment.events)

    @property
    def anchor(self) -> Checkpoint:
        """The latest checkpoint that lies before every sealed choice, and all undo can reach."""
        reach = self._undoable[0].checkpoint if self._undoable else self._checkpoint
        return min(reach, *self._sealed_since.values(), key=_when) if self._sealed_since else reach

    def known_to(self, side: str | None) -> Self:
        """A copy, taken back to before any choice that is still sealed from `side`."""
        twin = self.copy()
        if hidden := [since for owner, since in self._sealed_since.items() if owner != side]:
            first = min(hidden, key=_when)
            twin.rolls, twin._undoable = first.rolls, []
            twin._rewind(self.chapters, first, first.answers, first.events)
        return twin

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.rules, twin.dice, twin.rolls = self.rules, self.dice, self.rolls
        twin._keeps_log, twin._undoable = self._keeps_log, self._undoable.copy()
        twin._sealed_since = self._sealed_since
        chapter = self.chapters[-1]
        twin._rewind(self.chapters, self._checkpoint, len(chapter.answers), len(chapter.events))
        if self.ending:
            twin.end(self.ending)
        return twin

    def imagine(self, side: str, seed: int | None = None) -> Self:
        """The game as `side` may picture it: fresh dice, the enemy's secrets redrawn, no log."""
        pictured = self._checkpoint.state.copy()
        answers = self.chapters[-1].answers[self._checkpoint.answers :]
        if None not in answers:  # after a reveal, what was sealed at the checkpoint is known
            self.rules.redraw(pictured, Side(side), seed)
        if (asked := self.decision) and asked.question.sealed and asked.side != side:
            answers = []
        twin = object.__new__(type(self))
        twin.rules, twin.dice, twin.rolls = self.rules, Dice(Dice.secret_from(seed)), self.rolls
        twin._keeps_log, twin._undoable, twin._sealed_since = False, [], {}
        checkpoint = Checkpoint(pictured, 0, 0, 0, self._checkpoint.rolls)
        twin._rewind([Chapter(pictured, answers)], checkpoint, len(answers), 0)
        return twin


def _when(checkpoint: Checkpoint) -> tuple[int, int]:
    return checkpoint.chapter, checkpoint.answers


def _not_now(decision: Decision, text: str) -> Refusal:
    return Refusal(f"{text[:60]!r} is not possible now. {decision.prompt}", decision.question.rule)
