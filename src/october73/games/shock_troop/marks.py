"""What may be true of a unit. Plain ints, since flag enums are too slow for the inner loops."""

from october73.engine.terms import Mark

REDUCED = 1 << 0
SUGGESTED = 1 << 1
MOVED = 1 << 2
FOUGHT = 1 << 3
FIRED = 1 << 4
SUPPRESSED = 1 << 5
ENTERED = 1 << 6
SLOWED = 1 << 7
LANDED = 1 << 8
UNBOUND = 1 << 9
ASSIGNED = 1 << 10

SPENT = MOVED | FOUGHT
FOR_THE_PHASE = SPENT | ENTERED | SLOWED | LANDED | ASSIGNED

MARKS = (
    Mark(REDUCED, "reduced", "On its weak side"),
    Mark(SUGGESTED, "suggested", "In its suggested hex"),
    Mark(MOVED, "moved", "Has moved in this phase", "M"),
    Mark(FOUGHT, "fought", "Can neither move nor attack again in this phase", spent=True),
    Mark(FIRED, "fired", "Has given its support for this turn", "F"),
    Mark(SUPPRESSED, "suppressed", "Suppressed", "SUP", harms=True),
    Mark(ENTERED, "entered", "Has just entered play, so is in supply"),
    Mark(SLOWED, "slowed", "Entered late, with a short movement allowance", "SLOW", harms=True),
    Mark(LANDED, "landed", "Has just landed: may attack, but not move", "LZ"),
    Mark(UNBOUND, "unbound", "May cross the operational boundary"),
    Mark(ASSIGNED, "assigned", "Has been assigned in this phase"),
)
