"""An owner's files, as spreadsheets save them."""

import csv
import re
import shutil
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import october73
from october73 import BadFile
from october73.components.cells import read_cells, write_cells
from october73.components.staging import staged_in
from october73.engine.views import components
from october73.games import CONTENTS, find_scenario, rules_for

SCENARIO = find_scenario("yom-kippur/basic")
SHIPPED = SCENARIO.shipped_files
SHEETS = [
    "counters.csv",
    "israeli-combat.csv",
    "values.csv",
    "basic/forces.csv",
    "sinai/places.csv",
]


def game_with(folder, files, scenario=SCENARIO.id):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return october73.new_game(scenario, 0, components=folder)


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
    "decimal commas": lambda text: text.replace(",", ";").replace(";0.5;", ";0,5;"),
    "numbers as floats": lambda text: re.sub(
        r"(?m)(^\d+|,\d{4}|(?<=armour),\d)(?=,)", r"\1.0", text
    ),
    "scientific numbers": lambda text: re.sub(r"(armour|limit),(\d),", r"\1,\2E+00,", text),
    "odds as printed": lambda text: re.sub(r",(\d) to (\d)", r",\1:\2", text),
    "Windows-1252": lambda text: f"Réservé à l'été\n{text}".encode("cp1252"),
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
        ("israeli-combat.csv", "1 to 2", "01-Feb", "has turned this into a date or time, '01-feb'"),
        ("israeli-combat.csv", ",source", ",7:1", "column '7 to 1': the rules read only the col"),
        ("israeli-combat.csv", "\n3,", "\n2,", "there is no row for a die of 3"),
        ("counters.csv", "Armoured,14,", "Armoured,07-Jan,", "row 2, column 'designation': a spr"),
        ("sinai/places.csv", "Said,town", "Said,twon", "row 2, column 'kind': 'twon' is not one"),
        ("values.csv", "limit,2,", "limit,1.000,", "'1.000' is not a whole number"),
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


@pytest.mark.parametrize(
    ("scenario", "old", "new", "column"),
    [
        ("yom-kippur/basic", "armour,7,4,6", "armour,7,4,", "mf"),
        ("shock-troop/campaign", "5,10,A,3,5,B,6,17", "5,,A,3,5,B,6,17", "leg"),
        ("shock-troop/campaign", "5,10,A,3,5,B,6,17", "5,10,A,,5,B,6,17", "back armour"),
        ("shock-troop/campaign", "5,10,A,3,5,B,6,17", "5,10,A,3,5,B,6,", "range"),
    ],
)
def test_a_factor_left_empty_does_not_pass_for_0(tmp_path, scenario, old, new, column):
    counters = find_scenario(scenario).shipped_files["counters.csv"]

    with pytest.raises(BadFile, match="empty") as error:
        game_with(tmp_path, {"counters.csv": counters.replace(old, new, 1)}, scenario)

    assert [problem.column for problem in error.value.problems] == [column]


def test_a_name_in_any_script_stays_as_it_was_typed(tmp_path):
    places = "hex,name,kind\n1 919,册炯猾度册,pass\n" + "".join(
        f"{row[:4]},,exit\n" for row in SHIPPED["sinai/places.csv"].splitlines() if ",exit," in row
    )

    (sinai,) = game_with(tmp_path, {"sinai/places.csv": places}).components()["maps"]

    assert sinai["places"][0] == {"hex": "1919", "name": "册炯猾度册", "kind": "pass"}


def test_a_force_sheet_needs_units_on_both_sides(tmp_path):
    heading, *rows = SHIPPED["basic/forces.csv"].splitlines(keepends=True)

    for kept, cause in (([], "it has no rows"), (rows[:1], "no unit for the arab side")):
        with pytest.raises(BadFile, match=cause):
            game_with(tmp_path, {"basic/forces.csv": "".join([heading, *kept])})


@given(st.lists(st.text("=+-@'; 1/a,\"\t", max_size=6), min_size=1, max_size=3))
def test_written_cells_read_back_the_same_and_never_begin_a_formula(cells):
    text = write_cells([["name"], cells])

    assert read_cells("", text, ["name"]).rows == [[" ".join(cell.split()) for cell in cells]]
    for cell in next(csv.reader(text.splitlines()[1:])):
        assert not re.search(r"(^|; ?)([=+@]|-.*[^\d.])", cell)


JUNK = st.text(max_size=6) | st.sampled_from(
    [",", "\n", '"', "0", "-1", "9999", "1e99", "=", "0101"]
)


@pytest.mark.parametrize(
    "scenario", ["yom-kippur/advanced", "shock-troop/campaign", "bar-lev/golan"]
)
@settings(max_examples=10)
@given(data=st.data())
def test_a_damaged_file_either_reads_or_is_a_bad_file(scenario, data):
    files = CONTENTS[scenario.partition("/")[0]].shipped
    name = data.draw(st.sampled_from(sorted(files)))
    start = data.draw(st.integers(0, len(files[name])))
    end = start + data.draw(st.integers(0, 12))
    damaged = files[name][:start] + data.draw(JUNK) + files[name][end:]
    for staged in staged_in([name]):
        scenario = f"{scenario.partition('/')[0]}/{staged}"

    with suppress(BadFile):
        rules = rules_for(scenario, [], {name: damaged})
        assert list(rules.faults(rules.start())) == []
        components(rules)
