"""7.1, 7.3 to 7.6: strengths, odds, shifts and modifiers. They serve both preview and roll."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from october73.components.charts import DieTable
from october73.engine.forecast import Forecast, Outcome, Tally, Term, Tone
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.shock_troop import advance, results, supply
from october73.games.shock_troop.counters import Kind, Type
from october73.games.shock_troop.options import COUNT_COMPANIES
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import COLUMNS, OUTCOMES, RESULTS
from october73.games.shock_troop.vocabulary import ADJECTIVES

BEST = len(COLUMNS) - 1
UNOPPOSED = BEST + 1
"""7.1.C: 5 to 1, a column that exists only to be shifted from."""

_QUARTERS = 4
_FRACTIONS = ("", "¼", "½", "¾")

Part = tuple[str, int]
"""A named share of a strength, in quarters of a point."""


@dataclass
class Battle:
    side: Side
    """The attacker."""
    hex: Place
    defenders: list[Unit]
    is_counterattack: bool = False
    attackers: list[Unit] = field(default_factory=list)
    support: list[Unit] = field(default_factory=list)
    """The SP and TOW units that fire for Israel, whether it attacks or defends."""


class Reckoning(NamedTuple):
    column: int
    shifts: list[Term]
    modifiers: list[Term]


def dominant_types(state: State, hex_: Place, defenders: Sequence[Unit]) -> list[Type]:
    """7.1.A: the type with more units, or both if the defender has the choice."""
    kit, counts = state.kit, [state.features.emplacements >> hex_ & 1, 0]
    battalion = kit.values.companies_in_a_hex if COUNT_COMPANIES in kit.options else 1
    for unit in defenders:
        counter = kit.counters[unit]
        counts[counter.type] += battalion if counter.is_battalion else 1
    return [type_ for type_ in Type if counts[type_] == max(counts)]


def types(state: State, battle: Battle) -> list[Type]:
    """Those that the defender may choose from. Under 7.3 that is any type present."""
    if not state.kit.split_combat:
        return dominant_types(state, battle.hex, battle.defenders)
    present = {state.kit.counters[unit].type for unit in battle.defenders}
    return sorted(present | {Type.ARMOUR} if is_emplaced(state, battle) else present)


def is_emplaced(state: State, battle: Battle) -> bool:
    return bool(state.features.emplacements >> battle.hex & 1)


def engaged(state: State, units: Sequence[Unit], type_: Type) -> Sequence[Unit]:
    """7.3.B: under that option, only the units of the dominant type count."""
    if not state.kit.split_combat:
        return units
    return [unit for unit in units if state.kit.counters[unit].type is type_]


def firing(state: State, battle: Battle, type_: Type) -> list[Unit]:
    """7.2.3: a TOW fires only at armour."""
    return [u for u in battle.support if type_ is Type.ARMOUR or u not in state.hosts]


def fire(
    state: State, units: Iterable[Unit], type_: Type, *, defending: bool = False
) -> list[Part]:
    """6.5.B, 7.2.4: the strengths of attackers or supporters."""
    parts = []
    for unit in units:
        name, quarters = state.name(unit), state.factors(unit)[type_] * _QUARTERS
        if defending:
            name, quarters = f"{name}, at half", quarters // 2
        if not supply.in_supply(state, unit):
            name, quarters = f"{name}, halved out of supply", quarters // 2
        parts.append((name, quarters))
    return parts


def attack(state: State, battle: Battle, type_: Type) -> list[Part]:
    support = firing(state, battle, type_) if battle.side is ISRAEL else []
    return fire(state, [*engaged(state, battle.attackers, type_), *support], type_)


def defence(state: State, battle: Battle, type_: Type) -> list[Part]:
    kit, parts = state.kit, []
    for unit in engaged(state, battle.defenders, type_):
        factors = state.factors(unit)
        parts.append((state.name(unit), factors[type_] * _QUARTERS))
        if type_ is Type.ARMOUR and kit.counters[unit].kind is Kind.ARTILLERY:  # 7.1.B
            parts.append((f"{state.name(unit)}, leg strength too", factors.leg * _QUARTERS))
    if is_emplaced(state, battle):
        parts.append(("Emplacement", kit.values.emplacement_strength * _QUARTERS))
    if battle.side is ARAB:
        parts += fire(state, firing(state, battle, type_), type_, defending=True)
    return parts


def total(parts: Iterable[Part]) -> int:
    """7.4.A: fractions are kept until the end."""
    return sum([quarters for _, quarters in parts]) // _QUARTERS


def has_strength(state: State, battle: Battle) -> bool:
    """An attack needs an attacker and, except under 7.3, some strength."""
    if state.kit.split_combat or not battle.attackers:
        return bool(battle.attackers)
    # A unit with 2 of each strength has some however the fight goes, even if it is halved.
    if any(min(state.factors(unit)[:2]) >= 2 for unit in battle.attackers):
        return True
    return any(total(attack(state, battle, type_)) for type_ in types(state, battle))


def figure(quarters: int) -> str:
    whole, rest = divmod(quarters, _QUARTERS)
    return f"{whole if whole or not rest else ''}{_FRACTIONS[rest]}"


def tally(title: str, parts: Sequence[Part]) -> Tally:
    terms = []
    for name, quarters in parts:
        whole, rest = divmod(quarters, _QUARTERS)
        terms.append(Term(f"{name} ({figure(quarters)})" if rest else name, whole))
    if carried := total(parts) - sum([term.value for term in terms]):
        terms.append(Term("The fractions together", carried))
    return Tally(title, tuple(terms))


def column(attack: int, defence: int) -> int:
    """7.4: before shifts."""
    if attack < defence or not attack:
        return 0
    return min(attack // defence, BEST) if defence else UNOPPOSED


def _shifts(state: State, battle: Battle, type_: Type) -> Iterator[Term]:
    counters, values = state.kit.counters, state.kit.values
    attackers = [counters[unit] for unit in battle.attackers]
    if battle.side is ISRAEL and len({counter.type for counter in attackers}) > 1:
        yield Term("Combined arms", values.combined_arms_shift)
    if battle.side is ISRAEL and any(unit in state.hosts for unit in firing(state, battle, type_)):
        yield Term("TOW support", values.tow_shift)
    if 2 * sum([counter.elite for counter in attackers]) >= len(attackers):
        yield Term("Elite attackers", values.elite_attack_shift)
    if any(counters[unit].elite for unit in battle.defenders):
        yield Term("Elite defenders", -values.elite_defence_shift)


def _tank_hunter_shifts(state: State, battle: Battle) -> int:
    counters = state.kit.counters
    if not any(counters[unit].type is Type.ARMOUR for unit in battle.defenders):
        return 0
    hunters = sum([counters[unit].kind is Kind.TANK_HUNTER for unit in battle.attackers])
    return hunters * state.kit.values.tank_hunter_shift


def cover(state: State, hex_: Place) -> list[Term]:
    """3.3, 7.6.1: what the hex itself adds to the die."""
    terrain = state.kit.theatre.terrain[hex_]
    terms = [Term(terrain.terrain.capitalize(), terrain.drm)] if terrain.drm else []
    if state.features.emplacements >> hex_ & 1:
        terms.append(Term("Emplacement", state.kit.values.emplacement_drm))
    return terms + fort(state, hex_)


def fort(state: State, hex_: Place) -> list[Term]:
    manned = (state.features.forts & state.held(ARAB)) >> hex_ & 1
    return [Term("Fort", state.kit.values.fort_drm)] if manned else []


def is_scattered(state: State, unit: Unit) -> bool:
    """7.6.2."""
    close = state.kit.board.within(state.where[unit], state.kit.values.integrity_distance)
    return any(state.where[other] not in close for other in advance.comrades(state, unit))


def _modifiers(state: State, battle: Battle) -> list[Term]:
    kit, terms = state.kit, cover(state, battle.hex)
    if all((state.where[unit], battle.hex) in kit.theatre.wadis for unit in battle.attackers):
        terms.append(Term("Across a wadi", kit.values.wadi_drm))
    if battle.side is ARAB and any(is_scattered(state, unit) for unit in battle.attackers):
        terms.append(Term("Formation not together", kit.values.integrity_drm))
    return terms


def reckon(state: State, battle: Battle, type_: Type, attack: int, defence: int) -> Reckoning:
    """7.4 to 7.6: from the two strengths to the column and the die's modifiers."""
    shifts, modifiers = list(_shifts(state, battle, type_)), _modifiers(state, battle)
    shifted = column(attack, defence) + sum([shift.value for shift in shifts])
    final = min(max(shifted, 0), BEST)
    if hunters := _tank_hunter_shifts(state, battle):  # 7.5.2
        if fitting := min(hunters, BEST - final):
            shifts.append(Term("Tank hunters", fitting))
        if hunters > fitting:
            modifiers.append(Term("Tank hunters beyond the last column", fitting - hunters))
        final += fitting
    return Reckoning(final, shifts, modifiers)


