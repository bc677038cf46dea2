"""Each game's milestones, measured over a few sketched positions."""

import october73
from october73.components.history import Chronicle
from october73.engine import positions
from october73.engine.driver import Chapter
from october73.engine.events import Event
from october73.lab.measures import history_of


def measured(scenario, *turns, events=()):
    """`turns` are the positions in which turns 1, 2 and so on end."""
    rules = october73.new_game(scenario).rules
    states = [
        positions.restore(rules, positions.parse(f"turn {turn} {rules.sequence[-1].id}\n{text}"))
        for turn, text in enumerate([turns[0], *turns], 1)
    ]
    told = [
        Event(kind, "", "", ((rules.by_id[unit], rules.board.by_label[place], 0),))
        for kind, unit, place in events
    ]
    chapters = [Chapter(states[0], [], told), *map(Chapter, states[1:-1])]
    milestones, history = history_of(rules)
    return {m.id: history.measures[m.id](Chronicle(chapters, states[-1])) for m in milestones}


def test_shock_troop_measures_the_advance_and_counts_steps():
    values = measured(
        "shock-troop/campaign",
        "2713 is-77-arm\n2730 is-31-abn-3",
        "2724 is-77-arm",
        events=[("eliminate", "sy-65-arm-2", "eliminated"), ("reduce", "is-77-arm", "2713")],
    )

    assert values["first-advance"] == 3  # the set-up line runs between 2710 and 2711
    assert values["damascus"] == 11  # its nearest hex is 2735
    assert (values["exchange"], values["approaches-held"], values["tel-shams"]) == (2, 2, None)


def test_yom_kippur_follows_the_golan_front_there_and_back():
    values = measured(
        "yom-kippur/advanced",
        "golan-1316 sy-81-armd",
        "golan-1016 sy-81-armd",
        "golan-1216 sy-81-armd",
        "golan-1109 sy-85-inf\ngolan-2409 is-14-armd",
    )

    assert (values["syrian-peak"], values["line-regained"]) == (2, 4)
    assert values["damascus"] == 6 * 4  # Damascus is 2403, and a hex is 4 km


def test_a_syrian_advance_over_the_jordan_is_no_peak_short_of_it():
    assert measured("yom-kippur/advanced", "golan-0516 sy-81-armd")["syrian-peak"] is None


def test_bar_lev_measures_both_fronts_and_counts_only_destroyed_tanks():
    values = measured(
        "bar-lev/campaign",
        "golan-2114 sy-5-t55-1\nsuez-1820 is-7-tk-1",
        "golan-2117 sy-5-t55-1\ngolan-2121 sy-cdo-1",
        "golan-2113 sy-5-t55-1",
        events=[
            ("loss", "eg-7-t55", "egyptian-refit"),
            ("loss", "sy-3-t55-1", "syrian-refit"),
            ("loss", "is-460-tk-1", "suez-1810"),
            ("loss", "is-460-tk-1", "israeli-refit"),
        ],
    )

    # The ditch runs between 2113 and 2114.
    assert [values[id_] for id_ in ("syrian-depth", "syrian-peak", "line-regained")] == [4, 2, 3]
    assert (values["first-crossing"], values["tank-exchange"]) == (1, 2)
