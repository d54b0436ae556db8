import pytest


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """On a busy machine the clock could cut a look-ahead short, and so change a guess."""
    monkeypatch.setattr("fekr.mines.player.counter.GUESS_SECONDS", 600)
