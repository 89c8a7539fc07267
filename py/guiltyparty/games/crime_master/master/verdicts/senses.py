"""Picks whom "he" or "she" means: whoever makes it the sort of question that a table would ask."""

from ..questions.pronouns import CULPRIT, Sense
from .evidence import Evidence, tallies
from .judge import Judge

_PRONOUNS = ("he", "she", "him", "her", "his")
_CLEAR = 0.8
"""The chance that a sense needs, if the next would be answered the other way."""


def _fit(sense: Sense, judge: Judge) -> list[float]:
    search = judge.index.search(judge.read(sense.tokens))
    sound = [found for found in search.aligned(4) if not found.is_miscast]
    true = [found for found in sound if found.answer == "yes"]
    figures = [search.closeness, max((search.scores[f.claim] for f in sound), default=0)]
    figures += [max((search.scores[found.claim] for found in true), default=0)]
    figures += [any(found.holds_question for found in side) for side in (sound, true)]
    return [*figures, *tallies(search)]


def describe_senses(senses: list[Sense], judge: Judge) -> list[Evidence]:
    fits = [_fit(sense, judge) for sense in senses]
    best = list(map(max, zip(*fits, strict=True)))
    rows = [
        [
            *(*sense.referent.standing, sense.is_subject, sense.is_of_known_sex, 1 / (1 + at)),
            *(sense.pronoun == word for word in _PRONOUNS),
            *(*fit, *(3 * (ours - top) for ours, top in zip(fit, best, strict=True))),
        ]
        for at, (sense, fit) in enumerate(zip(senses, fits, strict=True))
    ]
    return [Evidence(row, rows) for row in rows]


def meant(senses: list[Sense], judge: Judge) -> list[Sense]:
    """The sense that the player meant, or the two that they must choose between."""
    if len(senses) == 1:
        return senses
    if not judge.world.closed:
        closeness = [judge.index.search(judge.read(sense.tokens)).closeness for sense in senses]
        return [senses[max(range(len(senses)), key=lambda at: closeness[at] - at / 8)]]
    scores = [judge.network("sense").weigh(each)[0][0] for each in describe_senses(senses, judge)]
    ranked = [sense for _, sense in sorted(zip(scores, senses, strict=True), key=lambda p: -p[0])]
    is_close = max(scores) < _CLEAR * sum(sorted(scores)[-2:])
    return _of_a_suspect(ranked, judge) or (
        _of_two(ranked, senses, judge) if is_close else ranked[:1]
    )


def _of_a_suspect(ranked: list[Sense], judge: Judge) -> list[Sense]:
    """A yes about one person must not be heard as a yes about the suspect just asked about."""
    if (suspect := next((sense for sense in ranked if sense.is_suspect), None)) is None:
        return []
    is_best = suspect is ranked[0]
    other = ranked[1] if is_best else ranked[0]
    if judge.guilt.charge(judge.read(suspect.tokens)) and (is_best or other.who == CULPRIT):
        return [suspect]
    is_rival = not is_best or other.who == CULPRIT
    return [suspect, other] if is_rival and _is_only_true(other, suspect, judge) else []


def _of_two(ranked: list[Sense], senses: list[Sense], judge: Judge) -> list[Sense]:
    """Both, in an order that tells nothing, if the answer depends on which."""
    best, rival = ranked[:2]
    # Until somebody has been asked about, a doubtful "he" is whoever did it.
    if rival.who == CULPRIT and rival.is_subject and not best.referent.standing.lateness:
        return [rival]
    if _is_only_true(best, rival, judge) or _is_only_true(rival, best, judge):
        return sorted([best, rival], key=senses.index)
    return [best]


def _is_only_true(sense: Sense, other: Sense, judge: Judge) -> bool:
    return judge.rule(sense.tokens).answer == "yes" and judge.rule(other.tokens).truth <= 0.5
