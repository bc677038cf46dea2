import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from starlette.websockets import WebSocketDisconnect

from october73.server.hosting import Hosting
from tests.server.seats import Seat, claim, sit_down


def until(socket, holds):
    while not holds(message := socket.receive_json()):
        pass
    return message


def test_a_socket_brings_presence_chat_and_orders(client):
    israel, arab = sit_down(client).values()
    with israel.listen() as socket:
        assert socket.receive_json()["seats"]["arab"]["present"] is False
        with arab.listen():
            assert socket.receive_json()["seats"]["arab"]["present"] is True
            arab.post("chat", text="<b>Good luck</b>")
            assert socket.receive_json()["chat"][0]["text"] == "<b>Good luck</b>"
            arab.order("accept")
            assert "end" in socket.receive_json()["actions"]
        assert socket.receive_json()["seats"]["arab"]["present"] is False


def test_a_socket_corrects_the_log_after_an_undo(client):
    israel, arab = sit_down(client).values()
    arab.order("accept")
    israel.order("end")
    known = len(arab.told)
    moves = israel.post("preview", actions=["move is-14-armd"]).json()["actions"]
    with arab.listen(version=arab.standing["version"], since=known) as socket:
        assert socket.receive_json()["log"] == {"since": known, "events": []}
        israel.order("move is-14-armd", moves[0])
        assert socket.receive_json()["log"]["events"][0]["kind"] == "move"
        israel.undo()
        assert socket.receive_json()["log"] == {"since": known, "events": []}


def test_a_socket_tells_of_every_unit_once_and_then_of_those_that_change(client):
    israel, arab = sit_down(client).values()
    arab.order("accept")
    israel.order("end")
    moves = israel.post("preview", actions=["move is-14-armd"]).json()["actions"]
    with arab.listen() as socket:
        assert socket.receive_json()["view"]["units"] == arab.standing["view"]["units"]
        israel.order("move is-14-armd", moves[0])
        (unit,) = socket.receive_json()["view"]["units"]
        assert (unit["id"], f"to {unit['hex']}") == ("is-14-armd", moves[0])


def test_a_socket_is_closed_to_a_wrong_token_and_to_one_that_is_revoked(client):
    arab = sit_down(client)["arab"]
    with Seat(client, arab.id, "guess").listen() as wrong, arab.listen() as revoked:
        claim(client, arab.id, arab.post("invitations", seat="arab").json()["invitation"])

        for socket in (wrong, revoked):
            with pytest.raises(WebSocketDisconnect) as closed:
                until(socket, lambda _: False)
            assert closed.value.code == 4401


def test_chat_is_kept_and_limited(connect):
    arab = sit_down(connect())["arab"]

    statuses = [arab.post("chat", text=f"{n}").status_code for n in range(30)]

    assert (statuses[:10], 429 in statuses) == ([204] * 10, True)
    assert len(Seat(connect(), arab.id, arab.token).get("/chat").json()) == statuses.count(204)


@pytest.fixture
def receiver():
    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.bodies, server.timeout = [], 20
        yield server


@pytest.mark.parametrize(
    ("path", "read"), [("topic", str), ("api/webhooks/1/x", lambda it: json.loads(it)["content"])]
)
def test_an_absent_player_is_told_of_their_move(connect, receiver, path, read):
    host = f"127.0.0.1:{receiver.server_port}"
    israel, arab = sit_down(connect(Hosting(webhook_hosts=frozenset([host])))).values()
    israel.settings(webhook=f"http://{host}/{path}")
    (listening := Thread(target=receiver.handle_request)).start()

    arab.order("accept")

    listening.join()
    assert read(receiver.bodies[0]).endswith("turn 1: your move as Israel.")
    assert path not in arab.get().text


def test_an_absent_player_whose_move_it_was_is_told_that_the_game_has_ended(connect, receiver):
    host = f"127.0.0.1:{receiver.server_port}"
    israel, arab = sit_down(connect(Hosting(webhook_hosts=frozenset([host])))).values()
    arab.settings(webhook=f"http://{host}/topic")
    (listening := Thread(target=receiver.handle_request)).start()

    israel.propose("resignation")

    listening.join()
    assert receiver.bodies[0].endswith("victory by resignation.")


@pytest.mark.parametrize(
    "url", ["http://{0}1/x", "http://{0}@localhost/x", "ftp://{0}/x", "http://["]
)
def test_a_webhook_goes_only_to_a_host_that_the_operator_allows(connect, receiver, url):
    host = f"127.0.0.1:{receiver.server_port}"
    israel = sit_down(connect(Hosting(webhook_hosts=frozenset([host]))))["israel"]

    assert israel.settings(webhook=url.format(host)).status_code == 422
