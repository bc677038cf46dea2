"""The veteran's judgements by number. Worth is counted in victory points."""

from dataclasses import dataclass

from october73.opponents import weights


@dataclass(frozen=True)
class Weights(weights.Weights):
    # What units are worth.
    israeli_strength: float
    arab_strength: float
    """For each point of strength, while there is fighting left to do."""
    fading_turns: float
    """Over this many last turns that worth fades away."""
    step: float
    """The odds that a reduced unit is as good as lost."""
    gun: float
    """The odds that an SP unit will come within range of Damascus."""
    command: float
    """For each point of Syrian artillery that the command post directs for a turn."""
    supply: float
    """For each point of strength that is in supply for a turn."""

    # What ground is worth.
    early_prize: float
    """How fast an objective loses worth with each turn that is still to be played."""
    recapture: float
    """The odds against keeping a place for each turn, with even strengths near it."""
    morale: float
    """For each space of the Syrian morale track."""
    denial: float
    """For a garrison, as a share of the points that the enemy could take."""
    inroad: float
    """The share of a place that is won by wearing its garrison out, before it falls."""
    ground: float
    """Any hex won or lost by a retreat."""
    breach: float
    """For clearing the way of an SP unit, as a share of its points."""
    works: float
    """For each point that a fort or an emplacement adds to the die."""
    line: float
    """For closing every way to a place, as a share of what is at stake there."""
    detour: float
    """The movement points by which the enemy is likely to go round."""
    escort: float
    """For an SP unit that has troops beside it."""
    staying_put: float

    # Attacks.
    worthwhile: float
    """What an attack must promise."""
    commitment: float
    """What each point of strength in an attack might gain later in the phase."""
    counterattack: float
    """What one costs, at even strengths."""
    own_fire: float
    """The share of the SP units within range that are expected to fire."""
    softening: float
    """How much more an air strike or a barrage is worth where an attack can follow."""

    # The enemy's reply.
    caution: float
    concentration: float
    """How many times an even share of the enemy within reach a stack should expect."""
    porosity: float
    """How much an enemy counts that is now kept from a hex only by units that may move."""
    shelling: float
    """The steps that a stack should expect to lose to guns and aircraft, by a step's worth."""
    cut_off: float
    """What a lone stack's losses grow by, as its retreat may be blocked."""

    # Objectives.
    pull: float
    """The share of its stake that a unit gains by a whole move towards its objective."""
    delay: float
    """How fast an objective loses worth with each turn's march."""
    patience: float
    """How fast the pull of one that can wait weakens with each turn to spare."""
    overreach: float
    """How fast an objective loses worth with each turn's march beyond supply."""
    superiority: float
    """How many times the enemy's strength near it an objective needs."""
    sideshow: float
    """How much an enemy counts that is near no objective and no road of supply."""
    offensive: float
    spearhead: float
    guard: float
    hunt: float
    roads: float
    """What each kind of objective is worth, as a multiple of what is at stake there."""
