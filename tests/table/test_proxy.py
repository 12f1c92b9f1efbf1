"""The manual's configuration of nginx and its client, against a real server on loopback."""

import json
import os
import re
import socket
import ssl
import subprocess
import sys
from base64 import b64encode
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2
import pytest
import trustme
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests import rulesets
from tests.table.serving import Hosted, eventually, running, uploaded

ROOT = Path(__file__).parents[2]
LOGIN = ("ana", "sesame")


def test_the_manuals_client_plays_a_whole_game_over_the_socket(database):
    with running(database) as (_, address):
        command = [sys.executable, ROOT / "examples/client.py", address]
        direct = os.environ | {"no_proxy": "*"}
        played = subprocess.run(command, capture_output=True, text=True, env=direct, timeout=200)
    assert (played.returncode, played.stderr) == (0, "")
    assert played.stdout.splitlines()[-1].startswith("The game is over (Points), won by")


def configuration(folder, port, upstream):
    [server] = re.findall(
        r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S
    )
    for old, new in [
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("/etc/civcore", folder),
        ("http://127.0.0.1:8000/", upstream),
    ]:
        assert old in server
        server = server.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = " ".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return f"daemon off; pid {folder}/pid; events {{}} http {{ access_log off; {paths} {server} }}"


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.fixture
def proxied(database):
    """The table's public address, and a context that trusts its certificate."""
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    url, authority = f"https://127.0.0.1:{port}/civ/", trustme.CA()
    with TemporaryDirectory() as folder, running(database, f"--public-url={url}") as (_, upstream):
        Path(folder).chmod(0o755)  # nginx's workers are not root.
        issued = authority.issue_cert("127.0.0.1")
        issued.cert_chain_pems[0].write_to_path(f"{folder}/certificate.pem")
        issued.private_key_pem.write_to_path(f"{folder}/key.pem")
        Path(folder, "users").write_text("{}:{{PLAIN}}{}\n".format(*LOGIN))
        Path(folder, "nginx.conf").write_text(configuration(folder, port, upstream))
        with subprocess.Popen(["nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf"]) as nginx:
            try:
                eventually(lambda: is_listening(port))
                yield url, ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
            finally:
                nginx.terminate()


class Proxied(Hosted):
    def send(self, method, who, route="", **more):
        headers = {"X-Civcore-Token": self.token(who)}
        return self.client.request(method, self.path + route, headers=headers, **more)


@pytest.mark.proxy
def test_a_game_is_played_through_tls_a_login_and_a_prefix(proxied):
    url, trust = proxied
    origin = url.removesuffix("/civ/")
    with httpx2.Client(base_url=url, verify=trust, trust_env=False, timeout=30) as client:
        assert client.get("").status_code == 401
        client.auth, client.headers["Origin"] = LOGIN, origin
        for part in re.findall(r'(?:src|href)="(.*?)"', client.get("").text):
            assert client.get(part).status_code == 200
        game = rulesets.start("civ2010", players=4, max_rounds=200)
        game.notes["padding"] = "x" * 2_000_000
        assert uploaded(client, game).created["public_url"] == url

        table = Proxied(client, None, None, options={"first_player": 0})
        follow = f"{url.replace('https', 'wss')}{table.path[1:]}/follow"
        settings = {"ssl": trust, "origin": origin, "proxy": None}
        with pytest.raises(InvalidStatus, match="401"):
            connect(follow, **settings)
        login = {"Authorization": f"Basic {b64encode(':'.join(LOGIN).encode()).decode()}"}
        with connect(follow, additional_headers=login, **settings) as following:
            following.send(table.token(1))
            assert json.loads(following.recv(20))["records"] == 0
            table.play(0)
            assert json.loads(following.recv(20))["records"] == 1
