"""The manual's configuration of nginx, with a certificate of the test's own."""

import json
import ssl
import subprocess
from contextlib import suppress

import httpx
from websockets.sync.client import connect

from tests.helpers import free_port, run, wait_until
from tests.manual.pages import examples
from tests.server.helpers import Server, receive


def configured(folder, port, server):
    made = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    named = ["-subj", "/CN=chess", "-addext", "subjectAltName=IP:127.0.0.1"]
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *made, *named)
    (site,) = examples("docs/server.md", "nginx")
    site = site.replace("/etc/letsencrypt/live/chess.example.org", str(folder))
    site = site.replace(":8064", f":{server.port}").replace(
        "listen 443", f"listen 127.0.0.1:{port}"
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    own = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {own} {site} }}")
    return folder / "nginx.conf"


def test_a_game_is_played_through_it(nginx, tmp_path):
    url = f"https://127.0.0.1:{(port := free_port())}"
    with Server(tmp_path, "--url", url, "--rate", "people=1") as server:
        command = [nginx, "-e", "stderr", "-c", configured(tmp_path, port, server)]
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        options = {"base_url": f"{url}/api/v1", "headers": {"Origin": url}, "trust_env": False}
        with subprocess.Popen(command) as proxy, httpx.Client(verify=trust, **options) as http:

            def is_up():
                with suppress(httpx.TransportError):
                    return http.get("/health").json() == {"status": "ok"}

            try:
                wait_until(is_up, 20)
                made = http.post("/games", json={"opponent": "computer", "color": "white"}).json()
                address = f"wss{url[5:]}/api/v1/games/{made['id']}/socket"
                with connect(address, ssl=trust, origin=url, proxy=None) as socket:
                    socket.send(json.dumps({"token": made["token"]}))
                    socket.send(json.dumps({"move": "e4", "ply": 0}))
                    while receive(socket, "state")["state"]["ply"] < 2:
                        pass
                # A visitor cannot get a new allowance by naming another address.
                claims = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in (1, 2))
                replies = [http.post("/guests", json={}, headers=claim) for claim in claims]
                assert [reply.status_code for reply in replies] == [201, 429]
            finally:
                proxy.kill()
