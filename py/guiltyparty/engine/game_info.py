"""What the home screen knows of a game before any of its code or cards are loaded."""

from typing import NamedTuple


class GameInfo(NamedTuple):
    """Each game's package holds one, named `INFO`."""

    id: str
    title: str
    pitch: str
    players: str
    minutes: int
    card: str
    cards: str
    deck_title: str
    """The built-in deck's, so that listing decks downloads no cards."""
    adults: bool = False
    extras: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Judges of typed words that load apart: each bundle's name, and how its files' paths begin."""
    link: str = ""
    """The letter that starts a link of this game's own, if it has one."""
    solo: bool = False
    """Whether its `Game` has a `solo`."""
    commands: tuple[str, ...] = ()
    """The modules in its `tools` folder that are subcommands of `guiltyparty`."""
