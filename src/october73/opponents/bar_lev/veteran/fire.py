"""Direct fire and shelling, allotted on the exact odds."""

from collections.abc import Iterator, Mapping, Sequence, Set

from october73.engine.terms import ENEMY, ISRAEL, Place, Unit
from october73.games.bar_lev import artillery, bombardment, factors, losses, odds, screening
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.counters import Kind
from october73.games.bar_lev.direct_fire import SimultaneousFire, can_fire
from october73.games.bar_lev.marks import NEUTRALIZED, SCREENED
from october73.opponents.bar_lev.veteran.allotment import Target, allot_fire
from october73.opponents.bar_lev.veteran.lethality import hit_chances, kill_chances
from october73.opponents.bar_lev.veteran.reply import Reply
from october73.opponents.bar_lev.veteran.stakes import Stakes

_SHARED = 0.5
"""Of what goes with a whole stack, the part that is credited for destroying some of it."""
_OUT_OF_CONTACT = 0.3
"""How much it matters to neutralize a unit that has no one to fire at yet."""


def attacks(draft: SimultaneousFire, stakes: Stakes) -> None:
    for target in _first_fire(draft, stakes) if draft.is_first else _allot(draft, stakes):
        draft.add(v.ATTACK, target.units[0])
        for unit in target.units[1:]:
            draft.add(v.ALSO, unit)
        for unit in target.firers:
            draft.add(v.WITH, unit)


def _first_fire(draft: SimultaneousFire, stakes: Stakes) -> list[Target]:
    """12.1: a unit is fired on only once, so a weak first fire may spare it a strong one."""
    whole = SimultaneousFire(draft.state, draft.side, draft.front)
    together, early = _allot(whole, stakes), _allot(draft, stakes)
    used = {unit for target in early for unit in (*target.units, *target.firers)}
    later, chosen = _allot(whole, stakes, used), list[Target]()
    edge = 1 + stakes.weights.neutralization
    in_time = [t for t in together if set(t.firers) <= set(draft.bearing.get(t.units[0], ()))]
    for hexes in _battles(whole):
        first, rest, both, some = (
            sum([target.gain for target in targets if target.hex in hexes])
            for targets in (early, later, together, in_time)
        )
        better = early if edge * first + rest >= both + (edge - 1) * some else in_time
        chosen += [target for target in better if target.hex in hexes]
    return chosen


def _battles(draft: SimultaneousFire) -> list[set[Place]]:
    """The enemy's hexes, in groups that share no firer."""
    battles: list[tuple[set[Place], set[Unit]]] = []
    for target, bearing in draft.bearing.items():
        hexes, firers = {draft.state.where[target]}, set(bearing)
        for battle in [battle for battle in battles if not firers.isdisjoint(battle[1])]:
            battles.remove(battle)
            hexes, firers = hexes | battle[0], firers | battle[1]
        battles.append((hexes, firers))
    return [hexes for hexes, _ in battles]


def _allot(draft: SimultaneousFire, stakes: Stakes, used: Set[Unit] = frozenset()) -> list[Target]:
    stacks: dict[Place, list[Unit]] = {}
    state = draft.state
    # 14.0, 20.2: an HQ that is hit in Israel's turn regroups before it is next needed.
    spared = state.kit.headquarters if state.rules.sequence[state.phase].side is ISRAEL else ()
    for unit in draft.bearing:
        if unit not in used and unit not in spared:
            stacks.setdefault(state.where[unit], []).append(unit)
    targets: list[Target] = []
    for hex_, stack in stacks.items():
        if firers := [unit for unit in draft.bearing[stack[0]] if unit not in used]:
            targets += _groups(draft, stakes, hex_, stack, firers)
    return allot_fire(targets)


