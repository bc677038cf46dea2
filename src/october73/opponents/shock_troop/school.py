"""Operation Shock Troop's doctrines, with their data and the general's budget."""

from pathlib import Path

from october73.engine.terms import ARAB, ISRAEL
from october73.games.shock_troop import vocabulary
from october73.games.shock_troop.rules import CampaignGame
from october73.games.shock_troop.state import State
from october73.opponents.appraisal import Appraisal
from october73.opponents.school import Posture, School, Search, next_own_turn
from october73.opponents.shock_troop.doctrine import ShockTroopDoctrine
from october73.opponents.shock_troop.veteran.doctrine import VeteranDoctrine
from october73.opponents.shock_troop.veteran.features import features
from october73.opponents.shock_troop.veteran.weights import Weights

_DATA = Path(__file__).parent / "veteran"
_POSTURES: dict[str, Posture] = {
    "bold": {"caution": 0.5},
    "wary": {"caution": 1.8},
    "for the objectives": {"offensive": 2, "pull": 1.5, "early_prize": 0.5},
    "for the enemy": {"hunt": 2.5},
    "on guard": {"guard": 2, "line": 2},
    "for the roads": {"roads": 2, "supply": 1.5},
}


def school(rules: CampaignGame) -> School:
    return School(
        ShockTroopDoctrine,
        VeteranDoctrine,
        Weights,
        _DATA / "weights.csv",
        Appraisal(features, _DATA / "appraisal.csv", par=_par(rules)),
        Search(
            questions=[vocabulary.OPERATIONS, vocabulary.MOVEMENT],
            work=3800,
            effort=100,
            trials=6,
            horizon=next_own_turn,
            postures=_POSTURES,
            share=_share,
        ),
    )


def _share(state: State) -> float:
    """A general that takes over Israel's phase half way must not spend its time a second time."""
    return not state.under_way


def _par(rules: CampaignGame) -> float:
    """13.4.3: halfway between the Arabs' narrowest win and Israel's."""
    if rules.staging and rules.staging.israel_needs is not None:
        return rules.staging.israel_needs - 0.5
    scale = [level for level in rules.kit.campaign.scales.tournament if level.winner is not ARAB]
    wins = [level.least or 0 for level in scale if level.winner is ISRAEL]
    return (min(wins, default=0) + min((level.least or 0 for level in scale), default=0) - 1) / 2
