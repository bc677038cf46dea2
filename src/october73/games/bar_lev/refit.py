"""14 to 17: the Regroup/Refit Phase, which belongs to the side whose turn it is not."""

from collections.abc import Sequence
from typing import NamedTuple

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.flood import Places
from october73.engine.terms import ARAB, ISRAEL, Side, Unit
from october73.games.bar_lev import losses, mobilization, placing, supply, tracks
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.counters import AIR_UNITS, Counter, Kind
from october73.games.bar_lev.nations import ADJECTIVES, SUEZ, Front, Nation, army
from october73.games.bar_lev.state import State


class Repair(NamedTuple):
    unit: Unit
    scrapped: Sequence[Unit]


def regroup(state: State, side: Side) -> None:
    """14.0, 20.2."""
    neutralized = state.marked(state.kit.ground[side], m.NEUTRALIZED)
    units = [unit for unit in neutralized if state.occupant(state.where[unit]) in (side, None)]
    for unit in units:
        state.marks[unit] &= ~m.NEUTRALIZED
        state.review(state.where[unit])
    if units:
        state.tell("regroup", f"Regrouped: {state.names(units)}.", "14.0", units)
        losses.lose_exposed_missiles(state)


def receive_aid(state: State, side: Side) -> None:
    """16.0."""
    for item in state.kit.aid:
        if item.turn == state.turn and (item.nation is Nation.ISRAEL) == (side is ISRAEL):
            state.tracks[tracks.aid(item.nation, item.type)] += item.count
            what = tracks.aid_title(item.type, state.kit.tables)
            text = f"{ADJECTIVES[item.nation]} military aid arrives: {item.count} {what}."
            state.tell("points", text, "16.0")


def price(state: State, counter: Counter) -> int:
    """15.2, 15.3: how many counters are scrapped to refit this one."""
    values, israeli = state.kit.values, counter.side is ISRAEL
    if counter.kind in AIR_UNITS:
        return values.israeli_aircraft_scrapped if israeli else values.arab_aircraft_scrapped
    if counter.is_tank:
        return values.israeli_tanks_scrapped if israeli else values.arab_tanks_scrapped
    return values.others_scrapped


def _serves(donor: Counter, wreck: Counter) -> bool:
    if donor.kind in AIR_UNITS or wreck.kind in AIR_UNITS:
        return donor.type == wreck.type
    as_strong = donor.attack >= wreck.attack and donor.defence >= wreck.defence
    return as_strong and donor.is_tank == wreck.is_tank


def donors(state: State, unit: Unit) -> list[Unit]:
    counters = state.kit.counters
    wrecks = state.at(state.where[unit])
    return [other for other in wrecks if other != unit and _serves(counters[other], counters[unit])]


def _refittable(state: State, nation: Nation) -> list[Unit]:
    counters, wrecks = state.kit.counters, state.at(state.kit.to_refit[nation])
    known: dict[str, bool] = {}
    for unit in wrecks:
        if (model := counters[unit].model) not in known:
            known[model] = len(donors(state, unit)) >= price(state, counters[unit])
    return [unit for unit in wrecks if known[counters[unit].model]]


def missile_sites(state: State, front: Front) -> int:
    """16.0: supplied, held and clear of the enemy, in the set-up zone."""
    ground = placing.home_ground(state, front) & ~placing.israeli_zones(state) & state.arab_held
    supplied, theatre = supply.supplied_hexes(state, ARAB), state.kit.theatre
    for hex_ in theatre.canal:
        supplied |= supply.can_trace(state, supplied, hex_, m.WEST) << hex_
    return ground & supplied


def _aidable(state: State, nation: Nation, front: Front) -> list[Unit]:
    kit = state.kit
    types = {
        a.type for a in kit.aid if a.nation is nation and state.tracks[tracks.aid(nation, a.type)]
    }
    lost = state.unmarked(
        (*state.at(kit.scrapped[nation]), *state.at(kit.to_refit[nation])), m.INVERTED
    )
    units = [u for u in lost if kit.counters[u].type in types and kit.counters[u].nation is nation]
    fixed = [unit for unit in units if kit.counters[unit].kind is Kind.FIXED_AIR_DEFENCE]
    return (
        [u for u in units if u not in fixed] if fixed and not missile_sites(state, front) else units
    )


