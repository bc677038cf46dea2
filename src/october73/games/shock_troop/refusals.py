"""Why an action was not offered. Nothing here decides what is legal; it only explains."""

from october73.engine.reasons import Explanations
from october73.games.shock_troop import refused_fire as fire
from october73.games.shock_troop import refused_moves as moves
from october73.games.shock_troop import refused_results as results
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.state import State

EXPLANATIONS = Explanations[State](
    {
        v.WITHDRAW: moves.withdraw,
        v.PLACE: moves.place,
        (v.SET_UP_HEX, v.TO): moves.set_up_hex,
        v.ENTER: moves.enter,
        (v.REINFORCEMENTS, v.END): moves.delay,
        (v.ENTRY_HEX, v.TO): moves.entry_hex,
        v.LAND: moves.land,
        (v.LANDING_HEX, v.TO): moves.landing_hex,
        v.TRANSFER: moves.transfer,
        v.ON: moves.host,
        v.REFIT: moves.refit,
        v.MOVE: moves.move,
        (v.FORCE, v.WITH): moves.join_force,
        v.TO: moves.destination,
        (v.ROUTE, v.TO): moves.reserve_hex,
        v.DROP: moves.drop,
        v.STRIKE: fire.strike,
        (v.STRIKE_HEX, v.TO): fire.strike,
        v.FLY: fire.fly,
        v.BARRAGE: fire.barrage,
        (v.BATTERIES, v.WITH): fire.battery,
        v.ATTACK: fire.attack,
        (v.COUNTERATTACK, v.ATTACK): fire.counterattack,
        v.WITH: fire.join,
        v.RESERVE: fire.reserve,
        v.SUPPORT: fire.give_support,
        v.ROLL: fire.roll,
        v.LOSE: results.lose,
        v.HOLD: results.hold,
        (v.RETREAT, v.TO): results.retreat_hex,
        v.DISPLACE: results.displace,
        (v.DISPLACEMENT_HEX, v.TO): results.displacement_hex,
        v.ADVANCE: results.advance_unit,
        (v.ADVANCE_HEX, v.TO): results.advance_hex,
    }
)
