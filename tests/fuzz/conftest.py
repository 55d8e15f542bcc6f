import pytest


@pytest.fixture
def store(store):
    """Waiting for the disk would be most of the time."""
    store._db.execute("PRAGMA synchronous = OFF")
    return store
