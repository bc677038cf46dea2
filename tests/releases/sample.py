"""Writes a sample of all that users keep, for later releases to open.

Run `python -m tests.releases.sample` for a release that changes a format. A released archive is
never written again.
"""

import io
import json
import shutil
import tarfile
from importlib.metadata import version
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

import october73
from october73.components.sets import ComponentSet
from october73.games import CONTENTS
from october73.server.database import FILE_NAME, back_up
from tests.releases import gists
from tests.server.seats import seats_from, start

PEOPLE = {"israel": "human", "arab": "human"}


def write_sets(folder):
    """For each game, an export and a set that has only its counters and a scenario."""
    for short in october73.short_scenarios():
        game, name = short.split("/")
        contents, ours = CONTENTS[game], CONTENTS[game].shipped
        first = ours["counters.csv"].splitlines()[1].split(",")[1]
        own = {f"scenarios/mine.{it}": ours[f"scenarios/{name}.{it}"] for it in ("toml", "csv")}
        own["counters.csv"] = ours["counters.csv"].replace(first, "Première", 1)
        ComponentSet(contents, {}).whole().write(folder / "whole" / game)
        ComponentSet(contents, own, "Mine").write(folder / "partial" / game)
    Image.new("RGB", (30, 40)).save(picture := io.BytesIO(), "JPEG")
    (sinai := folder / "partial" / "yom-kippur" / "sinai").mkdir()
    (sinai / "scan.jpg").write_bytes(picture.getvalue())
    (sinai / "scan.toml").write_text('hex = "0101"\nleft = -1\ntop = -1\nwidth = 30\nheight = 40')


def write_finished_games(folder):
    for scenario in october73.short_scenarios():
        game, recruit = october73.new_game(scenario, 0), october73.opponent("recruit", 0)
        while not game.is_over:
            game.apply(recruit.choose(game))
        game.save(folder / f"{scenario.partition('/')[0]}.json")


def play_until(seats, has_come):
    chance = Random(0)
    while not has_come():
        seat = next(seat for seat in seats if seat.standing["actions"])
        actions = seat.standing["actions"]
        seat.order("accept" if "accept" in actions else chance.choice(actions)).raise_for_status()


def between_friends(client, zipped_set):
    """On an owner's set, after a take-back, with a cease-fire on offer."""
    name = client.post("/api/sets/zips", content=zipped_set).json()["name"]
    seats = seats_from(client, start(client, PEOPLE, "yom-kippur/mine", components=name))
    israel, arab = seats.values()
    play_until([israel, arab], lambda: any(it["die"] for it in arab.standing["log"]["events"]))
    last_roll = next(n for n, it in enumerate(israel.get("/take-backs").json()) if it["rolls"])
    israel.propose("take-back", point=last_roll).raise_for_status()
    arab.answer(True).raise_for_status()
    israel.settings(name="Zoë").raise_for_status()
    israel.post("chat", text="Your move").raise_for_status()
    arab.delegate("question", "air", "never").raise_for_status()
    arab.propose("cease-fire").raise_for_status()
    return [israel, arab, israel.spectator()]


def resigned(client):
    players = {"israel": "human", "arab": "recruit"}
    (israel,) = seats_from(client, start(client, players, "shock-troop/tel-shams")).values()
    israel.order(israel.standing["actions"][0]).raise_for_status()
    israel.propose("resignation").raise_for_status()
    return [israel]


def with_a_plan_waiting(client):
    players = dict.fromkeys(("israel", "arab/suez", "arab/golan"), "human")
    israel, *others = seats_from(client, start(client, players, "bar-lev/campaign")).values()
    play_until([israel, *others], lambda: "seal" in israel.standing["actions"])
    assert israel.order("seal").json()["plan_waits"]
    return [israel, *others]


def write_all(root, scratch):
    sets, games, data = root / "sets", root / "games", root / "data"
    games.mkdir()
    data.mkdir()
    write_sets(sets)
    write_finished_games(games)
    zipped = Path(shutil.make_archive(scratch / "mine", "zip", sets / "partial" / "yom-kippur"))
    with gists.serve(scratch) as client:
        tables = {
            "friends": between_friends(client, zipped.read_bytes()),
            "resigned": resigned(client),
            "planning": with_a_plan_waiting(client),
        }
        for name, (seat, *_) in tables.items():
            (games / f"{name}.json").write_bytes(seat.get("/file").content)
        seats = [[it.id, it.token, gists.of_seat(it)] for table in tables.values() for it in table]
    back_up(scratch, data / FILE_NAME)
    for name in ("sets", "scans"):
        shutil.copytree(scratch / name, data / name)
    seen = {
        "seats": seats,
        "games": {it.name: gists.of_game(october73.load(it)) for it in sorted(games.iterdir())},
        "sets": {game: gists.of_set(f"{game}/mine", sets / "partial" / game) for game in CONTENTS},
    }
    (root / "seen.json").write_text(json.dumps(seen))


def main():
    target = Path(__file__).with_name(f"{version('october73')}.tar.xz")
    with TemporaryDirectory() as root, TemporaryDirectory() as scratch:
        write_all(Path(root), Path(scratch))
        with tarfile.open(target, "x:xz") as archive:
            archive.add(root, ".")


if __name__ == "__main__":
    main()
