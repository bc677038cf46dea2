"""Records every byte that one seat and a spectator are sent while the enemy seals a plan.

The same game of Bar-Lev is played twice, with two different plans. Whatever form a leak took, the
two recordings would differ.
"""

import re
from functools import cache
from random import Random

import pytest

import october73
from october73.engine.dice import Dice
from october73.records.format import encode
from october73.records.writer import write_record
from october73.server.aids import hints
from tests.server.seats import seats_from

SCENARIOS = {"allocation": "bar-lev/campaign", "simultaneous-fire": "bar-lev/golan"}
SECRET = Dice.secret_from(1).hex()


@cache
def saved_as_both_sides_plan(question):
    game, recruit = october73.new_game(SCENARIOS[question], 1), october73.opponent("recruit", 1)
    while True:
        start, sides = game.copy(), set()
        while game.decision.question.id == question:
            sides.add(game.side)
            game.apply(recruit.choose(game))
        if len(sides) == 2:
            return encode(write_record(start, {}, with_secret=True))
        game.apply(recruit.choose(game))


@pytest.fixture
def no_chance(monkeypatch):
    """Hints and side boards draw the enemy's plan anew. Here they draw alike in both games."""
    seed, secret_from = Random.seed, Dice.secret_from
    monkeypatch.setattr(Random, "seed", lambda self, given=None: seed(self, given or 0))
    monkeypatch.setattr(Dice, "secret_from", staticmethod(lambda given: secret_from(given or 0)))
    monkeypatch.setattr(hints, "LEVEL", "recruit")


def everything_open_to(seat):
    overlays = "&".join(f"show={it['id']}" for it in seat.get("/overlays").json())
    now = seat.get("/phases").json()[-1]["number"]
    paths = [
        *("?since=0", "/file", "/components", "/chat", "/take-backs", "/delegable", "/charts"),
        *("/digest?since=0", "/phases", f"/overlays?{overlays}"),
        *(f"/phases/{number}{part}" for number in (now - 1, now) for part in ("", "/file")),
        f"/phases/{now}/file?events=999",
    ]
    choices = seat.get().json()["actions"]
    return [
        *map(seat.get, paths),
        *(seat.post("preview", actions=[action]) for action in ("seal", *choices[-1:])),
        seat.post("hints"),
        seat.post("orders", version=-1, actions=["seal"]),
        seat.client.post("/api/summaries", json={"tokens": {seat.id: [seat.token]}}),
    ]


def seal_a_plan(seat, chance, steps):
    """Yields each action, once it has been taken."""
    standing = seat.get().json()
    question = standing["view"]["decision"]["question"]
    while (decision := standing["view"]["decision"]) and decision["question"] == question:
        others = [action for action in standing["actions"] if action != "seal"]
        is_done = "seal" in standing["actions"] and (steps <= 0 or not others)
        action = "seal" if is_done else chance.choice(others)
        response = seat.post("orders", version=standing["version"], actions=[action])
        standing, steps = response.raise_for_status().json(), steps - 1
        yield action


def recording(client, question, hider, seeker, steps):
    """What was heard before the reveal, and the log after it."""
    file = saved_as_both_sides_plan(question)
    seats = seats_from(client, client.post("/api/imports", content=file))
    hider, seeker = seats[hider], seats[seeker]
    listeners, responses, pushes = (seeker, seeker.spectator()), [], []
    hider.post("chat", text="for allies only", to_side=True)

    with listeners[0].listen() as socket:
        pushes.append(socket.receive_text())
        with listeners[1].listen() as spectators_socket:
            pushes.append(spectators_socket.receive_text())
            for number, _ in enumerate(seal_a_plan(hider, Random(steps), steps)):
                if number == 0:
                    responses += [it.get(path) for it in listeners for path in ("", "/file")]
            responses += [response for it in listeners for response in everything_open_to(it)]
            responses.append(seeker.settings(name="The last word"))
            for line in (socket, spectators_socket):
                pushes.append(line.receive_text())
                while "The last word" not in pushes[-1]:
                    pushes.append(line.receive_text())
    heard = [*pushes, *(f"{it.status_code} {it.headers.raw} {it.text}" for it in responses)]

    list(seal_a_plan(seeker, Random(0), 0))
    afterwards = [it.get(path).text for it in listeners for path in ("?since=0", "/file")]
    for secret in (hider.token, SECRET, "for allies only"):
        assert not any(secret in text for text in heard + afterwards)
    assert not any(seeker.token in text for text in heard)
    # A summary gives the game's id and the time of its last change.
    summary = rf"""\[\(b'content-length', b'\d+'\)(.*)"{seeker.id}","updated":[\d.]+"""
    return [re.sub(summary, r"\1", text) for text in heard], seeker.told


@pytest.mark.usefixtures("no_chance")
@pytest.mark.parametrize("question", SCENARIOS)
@pytest.mark.parametrize(("hider", "seeker"), [("arab", "israel"), ("israel", "arab")])
def test_no_byte_sent_to_a_seat_or_a_spectator_holds_anothers_secret(
    client, question, hider, seeker
):
    heard, revealed = recording(client, question, hider, seeker, steps=1)
    heard_again, revealed_again = recording(client, question, hider, seeker, steps=6)

    assert [a[:300] for a, b in zip(heard, heard_again, strict=True) if a != b] == []
    assert revealed != revealed_again
