"""An online tournament, as its organiser drives it."""

from tests.helpers import wait_until
from tests.server.helpers import Seat


class Event:
    def __init__(
        self, server, players="A 1800\nB 1700\nC 1600\nD 1500", club=None, token=None, **rules
    ):
        self.server, self.token = server, token or server.guest("Organiser")
        rules = {"name": "Open", "online": True, "time": "5+0", "interval": None} | rules
        made = server.ask("POST", "/tournaments", self.token, regulations=rules, club=club)
        self.id, self.path = made["id"], f"/tournaments/{made['id']}"
        self.change("enter", text=players)
        self.links = {link["player"]: link["token"] for link in self.get("/links")}

    def get(self, route=""):
        return self.server.ask("GET", self.path + route, self.token)

    def post(self, route, token=None, /, **body):
        return self.server.call("POST", f"{self.path}/{route}", token or self.token, **body)

    def change(self, change, **more):
        reply = self.post("changes", change=change, **more)
        assert reply.is_success, reply.text
        return reply.json()["said"]

    def rule(self, seat, ruling, **more):
        reply = self.post("rulings", game=seat.id, ruling=ruling, **more)
        assert reply.is_success, reply.text

    def when(self, condition):
        return wait_until(lambda: it if condition(it := self.get()["bulletin"]) else None, 30)

    def tables(self):
        return [
            [Seat(self.server, it["game"], self.links[it[color]]) for color in ("white", "black")]
            for it in self.when(lambda it: all(one["game"] for one in it["pairings"]))["pairings"]
        ]

    def start(self):
        self.change("start", round=1)
        return self.tables()

    def results(self, round=1):
        return [it["result"] for it in self.get(f"?round={round}")["bulletin"]["pairings"]]

    def rows(self, sheet):
        return self.get(f"/sheets/{sheet}")[0]["rows"]
