import pytest

from tests.running import Server, case
from tests.table.visitor import PHONE, Visitor, players_link


@pytest.fixture
def visit(browser):
    """Opens a link in a browser of its own. Any error on the page fails the test."""
    visitors = []

    def visit(link, **options):
        visitors.append(Visitor(browser, link, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def demo(tmp_path):
    with Server(tmp_path / "data", "demo") as server:
        yield server


@pytest.fixture
def gm(visit, server):
    """The GM's page, at the published example: Edgar leads Bobara, Andy and Wally."""
    server.gm().command("start", scenario=case("chase-published-example") | {"order": "listed"})
    gm = visit(server.link)
    gm.expect_band("Edgar", "leader")
    return gm


@pytest.fixture
def andy(visit, server, gm):
    """A player on a phone, who has taken Andy."""
    andy = visit(players_link(server), name="Robin", **PHONE)
    andy.click("Play Andy")
    return andy