def _groups(
    draft: SimultaneousFire, stakes: Stakes, hex_: Place, stack: list[Unit], firers: list[Unit]
) -> Iterator[Target]:
    """Units that are alike in worth for their defence are fired on together."""
    state, kit = draft.state, draft.state.kit
    defence = {unit: factors.defence(state, unit) for unit in stack}
    stack.sort(key=lambda unit: (kit.counters[unit].is_tank, stakes.worth(unit) / defence[unit]))
    chances = kill_chances(kit, any(losses.is_shaken(state, unit) for unit in firers))
    behind = stakes.total(state.marked(state.at(hex_), SCREENED))
    moves_next = state.rules.sequence[state.phase].side is not draft.side
    behind += (1 if moves_next else stakes.weights.opening) * stakes.prizes.get(hex_, 0)
    bearing = {
        rockets: {unit: odds.strength(state, unit, rockets=rockets) for unit in firers}
        for rockets in (False, True)
    }
    for first in range(len(stack)):
        for last in range(first, len(stack)):
            group = stack[first : last + 1]
            share = 1 if len(group) == len(stack) else _SHARED * len(group) / len(stack)
            worth, total = stakes.total(group) + share * behind, sum([defence[u] for u in group])
            ladder = [(n * total or (total + 1) // 2, p * worth) for n, p in enumerate(chances)]
            yield Target(hex_, group, bearing[draft.rockets(group)], ladder)


def silencing(stakes: Stakes, unit: Unit) -> float:
    """What it is worth to neutralize an enemy for one phase of fire."""
    state = stakes.state
    is_engaged = state.hazard[ENEMY[stakes.side]][state.where[unit]]
    share = can_fire(state, unit) * (1 if is_engaged else _OUT_OF_CONTACT)
    return share * stakes.weights.neutralization * stakes.worth(unit)


def destruction(stakes: Stakes, unit: Unit, stack: Sequence[Unit]) -> float:
    """By shells or bombs, which leave time to enter the hex."""
    prize = stakes.prizes.get(stakes.state.where[unit], 0)
    return stakes.worth(unit) + prize / len(stack) ** 2 + silencing(stakes, unit)


def _endangered(stakes: Stakes, guns: Set[Unit]) -> set[Unit]:
    """7.9: towed guns hold their fire if they had better move."""
    state, counters = stakes.state, stakes.state.kit.counters
    alone = {
        gun
        for gun in guns
        if counters[gun].kind is Kind.TOWED
        and not screening.screen(state, state.where[gun], stakes.side)
    }
    if not alone:
        return alone
    reply = Reply(stakes, is_defending=False)
    most = stakes.weights.nerve * reply.hexful
    return {gun for gun in alone if reply.outlook(state.where[gun]).access > most}


def shoots(stakes: Stakes, bearing: Mapping[Place, Sequence[Unit]]) -> list[Target]:
    state, targets = stakes.state, list[Target]()
    leaving = _endangered(stakes, {gun for guns in bearing.values() for gun in guns})
    for hex_, in_range in bearing.items():
        able = [gun for gun in in_range if gun not in leaving]
        stack = bombardment.exposed(state, hex_, ENEMY[stakes.side])
        effects = []
        for unit in stack:
            whole = destruction(stakes, unit, stack)
            again = state.marks[unit] & NEUTRALIZED
            effects.append((unit, whole, whole if again else silencing(stakes, unit)))
        for gun in {id(artillery.table(state, gun)): gun for gun in able}.values():
            table, ladder = artillery.table(state, gun), list[tuple[int, float]]()
            guns = {g: factors.attack(state, g) for g in artillery.fellows(state, gun, able)}
            for column, needed in enumerate(table.strengths):
                if needed * factors.QUARTERS <= sum(guns.values()):
                    gain = 0.0
                    for unit, whole, part in effects:
                        destroyed, neutralized = hit_chances(state, table, column, unit)
                        gain += destroyed * whole + neutralized * part
                    ladder.append((needed * factors.QUARTERS, gain))
            targets.append(Target(hex_, stack, guns, ladder))
    return allot_fire(targets)
