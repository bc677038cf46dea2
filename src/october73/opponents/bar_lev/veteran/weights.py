"""The veteran's judgements by number. A unit is worth the root of its attack times its defence."""

from dataclasses import dataclass

from october73.opponents import weights


@dataclass(frozen=True)
class Weights(weights.Weights):
    # What units are worth.
    gun: float
    """For guns enough to destroy a unit outright."""
    missile: float
    aircraft: float
    headquarters: float
    airborne: float
    """Added for troops that helicopters can carry."""
    morale: float
    """For each point lost by an army whose morale is unbroken and can bear half its losses."""
    aggression: float
    """The worth of an enemy unit, as a multiple of that of one's own."""
    attrition: float
    """The power of the balance of forces by which that is multiplied."""
    haste: float
    """The same for how far the units yet to come will turn that balance."""
    contentment: float
    """The most that all this comes to on a front that is won."""

    # What ground is worth.
    victory: float
    """A victory point, at the cease-fire."""
    early_prize: float
    """How fast that falls with each turn that is still to be played."""
    patience: float
    """How many more objectives could change hands in each such turn."""
    drift: float
    """How many objectives a side expects to lose in each, if it is heavily outmatched."""
    ground: float
    """Any objective that a victory needs, however distant the victory."""
    denial: float
    ambition: float
    """The enemy's victory, and the step to a decisive one, as shares of one's own victory."""
    recovery: float
    """How much more of the enemy's strength could be thrown off an objective with each turn."""
    depth: float
    """How fast an objective in the enemy's rear loses worth with each turn that is left."""
    observation: float
    """The post from which guns see the whole map."""
    opening: float
    """The share of an objective that is won by destroying its defenders."""

    # The enemy's fire and reply.
    contact: float
    """The share of an adjacent enemy's fire that a stack expects."""
    caution: float
    concentration: float
    """The share of the enemy within reach of a hex that would attack it."""
    porosity: float
    """The odds that an enemy gets past units that may yet move."""
    riposte: float
    """How much the fire of a defending stack makes up for its losses."""
    cut_off: float
    """The odds that a lone stack is surrounded."""
    trapping: float
    """The odds that a gun or an HQ which the enemy can reach is lost, whatever screens it."""
    overrunning: float
    """The same if nothing does."""
    leakage: float
    """How much they fear an enemy that would first have to break through."""
    shelling: float
    """What a full stack in sight of the enemy's guns loses to them, as a share."""
    bombing: float
    """The same for each strike point that the enemy could fly."""
    unsupplied: float
    uncommanded: float
    """The share of its worth that a unit loses where it will be halved."""
    pocket: float
    """The same for an enemy that is surrounded."""
    neutralization: float
    """What it costs a unit to lose its fire for one phase, as a share of its worth."""

    # Objectives.
    march: float
    pull: float
    """The shares of its worth and of its stake that a unit gains by a whole move towards one."""
    leeway: float
    """How near to it, in movement points, a unit is as good as there."""
    battle: float
    """What it is worth to meet the enemy's strength, for each point that this takes."""
    delay: float
    """How fast an objective loses worth with each turn's march."""
    superiority: float
    """How many times the enemy's strength near it an objective needs."""
    worthwhile: float
    """What an objective must be worth to be attacked, against an enemy as strong as oneself."""
    guard: float
    """An objective in danger, as a multiple of one to be taken."""
    in_range: float
    """The share of its worth that a gun gains by having the enemy's line in range."""
    nerve: float
    """How many stacks may be able to reach a towed gun before it moves rather than fires."""
    line: float
    """For each hex of the front line that a zone of control closes."""
    staying_put: float

    # The canal, operation points and the fronts.
    crossing: float
    """The share of its worth that a unit gains by getting across."""
    bridge: float
    queue: float
    """How many counters may wait for each bridge before another is built."""
    operation_point: float
    command: float
    """The share of its worth that a unit gains by being well within an HQ's radius."""
    golan: float
    """The strength that Israel sends against a Syrian unit, for each sent against an Egyptian."""
    inertia: float
    """The share of its strength that a front keeps beyond its due, rather than transfer it."""

    # The air.
    exposure: float
    """The odds that an air defence unit picks any one stack within its range."""
    sorties: float
    """The odds that Arab fighters fly, if each is worth as much as an Israeli aircraft."""
    interception: float
    """What each enemy fighter is expected to bounce from each stack."""
