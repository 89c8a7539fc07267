"""Checks that some text is one yes-or-no question, and tidies it."""

import re
from collections.abc import Callable
from itertools import pairwise

from ..english import dictionary, grammar
from ..english.tokens import POSSESSIVE, Token, tokenize

_MOST_CHARACTERS = 400
_MOST_WORDS = 40
_TAGS = ("right", "correct", "yes", "no", "then", "please", "yeah", "eh", "innit", "surely", "true")
_CHATTER = ("lol", "haha", "lmao", "omg", "tho", "btw")
_BEFORE_RIGHT = grammar.BE | grammar.DETERMINERS | grammar.OWNING | {"not", "all", "it", "to"}
_STATES = ("innocent", "guilty", "dead", "alive", "lying", "involved", "not", "a", "an", "the")
"""After these, "Otto's" can only be "Otto is"."""
_ECHO = re.compile(
    r"(?<!and )(?<!or )\b(?:(?:did|does|do|had|has)(?: not)? (?:he|she|they)|(?:did|does) not it"
    r"|(?:is|was|are|were|could|can|would|will)(?: not)? (?:he|she|it|they))$"
)
_CLAUSE_JOINS = ("and", "or", "but")


class UnclearError(Exception):
    """The text cannot be answered as it stands. The message tells the player what to try."""


def _without_lead_in(tokens: list[Token]) -> list[Token]:
    words = tuple(token.word for token in tokens)
    size = max((len(each) for each in grammar.LEAD_INS if words[: len(each)] == each), default=0)
    return _without_lead_in(tokens[size:]) if size else tokens


def _without_tag(tokens: list[Token]) -> list[Token]:
    """Drops the ending of "..., right?" and "..., didn't she?"."""
    if len(tokens) > 2 and tokens[-1].word in _CHATTER:
        return _without_tag(tokens[:-1])
    last = max((at for at, token in enumerate(tokens) if token.gap == ", "), default=0)
    tag = [token.word for token in tokens[last:]]
    if last and len(tag) == 1 and tag[0] in _TAGS:
        return tokens[:last]
    is_bare_tag = len(tokens) > 4 and tokens[-1].word == "right" and not is_question(tokens)
    if is_bare_tag and tokens[-2].word not in _BEFORE_RIGHT:
        return tokens[:-1]
    if echo := _ECHO.search(" ".join(token.word for token in tokens[3:])):
        return tokens[: -len(echo[0].split())]
    return tokens[:-2] if [token.word for token in tokens[-2:]] == ["or", "not"] else tokens


def is_question(tokens: list[Token]) -> bool:
    return tokens[0].word in grammar.AUXILIARIES


def _with_verbs(tokens: list[Token], is_clipped: bool) -> list[Token]:
    """Tells the "is" in "Otto's lying" from an owner, and the "would" in "he'd know" from "had"."""
    mended = list(tokens)
    is_statement = grammar.AUXILIARIES.isdisjoint(token.word for token in tokens)
    for at, (token, following) in enumerate(pairwise(tokens)):
        word = following.word
        if token.word == POSSESSIVE and is_statement and at < 3 and word in _STATES:
            if word in grammar.SMALL_WORDS or all(
                later.word in grammar.SMALL_WORDS for later in tokens[at + 2 : at + 3]
            ):
                mended[at] = Token("is", "is")
        elif token.word == "had" and is_clipped and dictionary.is_bare_verb(word):
            mended[at] = Token("would", "would")
    return mended


def one_question(text: str) -> list[Token]:
    if len(text) > _MOST_CHARACTERS or len(text.split()) > _MOST_WORDS:
        raise UnclearError("That is a lot at once. Ask one short question.")
    tokens = _without_tag(_without_lead_in(tokenize(text.replace("/", " or ").replace("_", " "))))
    if len({token.word for token in tokens}) < 2:
        raise UnclearError("Ask a question that can be answered yes or no.")
    if tokens[0].word == "its":
        tokens = [*tokenize("it is"), *tokens[1:]]
    tokens = _with_verbs(tokens, "'d " in text or "’d " in text)
    words = [token.word for token in tokens]
    # "What she heard was a saw" is a statement.
    is_statement = len(words) > 5 and words[1] not in grammar.AUXILIARIES and "?" not in text
    # So is the start of "When it is full, does it burn?", though not of "When is it full?".
    is_setting = words[0] == "when" and words[1] not in grammar.AUXILIARIES
    if words[0] in grammar.OPEN and not (is_setting or (is_statement and words[0] == "what")):
        raise UnclearError("I can only say yes or no. Make a guess, and ask if it is right.")
    restarts = is_question(tokens) and any(
        word in _CLAUSE_JOINS and following in grammar.AUXILIARIES - grammar.HAVE | grammar.OPEN
        for word, following in pairwise(words[:-2] if words[-2:] == ["do", "it"] else words)
    )
    if restarts or any(character.isalpha() for character in text.partition("?")[2]):
        raise UnclearError("That is two questions. Ask them one at a time.")
    # "Didn't she take it?" expects the same yes as "Did she take it?".
    return [tokens[0], *tokens[2:]] if is_question(tokens) and words[1:2] == ["not"] else tokens


def with_apostrophes(tokens: list[Token], is_owner: Callable[[str, str], bool]) -> list[Token]:
    """Reads "Ninas passport" as "Nina's passport". `is_owner` is given "nina" and "passport"."""
    mended = []
    for token, following in zip(tokens, [*(each.word for each in tokens[1:]), ""], strict=True):
        if token.word.endswith("s") and is_owner(token.word[:-1], following):
            mended += [
                Token(token.word[:-1], token.shown[:-1], token.gap),
                Token(POSSESSIVE, "’s", ""),
            ]
        else:
            mended.append(token)
    return mended


def spell_checked(
    tokens: list[Token], written: frozenset[str], shown: frozenset[str]
) -> list[Token]:
    """Repairs typos. Words `written` in the case pass, but only those `shown` are ever put in."""
    checked = []
    for token in tokens:
        word = token.word
        if (
            word in written
            or word in shown
            or len(word) < 2
            or not word.isalpha()
            or dictionary.is_word(word)
            or dictionary.is_rare_word(word)
        ):
            checked.append(token)
        elif meant := dictionary.repair(word, shown):
            checked.append(Token(meant, meant, token.gap))
        elif word.endswith("s") and word[:-1] in written:
            checked.append(token)
        else:
            raise UnclearError(f"I don’t know the word “{token.shown[:30]}”. Try another.")
    return checked
