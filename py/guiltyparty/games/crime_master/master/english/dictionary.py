"""Everyday words: their base forms, how alike they are, and what a typo was meant to be."""

import re
from base64 import b64decode
from collections.abc import Iterator
from functools import cache, lru_cache
from string import ascii_lowercase

import snowballstemmer

from guiltyparty.table import dictionary as whole_language

from .lexicon import lexicon, lines

PRINT_BITS = 192
UNCHANGED_PARTICIPLES = frozenset(
    {"put", "cut", "hit", "set", "shut", "let", "hurt", "run", "read", "bet", "come", "broadcast"}
)
_STEMMER = snowballstemmer.stemmer("english")
_SHORT_SYLLABLE = re.compile(r"(?<![aeiou])[aeiou][^aeiouwxy]$|[^s]s$")
_NOT_PLURAL = ("ss", "us", "news", "means", "goods", "remains", "customs", "premises")


@cache
def _prints() -> dict[str, str]:
    entries = " ".join(lines("words")).split()
    return dict(zip(entries[::2], entries[1::2], strict=True))


@cache
def listed_words() -> frozenset[str]:
    return frozenset(word for phrase in lexicon().senses for word in phrase)


@cache
def irregular_forms() -> dict[str, list[str]]:
    """Each base form's irregular forms. A verb's past participle comes last."""
    return {base: forms for base, *forms in map(str.split, lines("irregular"))}


@cache
def _irregular_bases() -> dict[str, str]:
    return {form: base for base, forms in irregular_forms().items() for form in forms}


def unsuffixed(word: str) -> list[str]:
    """What the word may be a regular form of, likeliest first."""
    if word.endswith(("ies", "ied", "ily", "ier")):
        return [word[:-3] + "y", word[:-1]]
    if word.endswith("iest"):
        return [word[:-4] + "y"]
    if word.endswith("s") and not word.endswith(_NOT_PLURAL):
        return [word[:-1], word[:-2]] if word.endswith("es") else [word[:-1]]
    for suffix in ("ed", "ing", "est"):
        root = word.removesuffix(suffix)
        if root != word and len(root) > 1:
            if root[-1] == root[-2]:
                return [root, root[:-1], root + "e"]
            return [root + "e", root] if _SHORT_SYLLABLE.search(root) else [root, root + "e"]
    return [word[:-2]] if word.endswith("ly") else []


def _is_base(word: str) -> bool:
    return word in listed_words() or word in _prints()


@lru_cache(maxsize=20_000)
def bases(word: str) -> tuple[str, ...]:
    """The word's base forms: `saw` is both `see` and `saw`. An unknown word stands for itself."""
    listed = (word,) in lexicon().senses
    if word in _irregular_bases():
        return (_irregular_bases()[word], word) if listed else (_irregular_bases()[word],)
    roots = [root for root in unsuffixed(word) if len(root) > 2 or root in ("go", "do")]
    if listed and not word.endswith("s"):
        roots = [root for root in roots if (root,) in lexicon().verbs and not word.endswith("eed")]
    root = next(filter(listed_words().__contains__, roots), None) or next(
        filter(_is_base, roots), None
    )
    if root is None:
        return (word,)
    return (root, word) if word in listed_words() else (root,)


def is_word(word: str) -> bool:
    return _is_base(word) or word in _irregular_bases() or any(map(_is_base, unsuffixed(word)))


def is_rare_word(word: str) -> bool:
    """A short one, such as "wen", is far likelier to be a slip."""
    return len(word) > 4 and whole_language.is_word(word)


def is_inflected(word: str) -> bool:
    return bases(word)[0] != word


def is_past(word: str) -> bool:
    return word in UNCHANGED_PARTICIPLES or (is_inflected(word) and not word.endswith("s"))


def is_bare_verb(word: str) -> bool:
    is_verb = (word,) in lexicon().verbs or word == "be"
    return is_verb and not is_inflected(word) and word not in UNCHANGED_PARTICIPLES


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    return str(_STEMMER.stemWord(bases(word)[0]))


def fingerprint(word: str) -> int:
    """Bits that words of like meaning mostly share, or 0 for a word that has none."""
    found = _prints().get(bases(word)[0]) or _prints().get(word)
    return int.from_bytes(b64decode(found)) if found else 0


def likeness(first: int, second: int) -> float:
    """From two fingerprints: 1 for the same word, about 0 for unrelated ones."""
    return 1 - 2 * (first ^ second).bit_count() / PRINT_BITS


def _slips(word: str) -> Iterator[str]:
    """Every spelling one slip away, the commonest kinds of slip first."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    yield from (a + b[1] + b[0] + b[2:] for a, b in cuts if len(b) > 1)
    yield from (a + b[0] + b for a, b in cuts if b)
    yield from (a + letter + b for a, b in cuts[1:] for letter in ascii_lowercase)
    yield from (a + b[1:] for a, b in cuts if b)
    yield from (a + letter + b[1:] for a, b in cuts[1:] if b for letter in ascii_lowercase)


def repair(word: str, expected: frozenset[str]) -> str | None:
    """The word that was probably meant: one of those expected if possible, else a listed one."""
    if not 3 <= len(word) <= 20:
        return None
    doubled = (word[: at + 1] + word[at:] for at in range(1, len(word)))
    if found := next((each for each in doubled if each in expected or _is_listed_form(each)), None):
        return found
    slips = list(_slips(word))
    if found := next(filter(expected.__contains__, slips), None):
        return found
    if len(word) < 5:
        return None
    return next((slip for slip in slips if _is_listed_form(slip)), None)


def _is_listed_form(word: str) -> bool:
    if word in listed_words() or word in _irregular_bases():
        return True
    is_form = any(len(root) > 3 and root in listed_words() for root in unsuffixed(word)[:2])
    return is_form and whole_language.is_word(word)


def participle(verb: str) -> str:
    if verb in UNCHANGED_PARTICIPLES:
        return verb
    if verb in irregular_forms():
        return irregular_forms()[verb][-1]
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ied"
    doubles = re.fullmatch(
        r"[^aeiou]*[aeiou][^aeiouwxy]|commit|kidnap|control|unravel|signal", verb
    )
    return verb.removesuffix("e") + verb[-1] * bool(doubles) + "ed"
