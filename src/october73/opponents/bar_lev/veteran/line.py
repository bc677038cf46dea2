"""5.0: the line that a side's zones of control should close, between its ground and the enemy's."""

from october73.engine.flood import bits, members
from october73.engine.terms import Place
from october73.opponents.bar_lev.veteran.stakes import Stakes

_DEPTH = 4
"""No line is drawn between objectives that are more than twice this far apart."""


def line(stakes: Stakes) -> list[Place]:
    """Each side's ground spreads from its objectives. The line is its edge, where they meet."""
    theatre = stakes.state.kit.theatre
    objectives, spread = theatre.objectives_on(stakes.front), theatre.supply_lines
    own, enemy, canal = objectives & stakes.held, objectives & ~stakes.held, bits(theatre.canal)
    for _ in range(_DEPTH):
        enemy |= spread.beside(enemy) & ~(own | canal)
        own |= spread.beside(own) & ~(enemy | canal)
    return list(members(own & spread.beside(enemy)))
