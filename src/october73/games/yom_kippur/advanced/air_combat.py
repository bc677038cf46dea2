"""K: air combat, hex by hex. The escorts are fought first, and then whatever they escort."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, bare
from october73.engine.forecast import Forecast, Tally, Term
from october73.engine.terms import ENEMY, Side, Unit
from october73.games.yom_kippur.advanced import sky
from october73.games.yom_kippur.advanced.kit import AIR_COLUMNS
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.advanced.vocabulary import AIR_COMBAT, AT, DONE
from october73.games.yom_kippur.kit import WORST_ODDS
from october73.games.yom_kippur.marks import FOUGHT, INTERCEPTING
from october73.games.yom_kippur.odds import odds
from october73.games.yom_kippur.vocabulary import WITH


class Attack(NamedTuple):
    """One ratio and one roll."""

    targets: tuple[Unit, ...]
    attackers: tuple[Unit, ...] = ()


class Dogfight(NamedTuple):
    """One side's attacks in one round, part declared."""

    own: Sequence[Unit]
    enemies: Sequence[Unit]
    attacks: tuple[Attack, ...]


def _total(state: AdvancedState, units: Sequence[Unit]) -> int:
    return sum([sky.value(state, unit) for unit in units])


def is_legal(state: AdvancedState, attack: Attack) -> bool:
    return _total(state, attack.attackers) * WORST_ODDS >= _total(state, attack.targets)


def forecast(state: AdvancedState, attack: Attack) -> Forecast:
    tallies = tuple(
        Tally(title, tuple(Term(state.name(unit), sky.value(state, unit)) for unit in units))
        for title, units in (("Attack", attack.attackers), ("Defence", attack.targets))
    )
    column = min(odds(tallies[0].total, tallies[1].total).column, len(AIR_COLUMNS) - 1)
    side = state.kit.counters[attack.attackers[0]].side
    table = state.kit.air_tables[side]
    faces = tuple(sky.OUTCOMES[table.result(column, die)] for die in range(1, 7))
    title = f"Air attack on {' and '.join(map(state.name, attack.targets))}"
    return Forecast(title, "A.K.air", faces, AIR_COLUMNS[column], tallies, side=side)


def activation(state: AdvancedState, side: Side) -> Flow[bool]:
    """The whole fight in one hex. `side` is the one that is raiding."""
    raids, sent = sky.flights(state, side), sky.flights(state, ENEMY[side])
    waiting = [hex_ for hex_ in sent.keys() & raids if not state.marked(sent[hex_], FOUGHT)]
    if not waiting:
        return False
    hex_ = min(waiting)
    interceptors, raiders = sent[hex_], raids[hex_]
    escorts = state.marked(raiders, INTERCEPTING)
    if not escorts or (yield from _round(state, side, interceptors, escorts, escorts)):
        present = [unit for unit in interceptors if state.where[unit] == hex_]
        escorted = [unit for unit in raiders if unit not in escorts]
        bombers = [unit for unit in escorted if sky.is_bombing(state, unit)]
        yield from _round(state, side, present, escorted, bombers)
    for unit in state.on_map(interceptors):
        state.marks[unit] |= FOUGHT
    return True


def _round(
    state: AdvancedState,
    side: Side,
    interceptors: list[Unit],
    raiders: list[Unit],
    armed: list[Unit],
) -> Flow[bool]:
    """Both sides roll before any result applies. Returns whether the interceptors attacked."""
    attacks = yield from _declare(state, ENEMY[side], interceptors, raiders)
    replies = yield from _declare(state, side, armed, interceptors)
    results = []
    for attack in (*attacks, *replies):
        hexes = [state.where[attack.targets[0]]]
        outcome = yield from state.roll(forecast(state, attack), attack.attackers, hexes)
        results.append((attack.targets, outcome))
    for targets, outcome in results:
        sky.suffer(state, targets, outcome, "A.K.air.a")
    return bool(attacks)


def _declare(
    state: AdvancedState, side: Side, own: list[Unit], enemies: list[Unit]
) -> Flow[tuple[Attack, ...]]:
    """An attack is its targets, then its attackers. The next target begins the next attack."""
    attacks: tuple[Attack, ...] = ()
    while True:
        last = attacks[-1] if attacks else None
        closed = last is None or is_legal(state, last)
        aiming = last.targets if last and not last.attackers else ()
        free = tuple(u for u in own if not any(u in attack.attackers for attack in attacks))
        targets = [
            unit
            for unit in enemies
            if (closed or aiming)
            and not any(unit in attack.targets for attack in attacks)
            and is_legal(state, Attack((*aiming, unit), free))
        ]
        if not attacks and not targets:
            return ()
        prompt = _prompt(state, [*own, *enemies])
        offers = bare(DONE, closed), (AT, targets), (WITH, free if last else ())
        subject = Dogfight(own, enemies, attacks)
        action: Action = yield state.ask(AIR_COMBAT, side, prompt, *offers, subject=subject)
        if action.verb is DONE:
            return attacks
        if action.verb is WITH and last:
            attacks = (*attacks[:-1], Attack(last.targets, (*last.attackers, action.unit)))
        else:
            attacks = (*(attacks[:-1] if aiming else attacks), Attack((*aiming, action.unit)))


def _prompt(state: AdvancedState, engaged: list[Unit]) -> str:
    met = "escorts" if len(state.marked(engaged, INTERCEPTING)) == len(engaged) else "raid itself"
    return (
        f"The interceptors meet the {met} in {state.label(state.where[engaged[0]])}. "
        "Choose targets, then attackers. Both sides fire at once."
    )


def suggested(state: AdvancedState, own: Sequence[Unit], enemies: Sequence[Unit]) -> list[Attack]:
    """The attacks that can be expected to do most harm."""

    def harm(attack: Attack) -> int:
        return sky.harm(state, attack.targets, (f.code for f in forecast(state, attack).faces))

    plans = list(_plans(state, own, enemies))
    harms = {attack: harm(attack) for attack in {attack for plan in plans for attack in plan}}
    return max(plans, key=lambda plan: sum(harms[attack] for attack in plan))


def _plans(
    state: AdvancedState, own: Sequence[Unit], enemies: Sequence[Unit]
) -> Iterator[list[Attack]]:
    for attackers in _groups(own):
        for targets in _groups(enemies):
            if own[0] in attackers and is_legal(state, attack := Attack(targets, attackers)):
                rest = (
                    [u for u in own if u not in attackers],
                    [u for u in enemies if u not in targets],
                )
                yield from ([attack, *plan] for plan in _plans(state, *rest))
    yield []


def _groups(units: Sequence[Unit]) -> Iterator[tuple[Unit, ...]]:
    for size in range(len(units), 0, -1):
        yield from combinations(units, size)
