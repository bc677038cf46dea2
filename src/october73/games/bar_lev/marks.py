"""What may be true of a unit, one bit each."""

from itertools import count

from october73.engine.terms import Mark

MARKS: list[Mark] = []
_BITS = (1 << n for n in count())


def _mark(
    id_: str, title: str, badge: str = "", *, spent: bool = False, harms: bool = False
) -> int:
    MARKS.append(Mark(next(_BITS), id_, title, badge, spent, harms))
    return MARKS[-1].bit


NEUTRALIZED = _mark(
    "neutralized", "Neutralized: no zone of control, no move, no fire", "N", harms=True
)
UNSUPPLIED = _mark("unsupplied", "Out of supply: every factor halved", "S½", harms=True)
UNCONTROLLED = _mark(
    "uncontrolled", "Out of command control: every factor halved", "C½", harms=True
)
MOVED = _mark("moved", "Has moved in this phase", spent=True)
FIRED = _mark("fired", "Has fired", "F")
TARGETED = _mark("targeted", "Has been fired on in this phase")
SCREENED = _mark("screened", "Screened: cannot be fired on, but is lost with its screen", "Sc")
LIMBERED = _mark("limbered", "Began the turn in an enemy zone of control, so cannot fire")
STRANDED = _mark("stranded", "Ended a move on a bridge, so fails its next command check")
LANDED = _mark("landed", "Came by helicopter, and cannot move this turn", "H")
WAITING = _mark("waiting", "Reached its Front Box this turn", spent=True)
SUGGESTED = _mark("suggested", "Stands where suggested, and may be placed elsewhere")
INVERTED = _mark("inverted", "Its crews took over reserve tanks, so no aid can restore it", "Inv")

WEST = _mark("west", "On the west bank, or came from it", "W")
EAST = _mark("east", "On the east bank, or came from it", "E")
AFLOAT = _mark("afloat", "Afloat on the canal", "≈")
ON_BRIDGE = _mark(
    "on-bridge", "On a bridge: no zone of control, no fire, half defence", "Br", harms=True
)
BANKS = WEST | EAST
BERTH = BANKS | AFLOAT | ON_BRIDGE

SUPERIORITY = _mark("superiority", "Flying air superiority: dogfight", "AS")
BOUNCE = _mark("bounce", "Flying air superiority: bounce or interdiction", "B")
HUNTING = _mark("hunting", "Bouncing helicopters", "BH")
RAIDING = _mark("raiding", "Attacking airfields", "R")
STRIKE = _mark("strike", "Flying ground attack", "GA")
SHRIKE = _mark("shrike", "Flying a Shrike mission", "Sh")
FLOWN = _mark("flown", "Has flown this turn", spent=True)
DETECTED = _mark("detected", "Detected, and may be bounced", "!", harms=True)
FOR_SUEZ = _mark("for-suez", "Available only to the Suez front this turn", "Z")
FOR_GOLAN = _mark("for-golan", "Available only to the Syrian front this turn", "R")
