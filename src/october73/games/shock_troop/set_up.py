"""14.0, 14.1, 15.3, 15.5 to 15.7: setting up."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from october73.engine.decisions import Action, Flow
from october73.engine.flood import bits, members
from october73.engine.suggestions import Moves, Suggestions
from october73.engine.terms import ARAB, ISRAEL, Place, Side, Unit
from october73.games.shock_troop import options, stacking, tows
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.campaign import Placed
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.kit import Kit
from october73.games.shock_troop.marks import REDUCED, SUGGESTED
from october73.games.shock_troop.state import State

_COMPANIONS = (Placed.WITH_FORMATION, Placed.WITH_NATION)
_SPARED = (Kind.SP, Kind.INFANTRY, Kind.HEAVY_WEAPONS)
"""15.7.B: the units of the worn brigade that keep their full strength."""

_hexes = lru_cache(16)(bits)  # every tank hunter asks about the same units


class SetUp(Suggestions[State]):
    def __init__(self, kit: Kit) -> None:
        super().__init__(SUGGESTED, v.SET_UP, v.SET_UP_HEX, v.ACCEPT, v.PLACE, v.TO)
        self._kit = kit
        self._anchors = {
            unit: kit.southern_start if self._starts_south(unit) else posting.hexes[0]
            for unit, posting in kit.postings.items()
            if posting.hexes and kit.counters[unit].is_troops
        }
        self._zones = {unit: self._fixed_zone(unit) for unit in self._anchors}
        free = options.FULLY_FREE in kit.options
        led = [u for u in self._anchors if not free and kit.postings[u].placed in _COMPANIONS]
        self._company = {unit: self._companions(unit, led) for unit in led}

    def _starts_south(self, unit: Unit) -> bool:
        kit = self._kit
        southern = kit.counters[unit].formation == kit.campaign.options.southern_formation
        return southern and options.SOUTHERN_PLAN in kit.options

    def _fixed_zone(self, unit: Unit) -> int:
        kit, theatre = self._kit, self._kit.theatre
        counter, posting = kit.counters[unit], kit.postings[unit]
        home = theatre.home[counter.side] & theatre.standing[counter.gait]
        freed = counter.formation == kit.campaign.options.free_formation
        if self._starts_south(unit):
            return home & self._southern_zone()
        if options.FULLY_FREE in kit.options or (freed and options.FREE_DEPLOYMENT in kit.options):
            return home
        return home & {
            Placed.NEAR: theatre.near(bits(posting.hexes), 1),
            Placed.IN: bits(posting.hexes),
            Placed.TEL: theatre.tels,
        }.get(posting.placed, home)

    def _southern_zone(self) -> int:
        """15.5.B, widened until the whole brigade fits."""
        kit, limit = self._kit, self._kit.values.companies_in_a_hex
        units = [kit.counters[unit] for unit in self._anchors if self._starts_south(unit)]
        load = sum(limit if counter.is_battalion else 1 for counter in units)
        home = kit.theatre.home[ISRAEL]
        discs = (
            home & kit.theatre.near(1 << kit.southern_start, distance)
            for distance in count(kit.values.southern_start_distance)
        )
        return next(disc for disc in discs if disc == home or disc.bit_count() * limit >= load)

    def _companions(self, unit: Unit, led: Sequence[Unit]) -> list[Unit]:
        """The units that this one may set up with."""
        counters = self._kit.counters
        any_formation = self._kit.postings[unit].placed is Placed.WITH_NATION
        return [
            other
            for other in self._anchors
            if other not in led
            and counters[other].nation == counters[unit].nation
            and (any_formation or counters[other].formation == counters[unit].formation)
        ]

    def zone(self, state: State, unit: Unit) -> int:
        zone, where = self._zones.get(unit, 0), state.where
        if unit in self._company:
            return zone & _hexes(tuple([where[other] for other in self._company[unit]]))
        return zone

    def fits(self, state: State, units: Sequence[Unit]) -> bool:
        return not stacking.misfits(self._kit, units)

    def move(self, state: State, moves: Moves) -> None:
        for unit, hex_ in moves.items():
            state.put(unit, hex_)
            text = f"{state.name(unit)} sets up in {state.label(hex_)}."
            state.tell("place", text, "14.1", [unit, *state.tows_of([unit])], [hex_])
        self._regroup(state)

    def _regroup(self, state: State) -> None:
        """A unit that must set up with another follows, when it has been left alone."""
        for unit in state.on_map(self._company):
            here = state.where[unit]
            if self.zone(state, unit) >> here & 1:
                continue
            if (hex_ := self._best_hex(state, unit, here)) is not None:
                self.move(state, {unit: hex_})

    def _best_hex(self, state: State, unit: Unit, anchor: Place) -> Place | None:
        """The nearest with room. Guns keep to the rear, and others take cover near the front."""
        theatre, counter = self._kit.theatre, self._kit.counters[unit]
        forward = (1 if counter.side is ISRAEL else -1) * (-1 if counter.range else 1)
        works = theatre.forts | theatre.emplacements
        return min(
            members(stacking.with_room(state, unit, self.zone(state, unit))),
            key=lambda hex_: (
                theatre.board.distance(anchor, hex_),
                -(works >> hex_ & 1),
                theatre.minefields >> hex_ & 1,
                -forward * theatre.easting[hex_],
            ),
            default=None,
        )

    def lay_out(self, state: State) -> list[str]:
        """Put every counter where it starts. Returns a fault for each that has no room."""
        kit, faults = self._kit, []
        for unit in sorted(self._anchors, key=self._precedence):
            if (hex_ := self._best_hex(state, unit, self._anchors[unit])) is None:
                faults.append(f"there is no room for {kit.counters[unit].id} to set up")
                continue
            state.put(unit, hex_)
            state.marks[unit] = SUGGESTED | REDUCED * _starts_weak(kit, unit)
        for unit, posting in kit.postings.items():
            if posting.placed is Placed.AIR:
                state.put(unit, kit.ready[state.side(unit)])
            elif posting.placed in (Placed.AREA, Placed.SUPPLIED_UNIT):
                if not is_cancelled(kit, unit):
                    state.put(unit, kit.turn_track[posting.turn])
                    state.marks[unit] = REDUCED * posting.weak
            elif unit in kit.tows and (troops := state.on_map(kit.troops[ISRAEL])):
                far = {u: kit.board.distance(posting.hexes[0], state.where[u]) for u in troops}
                free = [u for u in troops if u not in state.hosts.values()] or troops
                tows.attach(state, unit, min(free, key=far.__getitem__))
        return faults

    def _precedence(self, unit: Unit) -> tuple[bool, ...]:
        placed = self._kit.postings[unit].placed
        return placed in _COMPANIONS, placed is not Placed.IN, not self._starts_south(unit)

    def arab_activation(self, state: State, side: Side) -> Flow[bool]:
        """15.7.C comes first, if that option is in play."""
        if not (surplus := uncommitted(state)):
            return (yield from self.activation(state, side))
        formation = self._kit.campaign.options.committed_formation
        prompt = f"Most of {formation} is already lost. Choose a unit to leave out."
        action: Action = yield state.ask(v.COMMITMENT, ARAB, prompt, (v.WITHDRAW, surplus))
        state.put(action.unit, state.rules.out_of_play)
        state.marks[action.unit] = 0
        state.tell("box", f"{state.name(action.unit)} is left out.", "15.7", [action.unit])
        self._regroup(state)
        return True


def is_cancelled(kit: Kit, unit: Unit) -> bool:
    """15.6."""
    variants = kit.campaign.options
    return (
        options.KURDISH_OFFENSIVE in kit.options
        and kit.counters[unit].nation == variants.cancelled_nation
        and kit.postings[unit].turn in variants.cancelled_turns
    )


def _starts_weak(kit: Kit, unit: Unit) -> bool:
    counter, variants = kit.counters[unit], kit.campaign.options
    worn = counter.formation == variants.committed_formation or (
        counter.formation == variants.worn_formation and counter.kind not in _SPARED
    )
    worn = worn and options.FULL_COMMITMENT in kit.options and counter.back is not None
    return worn or kit.postings[unit].weak


def uncommitted(state: State) -> list[Unit]:
    """15.7.C: the units of each kind of which the division still has too many."""
    kit, variants = state.kit, state.kit.campaign.options
    if options.FULL_COMMITMENT not in kit.options:
        return []
    division = state.on_map(kit.units(lambda c: c.formation == variants.committed_formation))
    kinds = [kit.counters[unit].kind for unit in division]
    return [
        unit
        for unit, kind in zip(division, kinds, strict=True)
        if kinds.count(kind) > variants.committed_keeps.get(kind, 0)
    ]
