import copy
import json
import pickle
import tarfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import october73
from october73 import BadFile
from october73.engine.positions import snapshot
from october73.games.yom_kippur import routes

ARCHIVES = sorted(Path(__file__).with_name("saves").glob("*.tar.xz"))


def play(game, decisions, seed=0):
    chance = Random(seed)
    for _ in range(decisions):
        if not game.is_over:
            game.apply(chance.choice(game.legal_actions()))
    return game


def under_way(decisions=150):
    return play(october73.new_game("yom-kippur/basic", seed=1), decisions)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "game.json"
    under_way().save(path)
    return path


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.name)
def test_kept_saves_open_at_their_decision_and_play_on(archive, tmp_path):
    with tarfile.open(archive) as saves:
        for member in saves:
            (path := tmp_path / "game.json").write_bytes(saves.extractfile(member).read())
            game = october73.load(path)

            assert f"{game.decision.question.id}.json" == member.name
            assert "notice" not in [event["kind"] for event in game.log()]
            assert list(game.rules.faults(play(game, 30).state)) == []


def test_a_loaded_game_has_the_same_history_and_future(saved):
    loaded, original = october73.load(saved), under_way()

    assert loaded.log() == original.log()
    assert play(loaded, 300).log() == play(original, 300).log()


@pytest.mark.parametrize("clone", [lambda game: pickle.loads(pickle.dumps(game)), copy.deepcopy])
def test_a_game_pickles_and_copies(clone):
    assert play(clone(under_way()), 100).log() == play(under_way(), 100).log()


def test_undo_survives_saving(tmp_path):
    game = october73.new_game("yom-kippur/basic", seed=1)
    start = game.position()
    play(game, 4).save(tmp_path / "game.json")

    loaded = october73.load(tmp_path / "game.json")
    for _ in range(4):
        loaded.undo()

    assert (loaded.position(), loaded.can_undo) == (start, False)


def test_a_choice_that_a_corrected_rule_forbids_is_asked_again(tmp_path, monkeypatch):
    position = "turn 2 israeli-movement\n1919 is-14-armd\n3021 is-401-armd"
    game = october73.new_game("yom-kippur/basic", seed=1, position=position)
    for action in ("move is-14-armd", "to 1920", "move is-401-armd", "to 1919"):
        game.apply(action)
    game.save(tmp_path / "game.json")
    monkeypatch.setattr(routes, "SIXTHS", 1)  # as if every allowance had been six times too great

    loaded = october73.load(tmp_path / "game.json")

    assert "1920  is-14-armd moved\n3021  is-401-armd" in loaded.position()
    assert "to 3022" in map(str, loaded.legal_actions())
    assert "no longer fits the rules" in loaded.log()[-1]["text"]


def test_a_game_keeps_the_components_it_began_with(tmp_path):
    counters = october73.new_game("yom-kippur/basic").rules.setting.files["counters.csv"]
    (tmp_path / "counters.csv").write_text(counters.replace("14 Armoured", "My Brigade"))
    october73.new_game("yom-kippur/basic", components=tmp_path).save(tmp_path / "game.json")
    (tmp_path / "counters.csv").unlink()

    names = [c["name"] for c in october73.load(tmp_path / "game.json").components()["counters"]]

    assert "My Brigade" in names


def test_a_failed_save_leaves_the_older_file_whole(saved, tmp_path, monkeypatch):
    def disk_full(path, data):
        path.write_text("half")
        raise OSError("No space left on device")

    (path := tmp_path / "game.json").write_bytes(saved.read_bytes())
    monkeypatch.setattr(Path, "write_bytes", disk_full)

    with pytest.raises(OSError, match="No space"):
        under_way(10).save(path)

    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], saved.read_bytes())


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:5000], "cut off"),
        (lambda data: b"", "not an October 73 saved game"),
        (lambda data: b'{"format": "chess"}', "not an October 73 saved game"),
        (lambda data: b"\x89PNG\r\n\x1a\n", "not an October 73 saved game"),
        (lambda data: b"[" * 100_000, "not an October 73 saved game"),
        (lambda data: data + b" " * 32_000_000, "at most 32 MB"),
        (lambda data: data.replace(b'"version":1', b'"version":99'), "format version 99"),
        (lambda data: data.replace(b'"yom-kippur/basic"', b'"waterloo"'), "no scenario"),
        (lambda data: data.replace(b'"is-14-armd":', b'"is-15-armd":'), "no unit 'is-15-armd'"),
        (lambda data: data.replace(b"n0101,", b"n0101,fog "), "sinai/hexes.csv, row 2"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(saved, tmp_path, damage, cause):
    (path := tmp_path / "bad.json").write_bytes(damage(saved.read_bytes()))

    with pytest.raises(BadFile, match=cause) as error:
        october73.load(path)

    assert error.value.file == str(path)


def test_a_missing_file_is_a_bad_file(tmp_path):
    with pytest.raises(BadFile, match="no such file"):
        october73.load(tmp_path / "none.json")


JUNK = st.sampled_from([None, -1, 0, 7, 10**9, 1.5, True, "", "0101", "eliminated", "x y", [], {}])


@settings(max_examples=150)
@given(st.randoms(use_true_random=False), JUNK)
def test_a_save_with_one_value_changed_either_plays_or_is_a_bad_file(saved, chance, junk):
    record = json.loads(saved.read_bytes())
    holder, key = record, chance.choice([*record, *["resume"] * 6])
    while isinstance(inner := holder[key], dict | list) and inner and chance.random() < 0.9:
        holder, key = (
            inner,
            chance.choice(list(inner) if isinstance(inner, dict) else range(len(inner))),
        )
    holder[key] = junk
    (path := saved.with_name("changed.json")).write_text(json.dumps(record))

    with suppress(BadFile):
        game = play(october73.load(path), 20)
        assert json.dumps([game.view(game.side), game.log()])


@pytest.mark.parametrize("scenario", ["yom-kippur/advanced", "bar-lev/suez"])
def test_each_phase_of_a_loaded_game_begins_as_it_did(scenario):
    game = play(october73.new_game(scenario, seed=1), 700)

    loaded = pickle.loads(pickle.dumps(game))

    for was, now in zip(game.chapters, loaded.chapters, strict=True):
        assert snapshot(now.start) == snapshot(was.start)
        assert (now.start.hazard, now.start.stacks) == (was.start.hazard, was.start.stacks)
