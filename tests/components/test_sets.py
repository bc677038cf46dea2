"""Component sets as wholes: exporting, checking, and what is refused."""

import io
import json
import re
import zipfile
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from typer.testing import CliRunner

import october73
from october73 import BadFile
from october73.cli import app
from october73.components.sets import unzip_set
from october73.games import CONTENTS

YOM_KIPPUR = CONTENTS["yom-kippur"]
OURS = YOM_KIPPUR.shipped
SCAN = 'hex = "0101"\nleft = -1\ntop = -1\nwidth = 30\nheight = 40'


def command(*words):
    return CliRunner().invoke(app, ["components", *map(str, words)])


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def png(width, height):
    Image.new("1", (width, height)).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("scenario", "target"),
    [
        ("yom-kippur/advanced", "set"),
        ("shock-troop/campaign", "set.zip"),
        ("bar-lev/campaign", "set"),
    ],
)
def test_an_export_gives_the_identical_game(tmp_path, scenario, target):
    assert command("export", scenario.partition("/")[0], tmp_path / target).exit_code == 0
    ours, chance = october73.new_game(scenario, 7), Random(7)
    theirs = october73.new_game(scenario, 7, components=tmp_path / target)

    while not ours.is_over:
        action = str(chance.choice(ours.legal_actions()))
        ours.apply(action)
        theirs.apply(action)

    assert theirs.components() == ours.components()
    assert (theirs.log(), theirs.view(None)) == (ours.log(), ours.view(None))
    assert theirs.result == ours.result


def test_an_export_never_overwrites_and_keeps_text_from_becoming_a_date(tmp_path):
    command("export", "bar-lev", tmp_path)

    assert "'1/7" in (tmp_path / "counters.csv").read_text("utf-8-sig")
    assert "never overwrites" in command("export", "bar-lev", tmp_path).output


def test_check_lists_every_problem_at_once_and_nothing_that_only_follows_from_one(tmp_path):
    def edited(name, *changes):
        text = OURS[name]
        for pattern, new in changes:
            text = re.sub(pattern, new, text, count=1)
        return text

    places = OURS["sinai/places.csv"].replace(",pass,", ",peak,").splitlines(keepends=True)
    files = {
        "israeli-combat.csv": edited(
            "israeli-combat.csv", (r"\n1,\w+", "\n1,XX"), (r"\n2,\w+", "\n2,")
        ),
        "sinai/hexes.csv": edited("sinai/hexes.csv", ("0102,lake", "0102,tundra")),
        "counters.csv": edited("counters.csv", (r"(is-401-armd.*armour),\d+", r"\1,many")),
        "basic/forces.csv": edited("basic/forces.csv", (r"is-14-armd,1,\d+", "is-14-armd,1,101")),
        "sinai/places.csv": "".join([places[0], "0101,,exit,printed\n", *places[1:]]),
    }
    (tmp_path / "set.zip").write_bytes(zipped(files))

    checked = command("check", tmp_path / "set.zip", "--json")

    assert checked.exit_code == 1
    problems = json.loads(checked.output)
    assert [(it["file"], it["row"], it["column"], it["cause"][:38]) for it in problems] == [
        ("basic/forces.csv", 2, "hex", "is-14-armd cannot be in 0101 (lake)"),
        ("counters.csv", 3, "cf", "'many' is not a whole number"),
        ("israeli-combat.csv", 2, "1 to 3", "'XX' is not one of AE, AR, A3, A2, A1,"),
        ("israeli-combat.csv", 3, "1 to 3", "there is a hole in the table here"),
        ("sinai/hexes.csv", 3, "terrain", "'tundra' is not one of plain, desert, "),
        ("sinai/places.csv", None, "", "rule B.R.2 needs a place of the kind '"),
        ("sinai/places.csv", 2, "hex", "the exit in 0101 has no road"),
    ]


@pytest.mark.parametrize("game", CONTENTS)
def test_a_value_that_cannot_be_read_is_not_held_against_the_set_up(game):
    values = re.sub(r"(?m)^([^,]+),[\d.]+,", r"\1,?,", CONTENTS[game].shipped["values.csv"])

    problems = CONTENTS[game].check({"values.csv": values})

    assert {(it.file, it.column) for it in problems} == {("values.csv", "value")}