def _invertible(state: State) -> list[Unit]:
    """17.0."""
    kit = state.kit
    scrapped = state.unmarked(state.at(kit.scrapped[Nation.ISRAEL]), m.INVERTED)
    tanks = [unit for unit in scrapped if kit.counters[unit].kind is Kind.TANK]
    return tanks if state.at(kit.reserve_tanks) else []


def activation(state: State, side: Side, front: Front | None) -> Flow[bool]:
    nation = army(side, front or SUEZ)
    offers: list[Offer] = [
        (v.REFIT, _refittable(state, nation)),
        (v.AID, _aidable(state, nation, front or SUEZ)),
        (v.INVERT, _invertible(state) if side is ISRAEL else ()),
    ]
    if not any(units for _, units in offers):
        return False
    prompt = f"Return any {ADJECTIVES[nation]} losses to play. To refit one, others are scrapped."
    action: Action = yield state.ask(v.REFITTING, side, prompt, bare(v.END), *offers, front=front)
    if action.verb is v.REFIT:
        yield from _refit(state, action.unit, front)
    elif action.verb is v.AID:
        state.tracks[tracks.aid(nation, state.kit.counters[action.unit].type)] -= 1
        yield from _return_to_play(state, action.unit, "is restored by military aid", "16.0")
    elif action.verb is v.INVERT:
        state.marks[action.unit] |= m.INVERTED
        state.tell("status", "", "17.0", [action.unit])
        reserve = state.at(state.kit.reserve_tanks)[0]
        yield from _return_to_play(
            state, reserve, f"takes the crews of {state.name(action.unit)}", "17.0"
        )
    return action.verb is not v.END


def _refit(state: State, unit: Unit, front: Front | None) -> Flow[None]:
    kit, counter = state.kit, state.kit.counters[unit]
    spare, scrapped = donors(state, unit), list[Unit]()
    while needed := price(state, counter) - len(scrapped):
        sorts = {_sort(state, other) for other in spare}
        if len(sorts) == 1 or len(spare) == needed:
            chosen = spare[0]
        else:
            prompt = f"Scrap {needed} more to refit {counter.name}."
            subject, offer = Repair(unit, scrapped), (v.SCRAP, spare)
            action = yield state.ask(
                v.SCRAPPING, counter.side, prompt, offer, subject=subject, front=front
            )
            chosen = action.unit
        scrapped, spare = [*scrapped, chosen], [other for other in spare if other != chosen]
    for other in scrapped:
        state.put(other, kit.scrapped[counter.army])
    state.tell("refit", f"Scrapped: {state.names(scrapped)}.", "15.0", scrapped)
    yield from _return_to_play(state, unit, "is refitted", "15.4")


def _sort(state: State, unit: Unit) -> tuple[str, str]:
    """Counters of one sort differ in nothing that a rule reads."""
    counter = state.kit.counters[unit]
    by_brigade = state.kit.stacks_by_brigade and counter.side is ISRAEL
    model = counter.type if counter.kind in AIR_UNITS else counter.model
    return model + "+" * (unit in state.converged), counter.formation * by_brigade


def _return_to_play(state: State, unit: Unit, how: str, rule: str) -> Flow[None]:
    kit, counter = state.kit, state.kit.counters[unit]
    if counter.kind is Kind.FIXED_AIR_DEFENCE and counter.front:
        prompt, offer = (
            f"Choose a site for {counter.name}.",
            (v.TO, Places(missile_sites(state, counter.front))),
        )
        action = yield state.ask(
            v.MISSILE_SITE, ARAB, prompt, offer, subject=unit, front=counter.front
        )
        placing.stand(state, unit, action.place)
    elif unit in kit.wing_of or unit in kit.helicopters[ARAB]:
        state.send(unit, kit.airfields[counter.army])
    elif counter.side is ARAB:
        state.send(unit, kit.arrivals[counter.army])
    else:
        mobilization.to_a_front_box(state, unit)
    state.count_losses()
    state.tell("refit", f"{counter.name} {how}.", rule, [unit])
