"""The veteran's judgements by number. Worth is counted in victory points."""

from dataclasses import dataclass

from october73.opponents import weights


@dataclass(frozen=True)
class Weights(weights.Weights):
    # What units are worth.
    israeli_factor: float
    arab_factor: float
    """For each point of combat factor, while there is fighting left to do."""
    fading_turns: float
    """Over this many last turns that worth fades away."""
    army: float
    """What an Egyptian brigade is expected to score, by leaving or by making up the army."""
    garrison: float
    """What an Arab brigade on the Golan is expected to save, by keeping Israel from a city."""
    sam: float
    aircraft: float
    step: float
    """The odds that a reduced unit is as good as lost."""
    crossing_odds: float
    """The odds that an Israeli brigade on the bank gets across in a turn."""
    opening: float
    """The odds of a second chance, at a crossing that Egypt has nothing near."""

    # What ground is worth.
    early_prize: float
    """How fast a scoring place loses worth with each turn that is still to be played."""
    foothold: float
    """The odds that whoever takes one early keeps it, which is the least that it is worth."""
    denial: float
    """For standing where the enemy would score, as a share of the points."""
    bridge: float
    """A bridge, as a multiple of its points."""
    ground: float
    """Any hex won or lost by a retreat."""
    shelter: float
    """For each SAM over an Arab brigade."""
    home: float
    """For an Arab brigade in Syria, among its fortified lines, once Israel is feared."""
    blocking: float
    watching: float
    """To Egypt, standing on and beside a landing. To Israel, threatening an open one, and any."""
    line: float
    """For a zone of control across a way to where the Arabs score, as a share of the points."""
    staying_put: float

    # Attacks.
    worthwhile: float
    """What an attack must promise."""
    commitment: float
    """What each point of strength in an attack might have gained elsewhere."""
    own_fire: float
    enemy_fire: float
    """The shares of the guns within range that are expected to fire."""
    in_range: float
    """For a battery that can fire on an assault."""

    # The enemy's reply.
    caution: float
    concentration: float
    """The share of the enemy within reach of a hex that could attack it."""
    porosity: float
    """How much an enemy counts that is now kept from a hex only by units that may move."""
    enemy_commitment: float
    cut_off: float
    """The odds that a lone stack's retreat is blocked."""

    # Objectives.
    pull: float
    """The share of its stake that a unit gains by a whole move towards its objective."""
    delay: float
    """How fast an objective loses worth with each turn's march."""
    change_of_front: float
    """The turns that going to the other front is thought to cost, beyond the march."""
    golan: float
    """What hunting the enemy is worth there, as a multiple of its worth in the Sinai."""
    superiority: float
    """How many times the enemy's strength near it an objective needs."""
    edge: float
    """How many times the enemy's strength on a front makes an early offensive as good as not."""
    last_turns: float
    """With this many left, it is time to go for the places that score."""
    upper_hand: float
    """How many times the enemy's strength on the Golan a side must spare, to be half inclined."""
    alarm: float
    """And how many times its own strength there the enemy must spare, to be half feared."""
    offensive: float
    recapture: float
    siege: float
    intruders: float
    guard: float
    bridge_guard: float
    hunt: float
    canal: float
    bridgehead: float
    watch: float
    exit: float
    """What each kind of objective is worth, as a multiple of what is at stake there."""
