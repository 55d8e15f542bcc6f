import pytest

from tests.server.hosting import Hosted


@pytest.fixture
def hosted(store, caplog):
    with Hosted(store) as hosted:
        yield hosted
    assert [record.message for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
