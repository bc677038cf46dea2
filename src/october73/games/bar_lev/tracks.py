"""The scales on the charts: operation points, losses and military aid."""

from collections.abc import Iterator, Mapping, Sequence

from october73.engine.rules import Track
from october73.games.bar_lev.nations import ADJECTIVES, Nation
from october73.games.bar_lev.tables import Tables


def _ids(word: str) -> dict[Nation, str]:
    return {nation: f"{adjective.lower()}-{word}" for nation, adjective in ADJECTIVES.items()}


OPS = _ids("ops")
EXTRA_OPS = _ids("extra-ops")
HQ_HEXES = _ids("hq-hexes")
LOSSES = _ids("losses")
BROKEN = _ids("morale-broken")
FREE_BRIGADE = "free-brigade"
BRIDGES_BUILT = "israeli-bridges-built"
SWIMMERS = "israeli-amphibious-moves"
EFFORT_MADE = "effort-made"
UN_ROLLS = "un-rolls"
FIRST_MISSILE_LOSS = "first-missile-loss"


def aid(nation: Nation, type_: str) -> str:
    return f"{ADJECTIVES[nation].lower()}-aid-{type_}"


def aid_title(type_: str, tables: Tables) -> str:
    if type_ in tables.aircraft:
        return tables.aircraft[type_].title
    return type_ if type_.isalpha() else type_.upper()


def tracks(
    morale: Mapping[Nation, int], aid_types: Sequence[tuple[Nation, str]], tables: Tables
) -> Iterator[Track]:
    for nation, limit in morale.items():
        own = ADJECTIVES[nation]
        yield Track(LOSSES[nation], f"{own} losses", limit=limit)
        yield Track(BROKEN[nation], f"{own} morale has broken", limit=1, quiet=True)
        if nation is not Nation.ISRAEL:
            yield Track(OPS[nation], f"{own} operation points")
            yield Track(EXTRA_OPS[nation], f"{own} operation points that will lapse", quiet=True)
            yield Track(HQ_HEXES[nation], f"Hexes that {own} HQs have paid to move", quiet=True)
    for nation, type_ in aid_types:
        title = f"{ADJECTIVES[nation]} aid in hand: {aid_title(type_, tables)}"
        yield Track(aid(nation, type_), title, quiet=True)
    yield Track(FREE_BRIGADE, "Reserve brigades paid for", quiet=True)
    yield Track(UN_ROLLS, "Israel's advance has brought the UN in", limit=1, quiet=True)
    yield Track(BRIDGES_BUILT, "Israeli bridges built this turn", shown=False)
    yield Track(SWIMMERS, "Israeli amphibious moves this turn", shown=False)
    yield Track(EFFORT_MADE, "Special Operations Efforts made", shown=False)
    yield Track(FIRST_MISSILE_LOSS, "Turn of Israel's first loss to a missile", shown=False)
