"""An owner's files, as spreadsheets save them."""

import shutil
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import october73
from october73 import BadFile
from october73.games import find_scenario

SCENARIO = find_scenario("yom-kippur/basic")
SHIPPED = SCENARIO.shipped_files
SHEETS = [
    "counters.csv",
    "israeli-combat.csv",
    "values.csv",
    "basic/forces.csv",
    "sinai/places.csv",
]


def game_with(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return october73.new_game(SCENARIO.id, 0, components=folder)


def reversed_columns(text):
    return "\n".join(",".join(line.split(",")[::-1]) for line in text.splitlines())


def shouted_headings(text):
    head, body = text.split("\n", 1)
    return f"{head.upper()}\n{body}"


SAVED_AS = {
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "spaces": lambda text: text.replace(",", " , "),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "a title and empty rows": lambda text: "My table,,\n\n" + text.replace("\n", "\n,,\n"),
    "reordered columns": reversed_columns,
    "an extra column": lambda text: text.replace("\n", ",remarks\n"),
    "capitals": shouted_headings,
    "no leading zeros": lambda text: (
        text.replace(",0", ",").replace("\n0", "\n").replace(",.", ",0.")
    ),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, how):
    clean = october73.new_game(SCENARIO.id, 0)

    game = game_with(tmp_path, {name: SAVED_AS[how](SHIPPED[name]) for name in SHEETS})

    assert game.components() == clean.components()
    assert game.view("arab") == clean.view("arab")


def test_a_set_holds_only_what_it_changes_and_may_be_zipped(tmp_path):
    game_with(tmp_path / "mine", {"counters.csv": SHIPPED["counters.csv"].replace("14 Arm", "Own")})
    archive = shutil.make_archive(tmp_path / "set", "zip", tmp_path, "mine")

    counters = october73.new_game(SCENARIO.id, components=archive).components()["counters"]

    assert "Ownoured" in [counter["name"] for counter in counters]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("israeli-combat.csv", "\n1,AE", "\n1,XX", "row 2, column '1 to 3': 'XX' is not one of"),
        ("israeli-combat.csv", "\n1,AE", "\n1,", "row 2, column '1 to 3'"),
        ("israeli-combat.csv", "1 to 2", "01-Feb", "no column headed '1 to 2'"),
        ("sinai/hexes.csv", "0101,", "0101,tundra ", "row 2, column 'terrain': 'tundra"),
        ("sinai/hexes.csv", "0101,", "9999,", "row 2, column 'hex'"),
        ("values.csv", "road cost,0.5", "road cost,half", "'half' is not a movement cost"),
        ("basic/forces.csv", "is-14-armd,", "is-15-armd,", "is-15-armd is not in counters.csv"),
    ],
)
def test_a_fault_is_reported_with_its_file_place_and_cause(tmp_path, name, old, new, message):
    with pytest.raises(BadFile) as error:
        game_with(tmp_path, {name: SHIPPED[name].replace(old, new)})

    assert error.value.file == name
    assert message in str(error.value)


def test_what_is_no_component_set_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("Not a zip")

    for path, cause in (("missing", "no such file"), ("notes.txt", "neither"), ("", "none of")):
        with pytest.raises(BadFile, match=cause):
            october73.new_game(SCENARIO.id, components=tmp_path / path)


def test_a_huge_file_is_refused(tmp_path):
    with pytest.raises(BadFile, match="larger than"):
        game_with(tmp_path, {"counters.csv": "x" * 4_000_001})


@settings(max_examples=60)
@given(st.sampled_from(sorted(SHIPPED)), st.floats(0, 1), st.integers(0, 12), st.text(max_size=6))
def test_a_damaged_file_either_reads_or_is_a_bad_file(name, where, length, junk):
    start = int(where * len(SHIPPED[name]))
    damaged = SHIPPED[name][:start] + junk + SHIPPED[name][start + length :]

    with suppress(BadFile):
        rules = SCENARIO.rules(files={**SHIPPED, name: damaged})
        assert list(rules.faults(rules.start())) == []
