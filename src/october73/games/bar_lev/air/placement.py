"""38.0, 40.1, 42.0, 44.1: putting ground attacks, and later bounces, on the map."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.flood import Places
from october73.engine.terms import ENEMY, Place, Side, Unit
from october73.games.bar_lev import bombardment, drafts
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import aircraft
from october73.games.bar_lev.air.allocation import count, missile_hexes
from october73.games.bar_lev.nations import SIDES, Front, on
from october73.games.bar_lev.state import State


class Sortie(NamedTuple):
    unit: Unit
    place: Place
    """A hex, or the sky for an attack on airfields."""
    mission: int


class _Placement(drafts.Draft):
    mission: int

    def __init__(self, state: State, side: Side, front: Front | None) -> None:
        super().__init__(state, side, front)
        self.sky = state.kit.sky[self.fronts[0]]
        self.waiting: dict[int, list[Unit]] = {}
        """For each wing's term, its aircraft that have yet to be placed."""
        for unit in aircraft.flying(state, self.sky, side, self.mission):
            self.waiting.setdefault(state.kit.wing_of[unit].term, []).append(unit)
        self.sorties: list[Sortie] = []
        """One for each action."""

    def _next(self, term: int) -> Unit:
        unit = self.waiting[term].pop(0)
        if not self.waiting[term]:
            del self.waiting[term]
        return unit

    def _term(self, action: Action) -> int:
        wings = self.state.kit.wings[self.side]
        return next(wing.term for wing in wings if action.verb in (wing.send, wing.hunt))


class Strikes(_Placement):
    question = v.STRIKES
    title = "Ground attacks"
    mission = m.STRIKE

    def __init__(self, state: State, side: Side, front: Front | None) -> None:
        super().__init__(state, side, front)
        self.shrikes = aircraft.flying(state, self.sky, side, m.SHRIKE)

    @cached_property
    def targets(self) -> list[Place]:
        state, enemy = self.state, ENEMY[self.side]
        hexes = state.occupied(enemy, self.fronts[0])
        staffs = {state.where[hq] for hq in state.kit.headquarters}
        return [h for h in hexes if h not in staffs or bombardment.exposed(state, h, enemy)]

    def prompt(self) -> str:
        return f"Place your ground attacks{on(self.front)}, in secret."

    def offers(self) -> list[Offer]:
        wing = self.state.kit.wing
        offers: list[Offer] = [(wing[term].send, self.targets) for term in self.waiting]
        if self.shrikes:
            offers.append((v.SHRIKE, missile_hexes(self.state, self.fronts[0])))
        return [bare(v.SEAL, not any(hexes for _, hexes in offers)), *offers]

    def _note(self, action: Action) -> None:
        if action.verb is v.SHRIKE:
            self.sorties.append(Sortie(self.shrikes.pop(0), action.place, m.SHRIKE))
        else:
            self.sorties.append(Sortie(self._next(self._term(action)), action.place, m.STRIKE))


class Bounces(_Placement):
    question = v.BOUNCES
    title = "Bounces"
    mission = m.BOUNCE

    @cached_property
    def helicopters(self) -> list[Place]:
        """43.4: the hexes of the enemy's detected helicopters."""
        state = self.state
        airborne = state.on_front(state.kit.helicopters[ENEMY[self.side]], self.fronts[0])
        return sorted({state.where[unit] for unit in state.marked(airborne, m.DETECTED)})

    @cached_property
    def can_raid(self) -> bool:
        return bool(aircraft.grounded(self.state, ENEMY[self.side], self.fronts[0]))

    def prompt(self) -> str:
        return (
            f"Place your bouncing fighters{on(self.front)}, in secret. "
            "They attack the bombers in their hex or, if there are none, slow the enemy's troops."
        )

    def offers(self) -> list[Offer]:
        kit = self.state.kit
        offers: list[Offer] = [bare(v.SEAL, not self.waiting)]
        for term in self.waiting:
            anywhere = Places(kit.theatre.maps[self.fronts[0]] & ~kit.airspace.closed)
            offers += [(kit.wing[term].send, anywhere), (kit.wing[term].hunt, self.helicopters)]
        return [*offers, (v.RAID, list(self.waiting) if self.waiting and self.can_raid else ())]

    def _note(self, action: Action) -> None:
        if action.verb is v.RAID:
            self.sorties.append(Sortie(self._next(action.target), self.sky, m.RAIDING))
        else:
            term = self._term(action)
            hunts = action.verb is self.state.kit.wing[term].hunt
            self.sorties.append(
                Sortie(self._next(term), action.place, m.HUNTING if hunts else m.BOUNCE)
            )


PURPOSES = {
    m.STRIKE: "ground attack",
    m.SHRIKE: "Shrike",
    m.BOUNCE: "bounce",
    m.HUNTING: "bounce of helicopters",
    m.RAIDING: "attack on airfields",
}


def place(state: State, kind: type[Strikes] | type[Bounces]) -> Flow[None]:
    plans: Sequence[_Placement] = yield from drafts.reveal(state, kind)
    for plan in plans:
        groups: dict[tuple[Place, int], list[Unit]] = {}
        for unit, where, mission in plan.sorties:
            state.send(unit, where, mission)
            groups.setdefault((where, mission), []).append(unit)
        for (where, mission), units in groups.items():
            hexes = [] if where == plan.sky else [where]
            target = f" in {state.label(where)}" if hexes else on(plan.front)
            text = f"{SIDES[plan.side]} {PURPOSES[mission]}{target}: {count(state, units)}."
            state.tell("flight", text, kind.question.rule, units, hexes)
    for sky in state.kit.sky.values():  # with no target on the whole map
        aircraft.go_home(state, state.marked(state.at(sky), m.STRIKE | m.SHRIKE))
