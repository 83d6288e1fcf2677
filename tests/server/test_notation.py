from tests.notation.test_books import BOOK


def test_moves_are_typed_and_listed_in_any_notation(server):
    white, black = server.pair()
    for _ in range(2):  # the second is a repetition
        assert white.post("moves", move="P to K 4", ply=0).status_code == 200
    assert "N-KB3" in black.post("moves", move="N-B3", ply=1).json()["detail"]
    assert black.post("moves", move="Sf6", ply=1, notation="algebraic-de").status_code == 200
    assert server.ask("GET", f"{white.path}/moves?notation=spanish&after=1") == ["C3AR"]
    assert server.ask("GET", "/notations/descriptive/squares")["black"][:2] == ["QR8", "QN8"]


def test_a_book_is_read_and_corrected(server):
    text = BOOK.replace("Kt - K B 3", "Kt - B 3")
    (game,) = server.ask("POST", "/books", text=text)["games"]
    doubtful = game["moves"][2]
    assert {step["san"] for step in (doubtful["step"], *doubtful["others"])} == {"Nf3", "Nc3"}
    for uci in ("g1f3", "b1c3"):
        (game,) = server.ask("POST", "/books", text=text, corrections={doubtful["id"]: uci})[
            "games"
        ]
        assert (game["moves"][2]["step"]["uci"], game["issues"]) == (uci, [])
    assert server.call("POST", "/books", text=text, fens={7: "8/8"}).status_code == 422
