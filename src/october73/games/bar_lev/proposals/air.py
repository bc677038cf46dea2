"""Proposals for the air turn. Each completes a draft from wherever it stands."""

from random import Random

from october73.engine.flood import bits, members
from october73.engine.paths import SIXTHS
from october73.engine.terms import ENEMY, ISRAEL, Place, Side, Unit
from october73.games.bar_lev import artillery, bombardment
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import air_defence, aircraft, anti_aircraft, ground_attacks
from october73.games.bar_lev.air.air_defence import AirDefence
from october73.games.bar_lev.air.allocation import Allocation, Tasks, missile_hexes
from october73.games.bar_lev.air.placement import Bounces, Strikes
from october73.games.bar_lev.kit import Wing
from october73.games.bar_lev.nations import Front
from october73.games.bar_lev.proposals.worth import effect, worth
from october73.games.bar_lev.state import State

_RELIEF = 3
"""Troops are landed no further than this from their own side's lines."""
_RAIDERS = 5
"""Fewer would seldom outlast the die that an airfield's defences roll."""


def is_fighter(wing: Wing) -> bool:
    """Better in the air than against the ground."""
    return (
        bool(wing.type.air_combat) and wing.type.air_combat[0] * wing.type.strike_points <= SIXTHS
    )


def _in_contact(state: State, side: Side, front: Front) -> float:
    hexes = [h for h in state.occupied(ENEMY[side], front) if state.hazard[ENEMY[side]][h]]
    return 1 + sum(worth(state, state.troops(hex_, ENEMY[side])) for hex_ in hexes)


def finish_lift(draft: Allocation) -> None:
    while not draft.lifts.is_whole:
        verb, targets = draft.lifts.offers()[0]
        draft.add(verb, targets[0])


def allocation(draft: Allocation, chance: Random) -> None:
    finish_lift(draft)
    state = draft.state
    need = {f: _in_contact(state, draft.side, f) * chance.uniform(0.8, 1.2) for f in draft.fronts}
    best_first = sorted(draft.fighters, key=lambda term: not is_fighter(draft.wing(term)))
    for front in draft.uncovered:
        if ready := [term for term in best_first if draft.idle[term]]:
            draft.add(v.ALLOCATE[front, m.SUPERIORITY], ready[0])
    for front in sorted(draft.fronts, key=need.__getitem__, reverse=True):
        if able := draft.open_to(v.ALLOCATE[front, m.SHRIKE]):
            draft.add(v.ALLOCATE[front, m.SHRIKE], able[0])
    for term, units in draft.idle.items():
        mission = (
            m.SUPERIORITY if term in draft.fighters and is_fighter(draft.wing(term)) else m.STRIKE
        )
        while units:
            front = max(
                need, key=lambda f: need[f] / (1 + len(draft.missions.get((f, mission), ())))
            )
            draft.add(v.ALLOCATE[front, mission], term)
    while _lift_to_an_objective(draft):
        pass


def _lift_to_an_objective(draft: Allocation) -> bool:
    """One that is empty, or whose defenders cannot shoot back, with friends close by."""
    state, lifts, theatre = draft.state, draft.lifts, draft.state.kit.theatre
    if not (troops := [Unit(unit) for unit in draft.open_to(v.LIFT)]):
        return False
    lines = bits(h for front in draft.fronts for h in state.occupied(draft.side, front))
    near = theatre.adjacency.flood(lines, limit=_RELIEF)
    if draft.side is ISRAEL:  # a landing behind the Arab lines would free their reserves
        near &= ~theatre.arab_home
    for hex_ in sorted(theatre.objectives, key=lambda h: (h not in theatre.hermon, h)):
        defenders = state.troops(hex_, ENEMY[draft.side])
        if state.holder(hex_) is draft.side or not near >> hex_ & 1 or lifts.bound_for(hex_):
            continue
        if any(state.kit.counters[unit].attack for unit in defenders):
            continue
        for unit in sorted(troops, key=lambda unit: (-state.kit.counters[unit].defence, unit)):
            is_free = not state.in_enemy_zoc(state.where[unit], draft.side)
            is_free = is_free and state.where[unit] not in theatre.objectives
            if is_free and lifts.reach(unit) >> hex_ & 1 and lifts.could_land([unit], hex_, 0):
                draft.add(v.LIFT, unit)
                draft.add(v.LAND, hex_)
                finish_lift(draft)
                return True
    return False


def tasks(draft: Tasks, chance: Random) -> None:
    """A bounce is worth more than a dogfight whenever the enemy has anything to bounce."""
    state, enemy = draft.state, ENEMY[draft.side]
    has_prey = aircraft.flying(state, state.kit.sky[draft.fronts[0]], enemy, m.STRIKE)
    rivals = aircraft.flying(state, state.kit.sky[draft.fronts[0]], enemy, m.SUPERIORITY)
    while (has_prey or not rivals) and (terms := draft.open_to(v.BOUNCE)):
        draft.add(v.BOUNCE, terms[0])


