"""Whatever is sent, the answer is never a 500, and a refusal changes nothing."""

import json
from contextlib import suppress
from functools import cache

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import october73
from october73.records.format import decode, encode
from october73.records.proof import prove
from october73.records.writer import write_record
from tests.server.seats import seats_from, sit_down

QUICK = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
WORDS = st.sampled_from(
    ["arab", "israel", "human", "end", "take-back", "phase", "\ud800", "\0", ""]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
REQUESTS = {
    "POST /api/games": {"scenario": "yom-kippur/basic", "players": {"arab": "human"}, "invite": []},
    "POST /api/summaries": {"tokens": {"id": ["token"]}},
    "POST {}/orders": {"version": 0, "actions": ["move nobody"]},
    "POST {}/preview": {"actions": ["accept"]},
    "POST {}/undo": {"version": 0},
    "POST {}/proposals": {"version": 0, "kind": "take-back", "point": 5},
    "POST {}/answers": {"proposal": "none", "accept": True},
    "POST {}/invitations": {"seat": "israel"},
    "POST {}/invitations/look": {"invitation": "guess"},
    "POST {}/claims": {"invitation": "guess", "name": "Dana"},
    "POST {}/handovers": {"seat": "israel", "player": "random"},
    "POST {}/chat": {"text": "Hello", "to_side": False},
    "PATCH {}/seat": {"name": "Dana", "standing_orders": [{"scope": "phase", "id": "", "by": ""}]},
}


def damaged(data, value):
    """A copy with one part, at any depth, replaced or removed."""
    if not (value and isinstance(value, dict | list)) or data.draw(st.integers(0, 7)) == 7:
        return data.draw(VALUES)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    if data.draw(st.integers(0, 7)) == 7:
        del copy[key]
    else:
        copy[key] = damaged(data, value[key])
    return copy


def test_malformed_requests(client):
    arab = sit_down(client)["arab"]
    headers = arab.headers | {"Content-Type": "application/json"}

    @settings(QUICK, max_examples=150)
    @given(st.sampled_from(list(REQUESTS)), st.data())
    def check(request, data):
        method, path = request.format(arab.path).split()
        body = json.dumps(damaged(data, REQUESTS[request]))
        before = arab.get().content, client.get("/api/games").content

        response = client.request(method, path, content=body, headers=headers)

        assert response.status_code < 500
        if response.is_error:
            assert response.json()["reason"]
            assert (arab.get().content, client.get("/api/games").content) == before

    check()


@cache
def saved_game():
    game, player = october73.new_game("yom-kippur/basic", 1), october73.opponent("recruit", 1)
    while game.rolls < 2:
        game.apply(player.choose(game))
    return json.loads(encode(write_record(game, {}, with_secret=True)))


def test_damaged_saved_games(client):
    @settings(QUICK, max_examples=60)
    @given(st.data())
    def check(data):
        file = json.dumps(damaged(data, saved_game())).encode()
        before = client.get("/api/games").json()

        response = client.post("/api/imports", content=file)

        if response.status_code == 201:
            assert seats_from(client, response)["israel"].get("?since=0").status_code == 200
            with suppress(ValueError):
                prove(decode(file, "file"))
        else:
            assert (response.status_code, client.get("/api/games").json()) == (422, before)

    check()
