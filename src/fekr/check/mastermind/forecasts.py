"""How long a search will take. These rough fits err on the low side, and decide only what is tried."""


def search_seconds(secrets: int, guesses: int) -> float:
    """To prove a least total: 1 for the classic game, and 40 with a seventh colour."""
    return (secrets**2 * guesses / 1296**3) ** 2


def rating_seconds(secrets: int, guesses: int) -> float:
    """To rate every guess at every node of a tree."""
    return secrets * guesses / 20_000_000
