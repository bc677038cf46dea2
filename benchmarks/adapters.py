"""PettingZoo's and OpenSpiel's own conformance tests, over whole games of each scenario."""

import contextlib
import io
import time
import warnings
from collections import Counter
from typing import Annotated

import numpy as np
import pettingzoo.test
import pyspiel
import typer
from open_spiel.python.algorithms import mcts

import october73
from october73.lab import MAX_MOVES, openspiel_game, pettingzoo_env


def api_test(scenario: str, moves: int = MAX_MOVES) -> None:
    with warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()):
        # It advises against our sides' names, and against the usual way of giving a mask.
        warnings.filterwarnings("ignore", "Observation (is not|space for)|We recommend agents")
        pettingzoo.test.api_test(pettingzoo_env(scenario, max_moves=moves), num_cycles=moves)


def seed_test(scenario: str, moves: int = MAX_MOVES) -> None:
    pettingzoo.test.seed_test(lambda: pettingzoo_env(scenario, max_moves=moves), num_cycles=moves)


def random_sim_test(scenario: str, moves: int = MAX_MOVES) -> None:
    game = openspiel_game(scenario, max_moves=moves)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def mcts_turn(scenario: str, moves: int = MAX_MOVES, simulations: int = 8) -> Counter[int]:
    """OpenSpiel's bot plays both sides through turn 1. Returns the moves of each player."""
    game, chance = openspiel_game(scenario), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, chance, max_length=4)
    bot = mcts.MCTSBot(game, 2, simulations, evaluator, random_state=chance)
    state, made = game.new_initial_state(), Counter[int]()
    while state.play.game.turn == 1 and not state.is_terminal() and made.total() < moves:
        made[state.current_player()] += 1
        if state.is_chance_node():
            state.apply_action(chance.choice(state.legal_actions()))
        else:
            state.apply_action(bot.step(state))
    return made


CHECKS = api_test, seed_test, random_sim_test, mcts_turn


def main(
    scenarios: Annotated[list[str] | None, typer.Argument()] = None, moves: int = MAX_MOVES
) -> None:
    print("| Scenario |", " | ".join(f"`{check.__name__}`" for check in CHECKS), "|")
    print("|---" * (len(CHECKS) + 1) + "|")
    for scenario in scenarios or october73.scenarios():
        print(f"| `{scenario}` |", end="", flush=True)
        for check in CHECKS:
            start = time.process_time()
            check(scenario, moves)
            print(f" passes, {time.process_time() - start:.0f} s |", end="", flush=True)
        print()


if __name__ == "__main__":
    typer.run(main)
