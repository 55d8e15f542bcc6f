import json
import ssl

import pytest
import trustme
from click.testing import CliRunner
from websockets.sync.client import connect

from hotfoot.cli import main
from tests.running import Server


def test_a_host_name_and_certificate_give_wss(tmp_path):
    authority, pem, trust = trustme.CA(), tmp_path / "both.pem", ssl.create_default_context()
    authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(pem)
    authority.configure_trust(trust)
    with Server(tmp_path / "data", "serve", "--host", "LocalHost", "--cert", str(pem)) as server:
        url = f"wss://localhost:{server.port}/ws"
        assert url in "".join(server.printed)
        with connect(url, ssl=trust, proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "protocol": 1, "secret": server.secret}))
            assert json.loads(socket.recv(timeout=30))["type"] == "welcome"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--host", "https://example.org"], "Give the name alone"),
        (["--cert", __file__], "Give --host NAME"),
        (["--host", "localhost", "--cert", __file__], "Give a PEM certificate"),
    ],
)
def test_wrong_flags_are_explained(tmp_path, flags, message):
    result = CliRunner().invoke(main, ["serve", "--data-dir", str(tmp_path), *flags])
    assert (result.exit_code, message in result.stderr) == (1, True)
