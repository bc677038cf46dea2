"""Declaring attacks, and the choices that their results bring."""

from collections.abc import Callable, Collection, Iterator, Sequence

from october73.engine.decisions import Action, Decision
from october73.engine.terms import ENEMY, ISRAEL, Place, Unit
from october73.games.shock_troop import advance as advancing
from october73.games.shock_troop import odds, retreats, stacking, support, victory
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.declaration import Draft
from october73.games.shock_troop.marks import MOVED
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.retreats import Retreat
from october73.opponents.planning.objectives import best_together
from october73.opponents.shock_troop.veteran.assault import Assaults
from october73.opponents.shock_troop.veteran.ground import Ground
from october73.opponents.shock_troop.veteran.stakes import Stakes, strength

_SLIGHT = 0.01
_ROOM = 5.0
"""What it is worth not to displace anyone."""


def choose_attack(stakes: Stakes, decision: Decision) -> Iterator[Action]:
    """For the Arab combat phase, where a unit may face several hexes, and for counterattacks."""
    state, assaults = stakes.state, Assaults(stakes)
    drafts: dict[Place, Draft] = decision.subject
    options = [
        (gain, {*units, ("hex", hex_)}, (hex_, units))
        for hex_, draft in drafts.items()
        for gain, units in _groups(stakes, assaults, draft, drafts.values())
    ]
    chosen = best_together(options)[: 1 if decision.question is v.COUNTERATTACK else None]
    if not chosen:
        yield decision[0]
        return
    hex_, units = max(chosen, key=lambda choice: state.pursuit >> choice[0] & 1)
    yield decision.action(v.ATTACK, hex_)
    yield from (decision.action(v.WITH, unit) for unit in units)
    yield decision.action(v.ROLL)


def _groups(
    stakes: Stakes, assaults: Assaults, draft: Draft, drafts: Collection[Draft]
) -> Iterator[tuple[float, list[Unit]]]:
    """Each nation's units, with more and more of those that could attack elsewhere."""
    state, counters = stakes.state, stakes.state.kit.counters
    able = [unit for unit in draft.leaders if counters[unit].kind is not Kind.COMMAND_POST]
    choices = {unit: sum(unit in other.leaders for other in drafts) for unit in able}
    able.sort(key=lambda unit: (choices[unit], -strength(state, [unit])))
    for army in sorted({counters[unit].army for unit in able}):
        units, best = [unit for unit in able if counters[unit].army == army], 0.0
        for size in range(1, len(units) + 1):
            if (gain := assaults.declared(draft.battle.hex, units[:size])) > best + _SLIGHT:
                yield (best := gain), units[:size]


def gather(
    stakes: Stakes,
    decision: Decision,
    meant: Collection[Unit],
    reserves: Collection[Unit],
    cost: Callable[[Unit], float],
) -> Iterator[Action]:
    """Those that are meant to attack, any that cost nothing, the reserves, and guns that pay."""
    state, assaults = stakes.state, Assaults(stakes)
    draft: Draft = decision.subject
    hex_, attackers = draft.battle.hex, list(draft.battle.attackers)
    leaders = sorted(draft.leaders, key=lambda unit: (unit not in draft.force, unit not in meant))
    joining = [] if attackers else leaders[:1]
    attackers += joining

    def helps(unit: Unit) -> bool:
        return assaults.declared(hex_, [*attackers, unit]) > assaults.declared(hex_, attackers)

    for unit in sorted(draft.adjacent, key=lambda each: each not in meant):
        is_free = state.marks[unit] & MOVED or not meant
        is_busy = unit in attackers or unit in draft.battle.support
        if not is_busy and (unit in meant or (is_free and helps(unit))):
            joining.append(unit)
            attackers.append(unit)
    yield from (decision.action(v.WITH, unit) for unit in joining)
    if reserves and joining:
        return  # 3.1.6: only now can it be seen who is able to come
    if able := [unit for unit in decision.targets(v.RESERVE) if unit in reserves]:
        yield decision.action(v.RESERVE, able[0])
        return
    battle = Battle(draft.battle.side, hex_, draft.battle.defenders, attackers=attackers)
    firing = list(draft.battle.support)
    guns = sorted(set(support.for_attack(state, battle)) - set(firing), key=lambda u: (cost(u), u))

    def net(count: int) -> float:
        gain = assaults.declared(hex_, attackers, firing + guns[:count])
        return gain - sum(max(cost(gun), 0) + stakes.weights.worthwhile / 2 for gun in guns[:count])

    chosen = guns[: max(range(len(guns) + 1), key=net)]
    yield from (decision.action(v.SUPPORT, gun) for gun in chosen)
    battle.support = firing + chosen
    yield decision.action(v.ROLL if odds.has_strength(state, battle) else v.CALL_OFF)


