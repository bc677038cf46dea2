from random import Random

import pytest

import october73
from october73 import IllegalAction
from october73.engine import views
from october73.engine.orders import Halt, try_order
from october73.engine.terms import ARAB, ISRAEL
from tests.engine.duel import SCOUT, duel

BIDS = "bid low", "bid low"
INTO_FIRE = *BIDS, "step north-0201"


def scout(game):
    return game.rules.board.labels[game.state.where[SCOUT]]


def texts(game, side):
    return [event["text"] for event in views.log(game, side)]


def test_the_other_side_can_be_asked_in_the_middle_of_a_move():
    game = duel(*INTO_FIRE)

    assert (game.side, game.phase) == ("arab", "march")


def test_a_game_can_end_in_the_middle_of_a_move():
    game = duel(*INTO_FIRE, "fire", dice=[6])

    assert (game.is_over, game.turn, game.side, game.legal_actions()) == (True, 1, None, ())
    with pytest.raises(IllegalAction, match="over"):
        game.apply("end")


def test_a_game_ends_after_its_last_turn():
    assert duel(*BIDS, "end", *BIDS, "end").result.verdict == "A draw"


def test_a_copy_made_in_the_middle_of_a_move_is_independent():
    game = duel(*INTO_FIRE, dice=[6])
    twin = game.copy()

    twin.apply("fire")

    assert twin.is_over
    assert (game.side, texts(game, ISRAEL)[-1]) == ("arab", "To north-0201.")


def test_undo_takes_back_an_action_and_its_events():
    game = duel(*BIDS, "step north-0102")

    game.undo()

    assert scout(game) == "north-0101"
    assert texts(game, ISRAEL) == ["israel bids low."]


def test_undo_reaches_back_into_an_earlier_phase():
    game = duel(*BIDS, "step north-0102", "end")

    game.undo()

    assert (game.turn, game.phase, scout(game)) == (1, "march", "north-0102")


@pytest.mark.parametrize("actions", [BIDS, (*INTO_FIRE, "fire")], ids=["reveal", "roll"])
def test_undo_stops_at_a_reveal_and_at_a_roll(actions):
    game = duel(*actions, dice=[1])

    assert not game.can_undo
    with pytest.raises(IllegalAction):
        game.undo()


def test_undo_stops_at_the_other_sides_action():
    game = duel(*INTO_FIRE, "hold")

    game.undo()

    assert (game.side, game.can_undo) == ("arab", False)


def test_a_lone_answer_is_asked_for_while_its_side_could_still_undo():
    game = duel(*BIDS, "step north-0102", "step north-0101", "step north-0102")

    assert [str(action) for action in game.legal_actions()] == ["end"]


def test_a_lone_answer_is_otherwise_taken_silently():
    game = duel(*BIDS, "step north-0102", "step north-0101", "step north-0201", "fire", dice=[1])

    assert (game.turn, game.phase) == (2, "arab-bid")


def test_an_action_may_be_typed_in_any_case_and_spacing():
    assert scout(duel(*BIDS, "  Step   NORTH-0102 ")) == "north-0102"


@pytest.mark.parametrize(
    "action", ["", "fly", "step", "step south-0101", "step 9999", "end now", 3]
)
def test_anything_not_offered_is_refused_with_a_rule(action):
    game = duel(*BIDS)

    with pytest.raises(IllegalAction) as refusal:
        game.apply(action)

    assert (refusal.value.rule, scout(game)) == ("1", "north-0101")


def test_legal_actions_are_a_sequence():
    actions = duel(*BIDS).legal_actions()

    assert list(map(str, actions)) == ["step north-0201", "step north-0102", "end"]
    assert (actions[-1], actions[:2]) == (actions[2], [actions[0], actions[1]])
    with pytest.raises(IndexError):
        actions[3]


@pytest.mark.parametrize("side", [ISRAEL, None])
def test_a_sealed_choice_is_in_nobody_elses_view_or_log(side):
    low, high = duel("bid low"), duel("bid high")

    assert views.view(low, side) == views.view(high, side)
    assert views.log(low, side) == views.log(high, side) == []
    assert views.view(low, ARAB) != views.view(high, ARAB)


def test_an_imagined_game_draws_sealed_choices_anew():
    def pictured(bid):
        return [duel(bid).imagine("israel", seed).state.tracks["arab"] for seed in range(8)]

    assert pictured("bid low") == pictured("bid high")
    assert set(pictured("bid low")) == {0, 1}


def test_an_imagined_game_has_dice_of_its_own():
    def hits(seed):
        pictured = duel(*INTO_FIRE, dice=[6]).imagine("arab", seed)
        pictured.apply("fire")
        return pictured.is_over

    assert {hits(seed) for seed in range(30)} == {True, False}


def test_an_order_stops_at_the_other_sides_decision_and_drops_the_rest():
    _, halt, dropped = try_order(duel(*BIDS), ["step north-0201", "no such action"])

    assert (halt, dropped) == (Halt.HANDOVER, ["no such action"])


def test_trying_an_order_rolls_nothing():
    trial, halt, _ = try_order(duel(*INTO_FIRE, dice=[6]), ["fire"])

    assert (halt, trial.rolls, trial.is_over) == (Halt.ROLL, 0, False)


def test_an_order_is_all_or_nothing():
    game = duel(*BIDS)

    with pytest.raises(IllegalAction):
        try_order(game, ["step north-0102", "step south-0101"])

    assert scout(game) == "north-0101"


def test_a_copy_that_is_first_looked_at_later_is_of_the_moment_it_was_made():
    game = duel(*BIDS, "step north-0102")
    twin = game.copy()

    game.undo()
    game.apply("step north-0201")

    assert (twin.side, scout(twin), twin.can_undo) == ("israel", "north-0102", True)


def test_a_long_phase_is_undone_action_by_action():
    game, chance, before = october73.new_game("yom-kippur/basic", 1), Random(1), []

    def portrait():
        return game.position(), list(game.legal_actions()), len(game.chapters[-1].events)

    while game.phase != "egyptian-movement":
        game.apply(game.legal_actions()[0])
    for _ in range(40):
        before.append(portrait())
        game.apply(chance.choice([a for a in game.legal_actions() if str(a) != "end"]))

    for expected in reversed(before):
        game.undo()
        assert portrait() == expected
