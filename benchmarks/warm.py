"""Importing this builds every scenario's tables, for the processes that are then forked from it."""

import october73

for scenario in october73.scenarios():
    game, player = october73.new_game(scenario, 0), october73.opponent("random", 0)
    while game.turn < 3 and not game.is_over:
        game.apply(player.choose(game))
