"""A set-up that starts from a legal suggestion, which its side may change unit by unit."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from october73.engine.decisions import Action, Flow, Question, Verb, bare
from october73.engine.flood import Places, bits, members
from october73.engine.rules import S
from october73.engine.terms import Place, Side, Unit

Moves = Mapping[Unit, Place]


@dataclass(eq=False)
class Suggestions(ABC, Generic[S]):
    """Each unit may be moved once. A unit that is still where it was suggested gives way."""

    mark: int
    """Borne by each unit that may yet be moved."""
    which: Question
    where: Question
    accept: Verb
    place: Verb
    to: Verb
    front: str | None = field(default=None, kw_only=True)
    title: str = field(default="set-up", kw_only=True)

    @abstractmethod
    def zone(self, state: S, unit: Unit) -> int:
        """The set of the hexes in which a unit may set up, stacking aside."""

    @abstractmethod
    def fits(self, state: S, units: Sequence[Unit]) -> bool:
        """Whether these units may share a hex."""

    @abstractmethod
    def move(self, state: S, moves: Moves) -> None:
        """Put each unit in its hex, and tell of it."""

    def activation(self, state: S, side: Side) -> Flow[bool]:
        counters = state.rules.counters
        units = [u for u in state.marked(state.rules.units, self.mark) if counters[u].side is side]
        vacant = ~bits(state.stacks)
        free = [
            u for u in units if self.zone(state, u) & vacant or any(self._open(state, u, vacant))
        ]
        prompt = f"Accept the suggested {self.title}, or first choose any unit to set up elsewhere."
        offers = bare(self.accept), (self.place, free)
        action: Action = yield state.ask(self.which, side, prompt, *offers, front=self.front)
        if action.verb is self.accept:
            for unit in units:
                state.marks[unit] &= ~self.mark
            return False
        unit = action.unit
        prompt = f"Choose where {counters[unit].name} sets up."
        hexes = Places(sum(self._open(state, unit, vacant)))
        offer = self.to, hexes
        action = yield state.ask(self.where, side, prompt, offer, subject=unit, front=self.front)
        moves = self._moves(state, unit, action.place)
        assert moves is not None
        state.marks[unit] &= ~self.mark
        self.move(state, moves)
        return True

    def _open(self, state: S, unit: Unit, vacant: int) -> Iterator[int]:
        """The hexes open to a unit, as sets that do not overlap, the quickest to find first."""
        zone = self.zone(state, unit) & ~(1 << state.where[unit])
        yield zone & vacant
        yield from (1 << h for h in members(zone & ~vacant) if self._moves(state, unit, h))

    def _moves(self, state: S, unit: Unit, hex_: Place) -> Moves | None:
        """This unit's move and those that make room for it, or None if no room can be made."""
        moves = {unit: hex_}
        staying = [unit, *(u for u in state.at(hex_) if not state.marks[u] & self.mark)]
        if not self.fits(state, staying):
            return None
        for rival in state.marked(state.at(hex_), self.mark):
            if self.fits(state, [*staying, rival]):
                staying.append(rival)
            elif (refuge := self._refuge(state, rival, moves)) is not None:
                moves[rival] = refuge
            else:
                return None
        return moves

    def _refuge(self, state: S, unit: Unit, moves: Moves) -> Place | None:
        """The two change places if they can."""
        zone = self.zone(state, unit) & ~(1 << state.where[unit])
        left = 1 << state.where[next(iter(moves))]
        for part in (zone & left, zone):
            for hex_ in members(part):
                there = [u for u in (*state.at(hex_), *moves) if moves.get(u, hex_) == hex_]
                if self.fits(state, [*there, unit]):
                    return hex_
        return None