def forecast(state: State, battle: Battle, type_: Type) -> Forecast:
    ours = tally("Attack", attack(state, battle, type_))
    theirs = tally("Defence", defence(state, battle, type_))
    final, shifts, modifiers = reckon(state, battle, type_, ours.total, theirs.total)
    drm = Tally("Die modifier", tuple(modifiers))
    exposed = [*engaged(state, battle.defenders, type_), *bystanders(state, battle)]
    word = "counterattack" if battle.is_counterattack else "attack"
    return Forecast(
        f"{ADJECTIVES[battle.side]} {word} on {state.label(battle.hex)}",
        "7.4",
        faces(state, state.kit.tables.combat[battle.side], final, drm.total, exposed),
        COLUMNS[final],
        (ours, theirs, Tally("Column shifts", tuple(shifts)), drm),
        (f"Fought with {type_.name.lower()} strengths.",),
        side=battle.side,
    )


def bystanders(state: State, battle: Battle) -> list[Unit]:
    """7.2.4.D: the SP units that fire in defence from close enough to share the result."""
    if battle.side is ISRAEL:
        return []
    close = state.kit.board.within(battle.hex, 1)
    return [u for u in battle.support if u not in state.hosts and state.where[u] in close]


def faces(
    state: State, table: DieTable, column: int, drm: int, exposed: Sequence[Unit]
) -> tuple[Outcome, ...]:
    counters = [state.kit.counters[unit] for unit in exposed]

    def outcome(code: str) -> Outcome:
        plain = OUTCOMES[code]
        hurts = counters and plain.tone is Tone.GOOD
        if hurts and all(results.shrugs_off(counter, RESULTS[code]) for counter in counters):
            return replace(plain, meaning="no effect on a battalion", tone=Tone.NEUTRAL)
        return plain

    codes = table.faces(column, drm)
    outcomes = {code: outcome(code) for code in set(codes)}
    return tuple([outcomes[code] for code in codes])


def bombardment(
    state: State, title: str, rule: str, hex_: Place, parts: Sequence[Part], modifiers: list[Term]
) -> Forecast:
    """A roll on the table that barrages, air strikes and breakthroughs share."""
    tables, strength = state.kit.tables, tally("Strength", parts)
    index, drm = tables.barrage_column(strength.total), Tally("Die modifier", tuple(modifiers))
    outcomes = faces(state, tables.barrage, index, drm.total, troops := state.troops(hex_))
    title = f"{title} on {state.label(hex_)}"
    side = ENEMY[state.side(troops[0])] if troops else ISRAEL  # only the Arabs have works
    return Forecast(title, rule, outcomes, f"strength {strength.total}", (strength, drm), side=side)


def printed(state: State, units: Iterable[Unit], type_: Type) -> list[Part]:
    return [(state.name(unit), state.factors(unit)[type_] * _QUARTERS) for unit in units]
