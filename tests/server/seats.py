class Seat:
    def __init__(self, client, id_, token):
        self.client, self.id, self.path = client, id_, f"/api/games/{id_}"
        self.token, self.headers = token, {"Authorization": f"Bearer {token}"}

    def get(self, path=""):
        return self.client.get(self.path + path, headers=self.headers)

    def post(self, path, **body):
        return self.client.post(f"{self.path}/{path}", json=body, headers=self.headers)

    @property
    def standing(self):
        return self.get("?since=0").json()

    def order(self, *actions):
        return self.post("orders", version=self.standing["version"], actions=actions)

    def undo(self):
        return self.post("undo", version=self.standing["version"])


def seats_from(client, response):
    assert response.status_code == 201, response.text
    made = response.json()
    return {side: Seat(client, made["id"], token) for side, token in made["tokens"].items()}


def sit_down(client, israel="human", arab="human", scenario="yom-kippur/basic"):
    body = {"scenario": scenario, "options": [], "players": {"israel": israel, "arab": arab}}
    return seats_from(client, client.post("/api/games", json=body))