def test_a_unit_in_the_wrong_region_is_reported_once_though_two_scenarios_have_it():
    forces = re.sub(
        r"sy-pt,free,,\d+", "sy-pt,free,,1722", CONTENTS["bar-lev"].shipped["forces.csv"]
    )

    (problem,) = CONTENTS["bar-lev"].check({"forces.csv": forces})

    assert re.fullmatch(r"sy-pt cannot set up in 1722 \(.*, in the region '.*'\)", problem.cause)


def test_a_set_of_format_1_opens_and_a_saved_game_keeps_it(tmp_path):
    table = "die;1:3;1:2;1:1;2:1;3:1;4:1;5:1;6:1\n" + "".join(
        f"{n}{';de' * 8}\n" for n in range(1, 7)
    )
    files = {
        "mine/set.toml": 'format = 1\ngame = "yom-kippur"\ntitle = "Mine"',
        "mine/Israeli-Combat.txt": table,
        "mine/sinai/scan.toml": SCAN,
        "mine/sinai/scan.png": png(30, 40),
        "__MACOSX/mine/._israeli-combat.csv": b"\0",
    }
    (tmp_path / "set.zip").write_bytes(zipped(files))
    october73.new_game("yom-kippur/basic", components=tmp_path / "set.zip").save(tmp_path / "game")
    (tmp_path / "set.zip").unlink()

    components = october73.load(tmp_path / "game").components()

    assert components["charts"][0]["rows"][0] == ["1", *["DE"] * 8]
    assert components["maps"][0]["scan"]["width"] == 30


REFUSED = {
    "neither a folder nor": lambda: b"Not a zip",
    "none of this game's files": lambda: zipped({"notes.md": ""}),
    "is it meant for counters.csv": lambda: zipped({"counter.csv": ""}),
    "could equally be": lambda: zipped({"a/counters.csv": "", "b/counters.csv": ""}),
    "save it as CSV": lambda: zipped({"counters.xlsx": ""}),
    "reads up to 1": lambda: zipped({"set.toml": "format = 2"}),
    "'bar-lev' is not one of": lambda: zipped({"set.toml": 'format = 1\ngame = "bar-lev"'}),
    "'../counters.csv' leads outside": lambda: zipped({"..\\counters.csv": ""}),
    "'/counters.csv' leads outside": lambda: zipped({"/counters.csv": ""}),
    "at most 32 MB": lambda: bytes(32_000_001),
    "unpacks to more than 48 MB": lambda: zipped({"zeros": bytes(48_000_001)}),
    "unusual way": lambda: zipped({"counters.csv": ""}, zipfile.ZIP_BZIP2),
    "larger than 4 MB": lambda: zipped({"counters.csv": bytes(4_000_001)}),
    "at most 1,000 files": lambda: zipped({str(n): "" for n in range(1001)}),
    "50 megapixels": lambda: zipped({"sinai/scan.toml": SCAN, "sinai/scan.png": png(8000, 7000)}),
    "not a whole JPEG": lambda: zipped({"sinai/scan.toml": SCAN, "sinai/scan.png": "<svg/>"}),
    "at most 20,000 hexes": lambda: zipped(
        {"sinai/map.toml": 'title = ""\ncolumns = 900\nrows = 90\nkm_per_hex = 1'}
    ),
    "at most 2,000 rows": lambda: zipped({"counters.csv": OURS["counters.csv"] + "x\n" * 2000}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_past_a_limit_or_is_no_set_is_refused(tmp_path, cause):
    (tmp_path / "set.zip").write_bytes(REFUSED[cause]())

    with pytest.raises(BadFile, match=re.escape(cause)):
        october73.new_game("yom-kippur/basic", components=tmp_path / "set.zip")


def test_a_set_that_could_be_for_any_game_must_say_which(tmp_path):
    (tmp_path / "colours.csv").write_text(OURS["colours.csv"])

    assert "no set.toml to say which game" in command("check", tmp_path).output
    assert "ready to play" in command("check", tmp_path, "--game", "yom-kippur").output
    assert "no such file" in command("check", tmp_path / "missing").output


SMALL = zipped({"values.csv": "name,value", "sinai/scan.toml": SCAN, "sinai/scan.png": png(3, 3)})


@settings(max_examples=150)
@given(st.integers(0, len(SMALL)), st.binary(min_size=1, max_size=3))
def test_a_damaged_zip_either_reads_or_is_a_bad_file(at, junk):
    with suppress(BadFile):
        found = unzip_set(SMALL[:at] + junk + SMALL[at + len(junk) :], "set", [YOM_KIPPUR])
        assert found.files.keys() <= YOM_KIPPUR.sheets.keys()
