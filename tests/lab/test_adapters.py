import pickle
import sys
from random import Random

import numpy as np
import pyspiel
import pytest

import october73
from benchmarks import adapters
from october73.lab import openspiel_game, pettingzoo_env
from tests.lab.bots import Hasty
from tests.lab.support import SCENARIO

every_scenario = pytest.mark.parametrize("scenario", october73.scenarios())


@every_scenario
@pytest.mark.parametrize("check", [adapters.api_test, adapters.seed_test, adapters.random_sim_test])
def test_the_libraries_own_checks_pass_on_the_opening(check, scenario):
    check(scenario, moves=40)


def test_openspiels_mcts_bot_plays_a_turn():
    moves = adapters.mcts_turn(SCENARIO, simulations=2)

    assert moves[0] > 0 < moves[1]


def test_an_environment_plays_the_game_of_its_seed_and_rewards_the_winner():
    env, game, bot = pettingzoo_env(SCENARIO), october73.new_game(SCENARIO, seed=3), Hasty(0)
    env.reset(seed=3)
    final = {}
    for agent in env.agent_iter():
        observation, reward, over, _, _ = env.last()
        if over:
            final[agent] = reward
            env.step(None)
            continue
        legal = {env.actions.text(n): n for n in np.flatnonzero(observation["action_mask"])}
        assert (agent, set(legal)) == (game.side, set(map(str, game.legal_actions())))
        game.apply(action := bot.choose(game))
        assert env.actions.number(action) == legal[str(action)]
        env.step(legal[str(action)])

    assert env.game.position() == game.position()
    assert (final[game.result.winner], sum(final.values())) == (1, 0)


def test_a_masked_action_is_refused_and_changes_nothing():
    env = pettingzoo_env(SCENARIO)
    env.reset(seed=0)
    before = env.last()[0]

    with pytest.raises(october73.IllegalAction):
        env.step(before["action_mask"].argmin())
    with pytest.raises(ValueError, match="from 0 to"):
        env.step(-1)

    assert np.array_equal(env.last()[0]["observation"], before["observation"])


def test_an_observation_shows_stacks_marks_and_the_unit_in_hand():
    env = pettingzoo_env(SCENARIO)
    env.reset()
    position = "turn 3 israeli-movement\n1417 is-14-armd, is-401-armd reduced\n2020 eg-4-inf"
    env.game = october73.new_game(SCENARIO, position=position)
    env.game.apply("move is-14-armd")
    rules = env.game.rules

    own, enemy = (env.observations.parts(env.observe(a)["observation"]) for a in env.agents)

    hexes = rules.board.by_label
    assert np.argwhere(own["stacks"]).tolist() == [[0, hexes["1417"]], [1, hexes["2020"]]]
    assert np.argwhere(own["marks"]).tolist() == [[rules.by_id["is-401-armd"], 0]]
    assert np.flatnonzero(own["chosen"]).tolist() == [rules.by_id["is-14-armd"]]
    assert (own["turn"].argmax(), enemy["chosen"].any()) == (2, False)


def advance(state, bot):
    numbers = state.legal_actions()
    if state.is_chance_node():
        state.apply_action(numbers[state.move_number() % len(numbers)])
    else:
        assert len(set(numbers)) == len(state.play.game.legal_actions())
        state.apply_action(state.string_to_action(str(bot.choose(state.play.game))))


@every_scenario
def test_every_action_of_a_whole_game_has_a_number(scenario):
    state, bot = openspiel_game(scenario).new_initial_state(), Hasty(0)
    while not state.is_terminal():
        advance(state, bot)

    returns = {"israel": [1, -1], "arab": [-1, 1], None: [0, 0]}
    assert state.returns() == returns[state.play.game.result.winner]


def test_a_die_is_a_chance_node_that_survives_cloning_and_pickling():
    state, chance = pyspiel.load_game(str(openspiel_game(SCENARIO))).new_initial_state(), Random(0)
    while not state.is_chance_node():
        state.apply_action(chance.choice(state.legal_actions()))

    assert state.chance_outcomes() == [(face, 1 / 6) for face in range(6)]
    for twin, face in ((state.clone(), 0), (pickle.loads(pickle.dumps(state)), 5)):
        assert twin.information_state_string(0) == state.information_state_string(0)
        twin.apply_action(face)
        dice = [e.die for chapter in twin.play.game.chapters for e in chapter.events if e.die]
        assert dice == [face + 1]
    assert state.is_chance_node()


def test_a_game_ends_at_its_cap():
    state = openspiel_game(SCENARIO, max_moves=2).new_initial_state()
    for _ in range(2):
        state.apply_action(state.legal_actions()[0])

    assert (state.is_terminal(), state.returns()) == (True, [1, -1])  # the strongpoints still stand


@pytest.mark.parametrize(
    ("make", "library", "module", "extra"),
    [
        (pettingzoo_env, "pettingzoo", "aec", "pettingzoo"),
        (openspiel_game, "pyspiel", "spiel", "openspiel"),
    ],
)
def test_a_missing_extra_is_named(make, library, module, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"october73.lab.{module}", raising=False)

    with pytest.raises(ModuleNotFoundError, match=rf"{library} is missing.*\[{extra}\]"):
        make(SCENARIO)


def has_sealed_choices(scenario):
    return any(question.sealed for question in october73.new_game(scenario).rules.questions)


@pytest.mark.parametrize("scenario", list(filter(has_sealed_choices, october73.scenarios())))
def test_a_sealed_choice_is_known_to_its_own_side_alone(scenario):
    state, bot = openspiel_game(scenario).new_initial_state(), Hasty(0)
    while state.is_chance_node() or not state.play.game.decision.question.sealed:
        advance(state, bot)
    sealer, twins = state.current_player(), [state.clone() for _ in range(6)]
    for seed, twin in enumerate(twins):
        chance = Random(seed)
        while twin.current_player() == sealer and twin.play.game.decision.question.sealed:
            twin.apply_action(chance.choice(twin.legal_actions()))

    assert len({twin.information_state_string(sealer) for twin in twins}) > 1
    assert len({twin.information_state_string(1 - sealer) for twin in twins}) == 1
    assert len({tuple(twin.observation_tensor(1 - sealer)) for twin in twins}) == 1
