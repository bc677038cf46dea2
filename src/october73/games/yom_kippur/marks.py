"""What may be true of a unit. Plain ints, since flag enums are too slow for the inner loops."""

from october73.engine.terms import Mark

REDUCED = 1 << 0
SUGGESTED = 1 << 1
DUE = 1 << 2
MOVED = 1 << 3
CROSSED = 1 << 4
LANDED = 1 << 5
AIRBORNE = 1 << 6
CAME_BY_ROAD = 1 << 7
SHOCKED = 1 << 8
PACKED = 1 << 9
UNPACKING = 1 << 10
FOUGHT = 1 << 11
TARGETED = 1 << 12
RETREATED = 1 << 13
FIRED = 1 << 14
EXPOSED = 1 << 15
GARRISON = 1 << 16
RETURNING = 1 << 17
AT_RIVER = 1 << 18
INTERCEPTING = 1 << 19
SPOTTED = 1 << 20

MARKS = (
    Mark(REDUCED, "reduced", "Reduced"),
    Mark(SUGGESTED, "suggested", "In its suggested hex, and free to set up elsewhere"),
    Mark(DUE, "due", "Must enter the map"),
    Mark(MOVED, "moved", "Has moved", spent=True),
    Mark(
        CROSSED,
        "crossed",
        "Crossed water this turn: must attack, at half strength",
        "½",
        harms=True,
    ),
    Mark(LANDED, "landed", "Landed this turn: must attack, at half strength", "½", harms=True),
    Mark(AIRBORNE, "airborne", "Came by air, which matters only to Israel's score"),
    Mark(CAME_BY_ROAD, "came-by-road", "Entered by road, so may fly by helicopter"),
    Mark(SHOCKED, "shocked", "Shocked: cannot move", "SHOCK", harms=True),
    Mark(PACKED, "packed", "Packed up: can move, but gives no cover", "MOV"),
    Mark(UNPACKING, "unpacking", "Unpacking: gives cover from next turn", "WAIT"),
    Mark(FOUGHT, "fought", "Has attacked", spent=True),
    Mark(TARGETED, "targeted", "Has been attacked this phase"),
    Mark(RETREATED, "retreated", "Has retreated: adds no strength to its hex"),
    Mark(FIRED, "fired", "Has fired this phase", spent=True),
    Mark(
        EXPOSED,
        "exposed",
        "Bombed outside SAM cover: lost at the end of this player turn",
        "!",
        harms=True,
    ),
)
ADVANCED_MARKS = (
    Mark(GARRISON, "garrison", "Garrison: stays until Lebanon or Galilee is entered", "HOLD"),
    Mark(RETURNING, "returning", "Has been in play, so comes back by road"),
    Mark(AT_RIVER, "at-river", "Reached the river this turn: cannot ford it yet"),
    Mark(INTERCEPTING, "intercepting", "Flying to escort or intercept", "INT"),
    Mark(SPOTTED, "spotted", "Spotted: may be intercepted", "SEEN", harms=True),
)
