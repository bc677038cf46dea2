import october73


def play_phase(position, dice=()):
    """The game once the recruit has played the position's phase, and what it did."""
    game = october73.new_game("yom-kippur/basic", seed=1, position=position, dice=dice)
    recruit, start, actions = october73.opponent("recruit", 1), (game.turn, game.phase), []
    while not game.is_over and (game.turn, game.phase) == start:
        actions.append(recruit.choose(game))
        game.apply(actions[-1])
    return game, [str(action) for action in actions]


def hex_of(game, unit):
    return next(each["hex"] for each in game.view(None)["units"] if each["id"] == unit)


def test_it_attacks_at_good_odds():
    _, actions = play_phase("""turn 3 israeli-combat
        2012  is-14-armd, is-401-armd
        2013  eg-4-inf""")
    assert actions[:4] == ["attack 2013", "with is-14-armd", "with is-401-armd", "declare"]


def test_it_declines_bad_odds():
    _, actions = play_phase("""turn 3 egyptian-combat
        2012  is-14-armd
        2013  eg-4-inf""")
    assert actions == ["end"]


def test_it_calls_on_artillery_that_gains_a_column():
    _, actions = play_phase("""turn 3 israeli-combat
        2012  is-14-armd
        2011  is-arty-1
        2013  eg-4-inf""")
    assert "support is-arty-1" in actions  # 7 against 3 is 2 to 1, and 9 is 3 to 1


def test_it_masses_against_a_lone_brigade():
    game, _ = play_phase("""turn 3 israeli-movement
        1919  is-14-armd, is-401-armd
        1519  eg-4-inf""")
    assert "attack 1519" in map(str, game.legal_actions())


def test_israel_takes_an_unguarded_bridge():
    game, _ = play_phase("""turn 3 israeli-movement
        1418  is-14-armd
        1219  bridge-serapeum""")
    while game.phase != "israeli-second-movement":
        game.apply("end")
    assert hex_of(game, "bridge-serapeum") is None


def test_egypt_guards_its_bridge():
    game, _ = play_phase("""turn 3 egyptian-movement
        1319  eg-4-inf
        1219  bridge-serapeum
        1919  is-14-armd""")
    assert hex_of(game, "eg-4-inf") == "1219"


def test_egypt_seizes_an_open_pass_with_a_unit_that_scores():
    game, _ = play_phase("""turn 9 egyptian-movement
        2227  eg-1-armd, eg-129-cdo
        1608  is-275-inf""")
    assert hex_of(game, "eg-1-armd") in ("2621", "2626", "2531")


def test_israel_crosses_the_canal_on_the_last_turn():
    game, _ = play_phase("""turn 9 israeli-movement
        1114  is-14-armd""")
    assert hex_of(game, "is-14-armd").startswith("10")


def test_egypt_blocks_the_bank_opposite_a_brigade_ready_to_cross():
    game, _ = play_phase("""turn 9 egyptian-movement
        1114  is-14-armd
        0912  eg-1-mech, eg-113-mech""")
    assert {hex_of(game, "eg-1-mech"), hex_of(game, "eg-113-mech")} == {"1013", "1014"}


def test_egyptian_aircraft_keep_under_sam_cover():
    _, actions = play_phase("""turn 3 egyptian-air
        egyptian-airfields  eg-air-1, eg-air-2
        0917  sam-1
        1217  is-275-inf
        3021  is-11-mech""")
    assert actions == ["strike 1217", "end"]


def test_a_brigade_takes_a_loss_to_keep_a_pass():
    game, actions = play_phase(
        """turn 9 israeli-combat
        2626  eg-1-armd
        2726  is-14-armd, is-401-armd""",
        dice=[4],  # D2, at 2 to 1
    )
    assert "reduce" in actions
    assert hex_of(game, "eg-1-armd") == "2626"


def test_egyptian_paratroops_drop_on_an_unguarded_bridge_under_sam_cover():
    game, _ = play_phase("""turn 3 egyptian-air
        egyptian-reserve  eg-182-para
        1219  bridge-serapeum
        1020  sam-1
        0917  sam-2
        3021  is-11-mech""")
    assert hex_of(game, "eg-182-para") == "1219"
