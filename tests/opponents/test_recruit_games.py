from random import Random

import pytest

import october73

SIDES = ["israel", "arab"]


class SitsStill:
    """Does nothing that it can decline."""

    def choose(self, game):
        actions = game.legal_actions()
        passive = (a for a in actions if str(a) in ("accept", "end", "roll", "stay"))
        return next(passive, actions[0])


class Interrupted:
    """A recruit with half its decisions taken at random by someone else."""

    def __init__(self, seed):
        self.chance = Random(seed)
        self.players = [october73.opponent(name, seed) for name in ("recruit", "random")]

    def choose(self, game):
        return self.chance.choice(self.players).choose(game)


def play(side, player, enemy, seed):
    game = october73.new_game("yom-kippur/basic", seed=seed)
    while not game.is_over:
        game.apply((player if game.side == side else enemy).choose(game))
    return game


def lead(game, side):
    return game.result.margin if side == "israel" else -game.result.margin


@pytest.mark.parametrize("side", SIDES)
def test_the_recruit_beats_random_play(side):
    game = play(side, october73.opponent("recruit", 1), october73.opponent("random", 2), seed=3)
    assert game.result.winner == side


@pytest.mark.parametrize("side", SIDES)
def test_the_recruit_scores_better_than_sitting_still(side):
    active, still = (
        play(side, player, october73.opponent("recruit", 2), seed=3)
        for player in (october73.opponent("recruit", 1), SitsStill())
    )
    assert lead(active, side) > lead(still, side)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_recruit_plays_on_from_choices_begun_by_someone_else(seed):
    assert play("israel", Interrupted(seed), Interrupted(seed + 10), seed).turn == 9


def test_the_seed_alone_decides_how_the_recruit_plays():
    def opening(seed):
        game = october73.new_game("yom-kippur/basic", seed=1)
        recruit = october73.opponent("recruit", seed)
        while game.turn < 3:
            game.apply(recruit.choose(game))
        return game.position()

    assert opening(1) == opening(1) != opening(2)
