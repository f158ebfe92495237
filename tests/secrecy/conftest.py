import gc

import pytest


@pytest.fixture(autouse=True, scope="module")
def rare_collections():
    """Twins keep all that was ever seen, and collecting around it takes a quarter of their time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000)
    yield
    gc.set_threshold(*thresholds)


@pytest.fixture
def plant(monkeypatch):
    """Decorates a stand-in, which gets the real function as its first argument."""

    def at(owner, name):
        real = getattr(owner, name)
        return lambda leaky: monkeypatch.setattr(owner, name, lambda *a, **k: leaky(real, *a, **k))

    return at
