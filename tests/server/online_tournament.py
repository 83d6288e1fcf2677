"""An online tournament, as its organiser drives it."""

from tests.helpers import wait_until
from tests.server.helpers import Seat


class OnlineTournament:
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
        """Wait until the tournament's state meets the condition, and return that state."""

        def matching_state():
            state = self.get()["bulletin"]
            return state if condition(state) else None

        return wait_until(matching_state, 30)

    def tables(self):
        """The two seats of each game of the current round, once all have started."""
        state = self.when(lambda state: all(pairing["game"] for pairing in state["pairings"]))
        return [
            [
                Seat(self.server, pairing["game"], self.links[pairing[color]])
                for color in ("white", "black")
            ]
            for pairing in state["pairings"]
        ]

    def start(self):
        self.change("start", round=1)
        return self.tables()

    def results(self, round=1):
        return [
            pairing["result"] for pairing in self.get(f"?round={round}")["bulletin"]["pairings"]
        ]

    def rows(self, sheet):
        return self.get(f"/sheets/{sheet}")[0]["rows"]
