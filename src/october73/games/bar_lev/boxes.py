"""The boxes of the Armed Forces Charts, and the other places off the maps."""

from collections.abc import Sequence

from october73.engine.board import Box
from october73.engine.rules import OUT_OF_PLAY
from october73.engine.terms import ARAB, ISRAEL
from october73.games.bar_lev.nations import ADJECTIVES, FRONTS, GOLAN, HOSTS, SUEZ, Front, Nation

_ARMIES = Nation.ISRAEL, *HOSTS.values()


def _own(nation: Nation, word: str, title: str) -> Box:
    adjective, side = ADJECTIVES[nation], ISRAEL if nation is Nation.ISRAEL else ARAB
    return Box(f"{adjective.lower()}-{word}", f"{adjective} {title}", side)


TO_COME = Box("to-come", "Still to come", shown=False)
SET_ASIDE = Box("set-aside", "Set aside for converging", shown=False)
RESERVE_TANKS = Box("reserve-tanks", "Reserve tanks", ISRAEL)
ABOARD = Box("aboard", "Aboard helicopters")
WEST_EXIT = Box("west-exit", "Left by the west edge", ISRAEL)
FRONT_BOXES = {front: Box(f"{front}-box", f"{FRONTS[front]} Front Box", ISRAEL) for front in Front}
SKIES = {front: Box(f"over-{front}", f"Over the {FRONTS[front]} front") for front in Front}
RESERVES = {front: _own(host, "reserves", "reserves") for front, host in HOSTS.items()}
ARRIVALS = {
    nation: _own(nation, "arrivals", "units waiting to enter")
    for nation in (*HOSTS.values(), Nation.IRAQ, Nation.JORDAN)
}
AIRFIELDS = {nation: _own(nation, "airfields", "airfields") for nation in _ARMIES}
TO_REFIT = {nation: _own(nation, "refit", "units to be refitted") for nation in _ARMIES}
SCRAPPED = {nation: _own(nation, "scrapped", "units scrapped") for nation in _ARMIES}


def boxes(fronts: Sequence[Front]) -> list[Box]:
    armies = [Nation.ISRAEL, *(HOSTS[front] for front in fronts)]
    arriving = armies[1:] + [Nation.IRAQ, Nation.JORDAN] * (GOLAN in fronts)
    return [
        OUT_OF_PLAY,
        TO_COME,
        SET_ASIDE,
        *(FRONT_BOXES[front] for front in fronts),
        *(ARRIVALS[nation] for nation in arriving),
        *(SKIES[front] for front in fronts),
        ABOARD,
        *(chart[nation] for chart in (AIRFIELDS, TO_REFIT, SCRAPPED) for nation in armies),
        *(RESERVES[front] for front in fronts),
        RESERVE_TANKS,
        *[WEST_EXIT] * (SUEZ in fronts),
    ]
