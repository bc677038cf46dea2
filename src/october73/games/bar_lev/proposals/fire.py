"""Proposals for shelling, screens and direct fire."""

from collections.abc import Mapping, Sequence
from random import Random

from october73.engine.terms import ENEMY, Place, Unit
from october73.games.bar_lev import artillery, bombardment, factors, odds, screening
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.artillery import Shoot
from october73.games.bar_lev.direct_fire import Attack, SimultaneousFire
from october73.games.bar_lev.proposals.worth import effect, worth
from october73.games.bar_lev.screening import Screens
from october73.games.bar_lev.state import State

_THRIFT = 0.6
"""Between 0, which would put every gun on one hex, and 1, which would spread them thinnest."""


def best_guns(
    state: State, hex_: Place, chosen: Sequence[Unit], able: Sequence[Unit]
) -> tuple[float, list[Unit]]:
    """Those chosen and as many more as are worth it, and a measure of the shoot."""
    best: tuple[float, list[Unit]] = 0, []
    targets = bombardment.exposed(state, hex_, ENEMY[state.kit.counters[[*chosen, *able][0]].side])
    for first in chosen[:1] or {id(artillery.table(state, gun)): gun for gun in able}.values():
        guns, column = [*chosen, *artillery.fellows(state, first, able)], None
        for count in range(max(len(chosen), 1), len(guns) + 1):
            strength = sum(factors.attack(state, gun) for gun in guns[:count])
            if column != (
                column := artillery.table(state, first).column(strength // factors.QUARTERS)
            ):
                harm = sum(
                    effect(artillery.forecast(state, guns[:count], t)) * worth(state, [t])
                    for t in targets
                )
                best = max(best, (harm / strength**_THRIFT, guns[:count]))
    return best


def best_shoot(state: State, bearing: Mapping[Place, Sequence[Unit]]) -> Shoot:
    """Guns with few targets are used first."""
    choices: dict[Unit, int] = {}
    for gun in (gun for guns in bearing.values() for gun in guns):
        choices[gun] = choices.get(gun, 0) + 1
    shoots = {
        h: best_guns(state, h, [], sorted(guns, key=choices.__getitem__))
        for h, guns in bearing.items()
    }
    hex_ = max(shoots, key=shoots.__getitem__)
    return Shoot(hex_, shoots[hex_][1])


def screens(draft: Screens, chance: Random) -> None:
    """A screen is worth its risk unless it is weaker than what it hides."""
    state = draft.state
    for hex_ in [hex_ for hex_ in draft.threatened if hex_ not in draft.hexes]:
        strength = sum(factors.defence(state, u) for u in screening.screen(state, hex_, draft.side))
        if 2 * strength >= sum(factors.defence(state, u) for u in state.troops(hex_, draft.side)):
            draft.add(v.SCREEN, hex_)


def finish_attack(draft: SimultaneousFire) -> None:
    """Everything eligible joins the last attack, up to the best odds."""
    last = draft.attacks[-1]
    for unit in draft.free_firers(last.targets):
        if draft.column(last.firers, last.targets) != draft.state.kit.tables.best_odds:
            draft.add(v.WITH, unit)


def _promise(draft: SimultaneousFire, firers: Sequence[Unit], targets: Sequence[Unit]) -> float:
    """The expected gain, with a little credit for strength toward the next column."""
    state, rockets = draft.state, draft.rockets(targets)
    attack = sum(odds.strength(state, unit, rockets=rockets) for unit in firers)
    defence = sum(factors.defence(state, unit) for unit in targets)
    column = odds.column(state, attack, defence)
    codes = () if column is None else state.kit.tables.direct_fire.faces(column, 0)
    chances = codes.count(bombardment.DESTROYED.code)
    return (chances + min(attack / defence, state.kit.tables.best_odds) / 4) * worth(state, targets)


def _openings(draft: SimultaneousFire, firer: Unit, taken: set[Unit]) -> list[Attack]:
    """A new attack on one unit, on a stack's tanks, or on the whole stack."""
    state, stacks = draft.state, dict[Place, list[Unit]]()
    for target, firers in draft.bearing.items():
        if firer in firers and target not in taken:
            stacks.setdefault(state.where[target], []).append(target)
    groups = []
    for stack in stacks.values():
        groups += [[unit] for unit in stack]
        groups += [stack, [unit for unit in stack if state.kit.counters[unit].is_tank]]
    return [Attack(group) for group in groups if group]


def _assign(
    draft: SimultaneousFire, firers: list[Unit], attacks: list[Attack], *, may_open: bool
) -> None:
    for firer in firers:
        taken = draft.used.union(*(attack.targets for attack in attacks))
        choices = [a for a in attacks if all(firer in draft.bearing[t] for t in a.targets)]
        choices += _openings(draft, firer, taken) if may_open else []
        if choices:
            best = max(
                choices,
                key=lambda a: (
                    _promise(draft, [*a.firers, firer], a.targets)
                    - _promise(draft, a.firers, a.targets)
                ),
            )
            attacks += [] if best.firers else [best]
            best.firers.append(firer)


def attacks(draft: SimultaneousFire, chance: Random) -> None:
    if not draft.is_whole:
        finish_attack(draft)
    firers = sorted({unit for units in draft.bearing.values() for unit in units} - draft.used)
    chance.shuffle(firers)
    firers.sort(key=lambda unit: -factors.attack(draft.state, unit))
    planned: list[Attack] = []
    _assign(draft, firers, planned, may_open=True)
    sound = [
        attack for attack in planned if draft.column(attack.firers, attack.targets) is not None
    ]
    idle = [unit for attack in planned if attack not in sound for unit in attack.firers]
    _assign(draft, idle, sound, may_open=False)
    for attack in sorted(sound, key=lambda attack: draft.state.where[attack.targets[0]]):
        draft.add(v.ATTACK, attack.targets[0])
        for unit in attack.targets[1:]:
            draft.add(v.ALSO, unit)
        for unit in attack.firers:
            draft.add(v.WITH, unit)
