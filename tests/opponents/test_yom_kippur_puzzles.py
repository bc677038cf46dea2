"""Small positions with one right idea each, which follows from the rules that the test names."""

import pytest

import october73
from october73.opponents import General

FAR_OFF = "0208  eg-30-inf"


def solve(position, scenario="yom-kippur/basic"):
    """The game once the general has played the position's phase."""
    game = october73.new_game(scenario, seed=1, position=position)
    general, start = General(1, budget=0.02), (game.turn, game.phase)
    while not game.is_over and (game.turn, game.phase) == start:
        game.apply(general.choose(game))
    return game


def hexes(game):
    return {unit["id"]: unit["hex"] for unit in game.view(None)["units"]}


def scored(game, side, what):
    terms = game.rules.score(game.state).points[side].terms
    return next(term.value for term in terms if term.label.startswith(what))


def legal(game):
    return set(map(str, game.legal_actions()))


def test_it_crosses_the_canal_for_the_last_turns_points():
    game = solve(f"""turn 9 israeli-movement
        1114  is-14-armd, is-401-armd
        {FAR_OFF}""")
    assert scored(game, "israel", "Brigades west") == 10  # R.1


def test_it_rafts_to_the_shore_where_it_need_not_fight():
    game = solve("""turn 9 israeli-movement
        1322  is-275-inf
        1022  eg-1-armd, eg-14-armd
        1125  eg-2-armd, eg-3-armd""")
    assert scored(game, "israel", "Brigades west") == 5
    assert (
        game.phase == "israeli-second-movement"
    )  # G.5.b: beside the enemy, it would owe an attack


def test_it_takes_a_pass_with_the_brigade_that_counts():
    game = solve("""turn 9 egyptian-movement
        2526  eg-129-cdo
        2226  eg-1-armd
        3308  is-275-inf""")
    assert scored(game, "arab", "Passes") == 10  # R.2: commandos do not count


def test_it_sends_a_spare_brigade_down_the_coast_road():
    kit = october73.new_game("yom-kippur/basic").rules.kit
    army = [kit.counters[unit].id for unit in kit.brigades["arab"]][:20]
    lines = [f"20{10 + n}  {army[2 * n]}, {army[2 * n + 1]}" for n in range(10)]
    game = solve("\n".join(["turn 9 egyptian-movement", *lines, "3108  eg-1-armd"]))
    assert scored(game, "arab", "Brigades gone") >= 1
    assert scored(game, "arab", "Brigades short") == 0  # R.2: sixteen must stay


def test_it_guards_a_bridge():
    game = solve("""turn 9 egyptian-movement
        1319  eg-4-inf, eg-16-inf
        1219  bridge-serapeum
        1919  is-275-inf""")
    assert "1219" in (hexes(game)["eg-4-inf"], hexes(game)["eg-16-inf"])  # K


def test_it_takes_an_unguarded_bridge_when_it_is_too_late_to_cross():
    game = solve(f"""turn 9 israeli-movement
        1719  is-14-armd
        1219  bridge-serapeum
        {FAR_OFF}""")
    assert scored(game, "israel", "Bridges") == 2  # K, R.1


def test_it_closes_a_pocket():
    game = solve("""turn 3 israeli-movement
        1830  is-14-armd, is-401-armd
        2030  eg-1-armd reduced""")
    board, where = game.rules.board, hexes(game)
    one, other = (board.by_label[where[unit]] for unit in ("is-14-armd", "is-401-armd"))
    ring = set(board.neighbours[board.by_label["2030"]])
    assert ring <= board.within(one, 1) | board.within(other, 1)  # H.3: no retreat is left


def test_it_escapes_a_pocket():
    game = solve("""turn 3 israeli-second-movement
        2014  is-14-armd reduced
        2013  eg-4-inf, eg-120-inf
        2015  eg-16-inf, eg-112-inf
        1914  eg-90-inf, eg-134-inf""")
    board = game.rules.board
    gap = board.distance(board.by_label[hexes(game)["is-14-armd"]], board.by_label["2014"])
    assert gap >= 3  # H.2: zones do not stop it, and infantry makes one hex of desert


def test_it_fills_every_hex_where_israel_could_land():
    game = solve("""turn 9 egyptian-movement
        1114  is-14-armd, is-401-armd
        0917  eg-1-armd, eg-14-armd""")
    assert {hexes(game)["eg-1-armd"], hexes(game)["eg-14-armd"]} == {"1013", "1014"}  # G.4.b


def test_it_garrisons_the_pass_that_egypt_can_reach():
    position = """turn 8 israeli-second-movement
        2926  is-14-armd
        2226  eg-4-inf"""

    def is_open(game):
        while game.phase != "egyptian-movement":
            game.apply("end")
        game.apply("move eg-4-inf")
        return "to 2626" in legal(game)

    assert is_open(october73.new_game("yom-kippur/basic", seed=1, position=position))
    assert not is_open(solve(position))


def test_it_enters_an_open_city_on_the_last_turn():
    position = """turn 9 israeli-golan-second-movement
        golan-1620  is-7-armd
        golan-2403  sy-68-inf, sy-85-inf
        sinai-1919  is-14-armd"""
    assert scored(solve(position, "yom-kippur/advanced"), "israel", "Other Syrian") == 5  # A.M


def test_it_guards_a_city_that_only_a_second_move_would_reach():
    position = """turn 9 arab-golan-movement
        golan-0419  is-7-armd
        golan-2404  sy-68-inf
        sinai-1919  is-14-armd"""
    assert hexes(solve(position, "yom-kippur/advanced"))["sy-68-inf"].endswith("2403")  # A.D, A.M


@pytest.mark.parametrize("scenario", ["yom-kippur/basic", "yom-kippur/advanced"])
def test_veterans_play_alike_on_one_seed_and_not_on_another(scenario):
    def opening(seed):
        game, veteran = october73.new_game(scenario, seed=1), october73.opponent("veteran", seed)
        while game.turn < 3:
            game.apply(veteran.choose(game))
        return game.position()

    assert opening(1) == opening(1) != opening(2)
