"""Replaces "he", "she" and "they" with the person meant."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ..casting import LEAD, NARRATOR
from ..english import grammar
from ..english.dictionary import is_inflected, is_word
from ..english.tokens import POSSESSIVE, Token, join, tokenize, words_of
from .meaning import Meaning
from .scanning import Piece, scan
from .vocabulary import Vocabulary, phrase_of

CULPRIT = "the culprit"
_THIRD_PERSON = grammar.MALE | grammar.FEMALE
_GIVING = ("owe", "lend", "give", "offer", "promise", "slip", "send", "feed", "teach")
_NOT_ONE_PERSON = grammar.PRONOUNS.union(
    ("police", "family", "audience", "crowd", "staff", "people", "gang", "couple")
)


class Standing(NamedTuple):
    """Why the table may have someone in mind."""

    lateness: float = 0
    """1 if they were in the last question, a half if in the one before, and so on."""
    was_first: bool = False
    """Whether they were the first person in that question."""
    mentions: float = 0
    is_unmasked: bool = False
    is_unknown_culprit: bool = False
    is_victim: bool = False
    is_in_scene: bool = False


class Referent(NamedTuple):
    """Someone a pronoun could mean, and what the table may hear them called."""

    shown: str
    meaning: Meaning
    standing: Standing = Standing()


class Sense(NamedTuple):
    """One way to take a question that could be about more than one person."""

    tokens: list[Token]
    referent: Referent = Referent("", Meaning("", frozenset()))
    pronoun: str = ""
    is_subject: bool = False
    """Whether the question is about them, unlike "Did Bo see him?"."""
    rest: list[Token] | None = None
    """If it is about a second person too: the question with that pronoun still in it."""

    @property
    def who(self) -> str:
        return self.referent.shown

    @property
    def is_of_known_sex(self) -> bool:
        return self.referent.meaning.is_a("man", "woman")

    @property
    def is_suspect(self) -> bool:
        """Whether it is about the person just asked about, whose part in it is still open."""
        known = self.referent.standing
        is_open = self.referent.meaning.named and not (known.is_unmasked or known.is_victim)
        return self.is_subject and known.lateness == 1 and known.was_first and is_open


def referent(name: str, vocabulary: Vocabulary) -> Referent:
    return Referent(name, vocabulary.meaning(phrase_of(name)))


def has_pronoun(tokens: list[Token]) -> bool:
    return any(token.word in _THIRD_PERSON for token in tokens)


def as_narrator(tokens: list[Token], scene: str) -> list[Sense]:
    """Players retell a first-person story as if it were about "the man"."""
    words, told = [token.word for token in tokens], words_of(scene)
    if "i" not in told or "narrator" in words or not grammar.NARRATOR.isdisjoint(words):
        return []
    return [
        Sense([*tokens[:at], Token("narrator", "narrator"), *tokens[at + 1 :]])
        for at, pair in enumerate(pairwise(words), 1)
        if pair in (("the", "man"), ("the", "woman")) and pair[1] not in told
    ][:1]


def agrees(word: str, meaning: Meaning) -> bool:
    own, other = ("man", "woman") if word in grammar.MALE else ("woman", "man")
    return meaning.is_a(own) or not meaning.is_a(other)


def people_in(text: str, vocabulary: Vocabulary) -> list[Referent]:
    tokens = tokenize(text)
    found = []
    pieces = scan(tokens, vocabulary)
    for piece, following in zip_longest(pieces, pieces[1:]):
        meaning, before = piece.meaning, tokens[piece.start - 1].word if piece.start else ""
        if not (meaning and meaning.is_human) or piece.word in _NOT_ONE_PERSON:
            continue
        is_plural = is_inflected(piece.word) and piece.word.endswith("s")
        if is_plural and tokens[piece.start].shown.islower():
            continue
        if meaning.person:
            # In "Professor Lind", the name is the part to keep.
            if following and following.meaning and following.meaning.person is meaning.person:
                continue
        elif is_inflected(piece.word) or (vocabulary.world.closed and before != "the"):
            continue
        shown = join(tokens[piece.start : piece.end])
        is_job = meaning.person is not None and meaning.person.name == f"the {shown.lower()}"
        if meaning.named and not (is_job or is_word(piece.word)):
            shown = shown[0].upper() + shown[1:]
        is_name = meaning.named and not (is_job or shown.islower())
        if before == "the" or not is_name:
            shown = f"the {shown if is_name else shown.lower()}"
        found.append(Referent(shown, meaning))
    return found


def main_people(scene: str, vocabulary: Vocabulary) -> list[Referent]:
    """The victim of a crime, or the people of a story, in the scene's own words."""
    people = people_in(scene, vocabulary)
    if vocabulary.world.closed:
        people += [referent("the victim", vocabulary)] * len(vocabulary.world.cast_as("victim"))
        return [found for found in people if found.meaning.is_a("victim")][:1]
    leads = [referent(lead.name, vocabulary) for lead in vocabulary.world.cast_as(LEAD)]
    cast = sorted([*leads, *people[:3]], key=lambda found: not found.meaning.is_a("man", "woman"))
    # Left as pronouns, "he" and "she" would be the same nobody.
    cast += [Referent(f"the {word}", vocabulary.meaning((word,))) for word in ("man", "woman")]
    # Players call a narrator "I" far more often than "he".
    return sorted(cast, key=lambda found: found.shown == NARRATOR)


