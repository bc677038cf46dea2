"""The shipped components, and what an owner's mistakes are called."""

from collections import Counter

import pytest

import october73
from october73.games import find_scenario
from tests.bar_lev.table import fire, play, preview

FILES = find_scenario("bar-lev/campaign").shipped_files


def test_the_printed_counts_of_counters():
    counters = october73.new_game("bar-lev/campaign").components()["counters"]
    seventh = Counter(c["kind"] for c in counters if c["formation"] == "7 Bde")

    assert seventh == {"tank": 4, "mechanised": 1, "recce": 1}
    assert sum("Converged" in counter["name"] for counter in counters) == 4
    assert sum("Reserve Tank" in counter["name"] for counter in counters) == 3


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("counters.csv", "golan,tank", "golan,tonk", "'tonk' is not in models.csv"),
        ("forces.csv", "sy-pt,free,,2914", "sy-pt,free,,2916", "sy-pt cannot set up in 2916"),
        ("forces.csv", "sy-pt,free,,2914", "sy-pt,free,,1215", "1215 is overstacked"),
        ("models.csv", "battalion,6,4,8", "battalion,,4,8", "attack.*empty"),
        ("models.csv", "battalion,4,1,8,3", "battalion,4,1,8,", "range.*empty"),
        ("aircraft.csv", "1 2 3 4", "1 3 2 4", "must rise"),
        ("aid.csv", "israel,f4", "israel,f5", "Israel has no 'f5' counter"),
        ("turn-record.csv", "\n2,", "\n4,", "a row for each turn"),
        ("arab-artillery.csv", "N,N,D", "N,X,D", "'X' is not one of"),
    ],
)
def test_a_mistake_is_named(tmp_path, file, old, new, cause):
    (tmp_path / file).write_text(FILES[file].replace(old, new, 1), encoding="utf-8")

    with pytest.raises(october73.BadFile, match=cause) as error:
        october73.new_game("bar-lev/golan", components=tmp_path)

    assert error.value.file == file


def test_the_odds_go_as_high_as_the_owners_table(tmp_path):
    odds = ["1:2", *(f"{n}:1" for n in range(1, 8))]
    rows = (f"{die},{'-,' * 7}D" for die in range(1, 7))
    (tmp_path / "direct-fire.csv").write_text("\n".join([f"die,{','.join(odds)}", *rows]))
    position = (
        "turn 2 israeli-direct-fire\n1216 is-7-tk-1\n1215 sy-pt\n1116 is-7-tk-2\n1316 is-7-tk-3\n"
        "stage = simultaneous-fire-israel-golan"
    )
    game = october73.new_game("bar-lev/golan", position=position, components=tmp_path)

    forecast = preview(play(game, *fire("sy-pt", "is-7-tk-1", "is-7-tk-2", "is-7-tk-3")))

    assert forecast["column"] == "7 to 1"
    assert {face["code"] for face in forecast["faces"]} == {"D"}
