"""I.2, J: strengths, terrain and odds."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from october73.engine.forecast import Forecast, Outcome, Tally, Term, Tone
from october73.engine.terms import Place, Side, Unit
from october73.games.yom_kippur import artillery
from october73.games.yom_kippur.attack_groups import Combat
from october73.games.yom_kippur.kit import BEST_ODDS, COLUMNS, WORST_ODDS, Kit
from october73.games.yom_kippur.marks import CROSSED, LANDED, RETREATED
from october73.games.yom_kippur.state import State

OUTCOMES = {
    outcome.code: outcome
    for outcome in (
        Outcome("AE", "attacker eliminated", Tone.BAD),
        Outcome("AR", "attacker reduced", Tone.BAD),
        *(Outcome(f"A{n}", f"attacker retreats {n}", Tone.BAD) for n in (3, 2, 1)),
        Outcome("-", "no effect", Tone.NEUTRAL),
        *(Outcome(f"D{n}", f"defender retreats {n}", Tone.GOOD) for n in (1, 2, 3)),
        Outcome("DR", "defender reduced", Tone.GOOD),
        Outcome("DE", "defender eliminated", Tone.GOOD),
    )
}
EVENS = COLUMNS.index("1 to 1")


class Odds(NamedTuple):
    column: int
    die_bonus: int = 0

    def __str__(self) -> str:
        return COLUMNS[self.column] + (f", die +{self.die_bonus}" if self.die_bonus else "")


def odds(attack: int, defence: int) -> Odds:
    """Round for the defender; each step past 6 to 1 adds one to the die.

    Only defensive artillery can make the odds worse than 1 to 3, and then they count as that.
    """
    if attack < defence:
        return Odds(EVENS + 1 - min(-(-defence // attack), WORST_ODDS))
    ratio = attack // max(defence, 1)
    return Odds(EVENS - 1 + min(ratio, BEST_ODDS), max(ratio - BEST_ODDS, 0))


def attack_term(state: State, unit: Unit, targets: Iterable[Place] = ()) -> Term:
    """J.6, G.4.b, G.5.b, O.1, A.J: each halving in turn, rounding up, then a fortified line."""
    theatre, here, marks = state.kit.theatre, state.where[unit], state.marks[unit]
    terrain, sides = theatre.terrain[here], [(here, hex_) for hex_ in targets]
    strength, halvings = state.cf(unit), []
    for divisor, reason in (
        (terrain.attack_divisor, f"from {terrain.terrain}"),
        (2 if marks & CROSSED else 1, "after crossing"),
        (2 if marks & LANDED else 1, "after landing"),
        (1 if theatre.river.isdisjoint(sides) else 2, "across a river"),
    ):
        if divisor > 1:
            strength = -(-strength // divisor)
            halvings.append(reason)
    changes = f", halved {' and '.join(halvings)}" if halvings else ""
    if not theatre.fortified.isdisjoint(sides):
        penalty = state.kit.values.fortified_line_penalty
        strength = max(strength - penalty, 1)
        changes += f", less {penalty} across a fortified line"
    return Term(state.name(unit) + (changes and f" ({state.cf(unit)}{changes})"), strength)


def is_defenceless(state: State, hex_: Place) -> bool:
    """A.I: whether the hex holds only helicopters, which have no combat factor."""
    counters = state.kit.counters
    return not any(counters[unit].is_land and counters[unit].cf for unit in state.at(hex_))


def defence_terms(state: State, hex_: Place) -> list[Term]:
    """J.3 to J.6, P, A.J.3. A unit that has retreated into the hex adds nothing (I.3.e)."""
    units = [u for u in state.land_units(hex_) if state.cf(u) and not state.marks[u] & RETREATED]
    if not units and is_defenceless(state, hex_):
        return []
    terms = [Term(state.name(unit), state.cf(unit)) for unit in units]
    bonuses = defence_bonuses(state.kit, hex_, [term.value for term in terms])
    return terms + [Term(label, value) for label, value in bonuses if value]


def defence_bonuses(kit: Kit, hex_: Place, factors: Sequence[int]) -> Iterable[tuple[str, int]]:
    """What the ground adds to defenders with these combat factors."""
    theatre, values, terrain = kit.theatre, kit.values, kit.theatre.terrain[hex_]
    multiplied = (terrain.defence_multiplier - 1) * sum(factors)
    return (
        (terrain.terrain.capitalize(), multiplied + terrain.hex_defence),
        ("Fortified camp", values.camp_defence * len(factors) * (hex_ in theatre.camps)),
        ("Town", values.town_defence * (hex_ in theatre.towns)),
        ("Kibbutz", values.kibbutz_defence * (hex_ in theatre.kibbutzim)),
    )


def _fire_terms(state: State, guns: Iterable[Unit]) -> list[Term]:
    return [Term(f"{state.name(gun)} firing", artillery.fire(state, gun)) for gun in sorted(guns)]


def forecast(
    state: State, side: Side, combat: Combat, defending_guns: Iterable[Unit] = ()
) -> Forecast:
    attackers = [attack_term(state, unit, combat.targets) for unit in sorted(combat.attackers)]
    defenders = [term for hex_ in sorted(combat.targets) for term in defence_terms(state, hex_)]
    attack = Tally("Attack", (*attackers, *_fire_terms(state, combat.guns)))
    defence = Tally("Defence", (*defenders, *_fire_terms(state, defending_guns)))
    ratio, table = odds(attack.total, defence.total), state.kit.tables[side]
    title = f"Attack on {' and '.join(map(state.label, sorted(combat.targets)))}"
    if not defenders and all(is_defenceless(state, hex_) for hex_ in combat.targets):
        return Forecast(title, "A.I", (OUTCOMES["DE"],) * 6, "no contest", side=side)
    return Forecast(
        title,
        "B.I.3",
        tuple([OUTCOMES[code] for code in table.faces(ratio.column, ratio.die_bonus)]),
        str(ratio),
        (attack, defence),
        side=side,
    )