def _is_owned(verb: Meaning | None, after: list[Piece]) -> bool:
    """Whether "her" owns what follows, unlike in "owed her money" or "saw her using it"."""
    is_giving = verb is not None and verb.text in _GIVING
    if is_giving and all(piece.word != "to" for piece in after):
        return False
    if not after or after[0].meaning is None:
        return bool(after) and after[0].word == "own"
    if after[0].word in grammar.PREPOSITIONS and not after[0].meaning.entity:
        return after[0].end - after[0].start == 1
    has_object = len(after) > 1 and after[1].word in grammar.STAND_INS | {"the"}
    return not (after[0].word.endswith("ing") and after[0].meaning.is_verb and has_object)


def resolve(
    tokens: list[Token], pieces: list[Piece], referents: Sequence[Referent]
) -> tuple[list[Token], list[Referent]]:
    """Names the first referent that fits, unless the sentence itself says who is meant."""
    # In "Did he do it?" and "Is he the thief?", he may well be that very person.
    meant = [(piece.word, piece.meaning) for piece in pieces if piece.meaning]
    is_copula = not grammar.BE.isdisjoint(piece.word for piece in pieces[:2])
    is_bare = len(meant) == 2 and grammar.PREPOSITIONS.keys().isdisjoint(p.word for p in pieces)
    is_bare_charge = is_bare and meant[1][1].means("culprit")
    others = (each for word, each in meant if each.is_human and word not in grammar.DO)
    named = {each.senses for each in others if not (is_copula and is_bare)}
    earlier: list[Meaning] = []
    resolved, used = [[token] for token in tokens], []
    for at, piece in enumerate(pieces):
        word = piece.word
        if word not in _THIRD_PERSON or piece.end - piece.start > 1:
            if piece.meaning and piece.meaning.is_human and word not in grammar.NARRATOR:
                earlier.append(piece.meaning)
            continue
        verb, after = pieces[at - 1].meaning if at else None, pieces[at + 1 :]
        owns = word in ("his", "hers") or (word == "her" and _is_owned(verb, after))
        # In "Did Otto see him?", the one person it cannot be is Otto.
        is_object = word in ("him", "her") and not owns and len(earlier) < 2
        if not is_object and any(agrees(word, meaning) for meaning in earlier):
            continue
        for each in referents:
            # Nobody asks whether the culprit, or the culprit's wife, was the culprit.
            is_accused = is_bare_charge or (at > 0 and pieces[at - 1].word == "it")
            is_idle = each.shown == CULPRIT and is_accused
            is_new = all(map(each.meaning.senses.isdisjoint, named))
            if agrees(word, each.meaning) and is_new and not is_idle:
                resolved[piece.start] = tokenize(each.shown) + [Token(POSSESSIVE, "’s", "")] * owns
                named.add(each.meaning.senses)
                earlier.append(each.meaning)
                used.append(each)
                break
    return [token for group in resolved for token in group], used


def senses(tokens: list[Token], pieces: list[Piece], referents: list[Referent]) -> list[Sense]:
    """The question with each of these people as its first pronoun."""
    found: dict[object, Sense] = {}
    opening = next((piece for piece in pieces if piece.meaning and piece.word != "it"), None)
    is_subject = opening is not None and opening.word in ("he", "she")
    pronoun = next((piece.word for piece in pieces if piece.word in _THIRD_PERSON), "")
    for first in referents:
        resolved, used = resolve(tokens, pieces, [first, *referents])
        if used[:1] == [first]:
            rest = resolve(tokens, pieces, [first])[0] if used[1:] else None
            found.setdefault(
                first.meaning.person or first.meaning.senses,
                Sense(resolved, first, pronoun, is_subject, rest),
            )
    return list(found.values())
