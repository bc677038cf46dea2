"""The fronts, and who fights on each."""

from enum import StrEnum

from october73.engine.terms import ARAB, ISRAEL, Side


class Front(StrEnum):
    SUEZ = "suez"
    GOLAN = "golan"


class Nation(StrEnum):
    ISRAEL = "israel"
    EGYPT = "egypt"
    SYRIA = "syria"
    MOROCCO = "morocco"
    IRAQ = "iraq"
    JORDAN = "jordan"


SUEZ, GOLAN = Front.SUEZ, Front.GOLAN
OTHER = {SUEZ: GOLAN, GOLAN: SUEZ}
HOSTS = {SUEZ: Nation.EGYPT, GOLAN: Nation.SYRIA}
ALLIES = (Nation.MOROCCO, Nation.IRAQ, Nation.JORDAN)

SIDES = {ISRAEL: "Israeli", ARAB: "Arab"}
FRONTS = {SUEZ: "Suez", GOLAN: "Syrian"}
ADJECTIVES = {
    Nation.ISRAEL: "Israeli",
    Nation.EGYPT: "Egyptian",
    Nation.SYRIA: "Syrian",
    Nation.MOROCCO: "Moroccan",
    Nation.IRAQ: "Iraqi",
    Nation.JORDAN: "Jordanian",
}


def army(side: Side, front: Front) -> Nation:
    """The major combatant whose boxes, morale and airfields a side uses on a front."""
    return Nation.ISRAEL if side is ISRAEL else HOSTS[front]


def on(front: Front | None) -> str:
    return f" on the {FRONTS[front]} front" if front else ""