def _danger(state: State, side: Side, front: Front) -> dict[Unit, int]:
    """The set of the hexes that each enemy air defence unit covers."""
    return {u: artillery.covered(state, u) for u in anti_aircraft.ready(state, ENEMY[side], front)}


def strikes(draft: Strikes, chance: Random) -> None:
    """In pairs, at the best targets that the fewest missiles cover."""
    state, enemy, front = draft.state, ENEMY[draft.side], draft.fronts[0]
    cover = list(_danger(state, draft.side, front).values())
    appeal = {
        hex_: chance.uniform(0.8, 1.2)
        * (1 + bool(state.hazard[enemy][hex_]))
        * 0.7 ** sum(covered >> hex_ & 1 for covered in cover)
        for hex_ in draft.targets
    }
    harms: dict[object, dict[Place, float]] = {}

    def harm(hex_: Place, group: list[Unit]) -> float:
        targets = bombardment.exposed(state, hex_, enemy)
        rolls = ((ground_attacks.forecast(state, group, t), t) for t in targets)
        return sum(effect(roll) * worth(state, [t]) for roll, t in rolls)

    while appeal and draft.waiting:
        term, units = next(iter(draft.waiting.items()))
        group = units if len(units) <= 3 else units[:2]
        if (kind := (term, len(group))) not in harms:
            harms[kind] = {hex_: harm(hex_, group) for hex_ in appeal}
        hex_ = max(appeal, key=lambda hex_: appeal[hex_] * harms[kind][hex_])
        appeal[hex_] *= 0.7
        for _ in range(len(group)):
            draft.add(state.kit.wing[term].send, hex_)
    struck = bits(sortie.place for sortie in draft.sorties)
    sites = {Place(hex_): 0 for hex_ in missile_hexes(state, front)}
    for unit, covered in _danger(state, draft.side, front).items():
        if state.where[unit] in sites:
            sites[state.where[unit]] += (covered & struck).bit_count()
    while sites and draft.shrikes:
        draft.add(v.SHRIKE, hex_ := max(sites, key=sites.__getitem__))
        sites[hex_] = -1


def bounces(draft: Bounces, chance: Random, *, raids: bool = True) -> None:
    """Each type stays together, since it rolls once for each hex."""
    state, enemy, front = draft.state, ENEMY[draft.side], draft.fronts[0]
    strikers = state.marked(state.on_front(state.kit.aircraft[enemy], front), m.STRIKE)
    prey = {
        hex_: len(aircraft.flying(state, hex_, enemy, m.STRIKE)) + chance.random()
        for hex_ in sorted({state.where[unit] for unit in strikers})
    }
    hunted = list(draft.helicopters)
    while draft.waiting:
        term, units = next(iter(draft.waiting.items()))
        wing = state.kit.wing[term]
        if hunted:
            draft.add(wing.hunt, hunted.pop())
            continue
        if raids and not prey and draft.can_raid and len(units) >= _RAIDERS:
            verb, target = v.RAID, term
        else:
            hex_ = max(prey, key=prey.__getitem__) if prey else _to_interdict(draft)
            verb, target = wing.send, hex_
            prey |= {hex_: prey[hex_] / 2} if prey else {}
        for _ in range(len(units)):
            draft.add(verb, target)


def _to_interdict(draft: Bounces) -> Place:
    """The best stack that no air defence covers or, failing that, a safe hex in the enemy's way."""
    state, enemy, front = draft.state, ENEMY[draft.side], draft.fronts[0]
    cover = 0
    for covered in _danger(state, draft.side, front).values():
        cover |= covered
    theatre, stacks = state.kit.theatre, state.occupied(enemy, front)
    if clear := [hex_ for hex_ in stacks if not cover >> hex_ & 1]:
        return max(clear, key=lambda hex_: worth(state, state.troops(hex_, enemy)))
    home, distance = theatre.entries[draft.side, front][0], state.kit.board.distance
    safe = members(theatre.supply_lines.beside(cover) & theatre.maps[front] & ~cover)
    foremost = min(stacks, key=lambda hex_: distance(hex_, home), default=home)
    return min(safe, key=lambda h: (distance(h, foremost), distance(h, home)), default=home)


def air_defences(draft: AirDefence, chance: Random) -> None:
    """The largest stacks first, and fewer shots at each as they add up."""
    state, enemy = draft.state, ENEMY[draft.side]

    def appeal(unit: Unit, hex_: Place) -> float:
        hits = sum(face.code != "-" for face in anti_aircraft.forecast(state, unit, hex_, "").faces)
        shots = sum(aimed == hex_ for aimed in draft.shots.values())
        return (
            hits
            * len(air_defence.exposed(state, hex_, enemy))
            * 0.6**shots
            * chance.uniform(0.9, 1)
        )

    waiting = [u for u in draft.bearing if u not in draft.shots]
    for unit in sorted(waiting, key=lambda unit: (unit != draft.aiming, len(draft.bearing[unit]))):
        if draft.aiming is None:
            draft.add(v.AIM, unit)
        scores = {hex_: appeal(unit, hex_) for hex_ in draft.bearing[unit]}
        draft.add(v.AT, max(scores, key=scores.__getitem__))
