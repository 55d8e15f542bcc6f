import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from hotfoot.errors import HotfootError
from hotfoot.server.worker import work


def test_a_worker_that_cannot_start_is_reported(monkeypatch, tmp_path):
    """As when Python is updated or moved while the server runs."""
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(HotfootError, match="Restart it"), ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, work(list, print)).result()
