"""Crime Master: solve a case by yes/no questions."""

from guiltyparty.engine.game_info import GameInfo

_MASTER = (
    "guiltyparty/games/crime_master/master/",
    "guiltyparty/_decks/crime-master/worlds",
    "guiltyparty/_decks/crime-master/rulings",
    "guiltyparty/_decks/crime-master/hunches",
    "guiltyparty/_decks/crime-master/lexicon",
    "snowballstemmer/",
)

INFO = GameInfo(
    id="crime-master",
    title="Crime Master",
    pitch="One baffling case. Only yes or no.",
    players="1–12",
    minutes=15,
    card="case",
    cards="cases",
    deck_title="The City Files",
    extras=(("master", _MASTER),),
    link="c",
    solo=True,
    commands=("ask",),
)
