import time
from contextlib import contextmanager


class Seat:
    def __init__(self, client, id_, token):
        self.client, self.id, self.path = client, id_, f"/api/games/{id_}"
        self.token, self.headers = token, {"Authorization": f"Bearer {token}"}

    def get(self, path=""):
        return self.client.get(self.path + path, headers=self.headers)

    def post(self, path, **body):
        return self.client.post(f"{self.path}/{path}", json=body, headers=self.headers)

    def settings(self, **body):
        return self.client.patch(f"{self.path}/seat", json=body, headers=self.headers)

    def delegate(self, scope, id_, by="recruit"):
        return self.settings(standing_orders=[{"scope": scope, "id": id_, "by": by}])

    def propose(self, kind, **more):
        return self.post("proposals", version=self.standing["version"], kind=kind, **more)

    def answer(self, accept):
        return self.post("answers", proposal=self.standing["proposal"]["id"], accept=accept)

    def spectator(self):
        return Seat(self.client, self.id, self.post("spectators").json()["token"])

    @contextmanager
    def listen(self, **greeting):
        with self.client.websocket_connect(f"ws://127.0.0.1:1973{self.path}/live") as socket:
            socket.send_json({"token": self.token, **greeting})
            yield socket

    @property
    def told(self):
        return [event["text"] for event in self.standing["log"]["events"]]

    @property
    def standing(self):
        """Once the computer has had its turn."""
        deadline = time.monotonic() + 60
        while (standing := self.get("?since=0").json())["thinking"]:
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return standing

    def order(self, *actions):
        return self.post("orders", version=self.standing["version"], actions=actions)

    def undo(self):
        return self.post("undo", version=self.standing["version"])


def seats_from(client, response):
    assert response.status_code == 201, response.text
    made = response.json()
    return {side: Seat(client, made["id"], token) for side, token in made["tokens"].items()}


def start(client, players, scenario="yom-kippur/basic", **more):
    return client.post("/api/games", json={"scenario": scenario, "players": players, **more})


def sit_down(client, israel="human", arab="human", scenario="yom-kippur/basic"):
    return seats_from(client, start(client, {"israel": israel, "arab": arab}, scenario))


def claim(client, id_, invitation, name=""):
    return client.post(f"/api/games/{id_}/claims", json={"invitation": invitation, "name": name})