def loss(stakes: Stakes, decision: Decision) -> Action:
    values, weights = stakes.state.kit.values, stakes.weights
    works = {v.LOSE_EMPLACEMENT: values.emplacement_drm, v.LOSE_FORT: values.fort_drm}

    def cost(action: Action) -> float:
        if action.verb in works:
            return weights.works * works[action.verb]
        tows = stakes.state.tows_of([action.unit])
        return stakes.steps(action.unit)[0] + len(tows) * weights.works

    return min(decision, key=cost)


def retreat(stakes: Stakes, decision: Decision) -> Action:
    """The last unit in an objective stays if it can afford the step, and so may a gun in range."""
    state, subject = stakes.state, decision.subject
    assert isinstance(subject, Retreat)
    unit, kit = subject.unit, state.kit
    here, steps = state.where[unit], stakes.steps(unit)
    if not subject.paths:
        return decision.action(v.HOLD)
    scoring = victory.firing_positions(kit, unit) if unit in kit.sps else 0
    points, enemy = stakes.firing_position, state.held(ENEMY[decision.side])

    def refuge(hex_: Place) -> float:
        value = _ROOM * bool(stacking.with_room(state, unit, 1 << hex_))
        value += stakes.prize(hex_) + points * (scoring >> hex_ & 1)
        contact = (kit.theatre.ring[hex_] & enemy).bit_count()
        return value + (kit.theatre.terrain[hex_].drm - contact) / 10

    best = max(subject.paths, key=refuge)
    stayers = [u for u in state.troops(here) if u != unit and len(stakes.steps(u)) > 1]
    kept = stakes.prize(here) * (not stayers) + points * (scoring >> here & ~scoring >> best & 1)
    crumbles = state.is_broken(unit) and state.factors(unit).morale == retreats.WORST
    if decision.targets(v.HOLD) and len(steps) > 1 and (kept > steps[0] or crumbles):
        return decision.action(v.HOLD)
    return decision.action(v.TO, best)


def advance(stakes: Stakes, decision: Decision, ground: Ground | None) -> Iterator[Action]:
    """To whatever hex is better than its own. Without a plan, only an objective is."""
    state, (vacated, length, chosen) = stakes.state, decision.subject
    best, choice = _SLIGHT, None
    for unit in decision.targets(v.ADVANCE) if chosen is None else [chosen]:
        here, ends = state.where[unit], advancing.paths(state, unit, vacated, length)
        worth = _standing(stakes, ground, unit, [here, *ends])
        for end in ends:
            gain = worth[end] - worth[here]
            gain += stakes.prize(vacated) / 2 * (end != vacated and not stakes.is_ours(vacated))
            if gain > best or (chosen is not None and choice is None):
                best, choice = gain, (unit, end)
    if choice is None:
        yield decision.action(v.STAY)
        return
    if chosen is None:
        yield decision.action(v.ADVANCE, choice[0])
    yield decision.action(v.TO, choice[1])


def _standing(
    stakes: Stakes, ground: Ground | None, unit: Unit, hexes: Sequence[Place]
) -> dict[Place, float]:
    """What each hex is worth to one unit. A company likes company: two have a zone of control."""
    state, found = stakes.state, dict.fromkeys(hexes, 0.0)
    if ground:
        team = next((team for team in ground.teams.values() if unit in team), (unit,))
        found = {h: value / len(team) for h, value in ground.attraction.of(team, hexes).items()}
    for hex_ in hexes:
        others = [other for other in state.troops(hex_) if other != unit]
        found[hex_] += stakes.prize(hex_) / (1 + len(others)) ** 2
        found[hex_] -= _ROOM * bool(stacking.misfits(state.kit, [*others, unit]))
        if stakes.side is ISRAEL and others and hex_ != state.where[unit]:
            found[hex_] += stakes.weights.ground
    return found
