"""Decides a whole question from its claims. A yes needs every one of them to be true."""

from dataclasses import replace
from math import exp, log
from typing import NamedTuple

from ..english import grammar
from ..english.tokens import Token
from ..questions.parsing import Reading
from ..questions.parts import A_CHOICE, Part, alternatives
from ..questions.tidying import UnclearError
from .judge import Judge, Ruling


class Finding(NamedTuple):
    tokens: list[Token]
    ruling: Ruling


def _odds(ruling: Ruling) -> float:
    truth = min(0.99, max(0.01, ruling.truth))
    return log(truth / (1 - truth))


def _together(whole: Ruling, parts: list[Ruling], judge: Judge) -> Ruling:
    """A sentence is as true as it looks whole, and as its weakest part."""
    details = tuple(sorted({each for ruling in (whole, *parts) for each in ruling.details}))
    if whole.is_certain:
        return replace(whole, details=details)
    weakest = min(parts, key=_odds)
    if not judge.world.closed:
        return replace(weakest, details=details)
    # Chosen on `tests/master/questions/tenth`.
    truth = 1 / (1 + exp(-0.9 * _odds(whole) - 0.35 * _odds(weakest) - 0.2))
    # The whole may look true on the strength of its first half alone.
    truth = truth if weakest.truth > 0.3 else min(truth, 0.5)
    # And a part may look false only for being cut off from the rest.
    truth = truth if whole.truth < 0.5 or weakest.is_certain else max(truth, 0.5)
    answer = judge.if_sure("yes", truth) or judge.if_sure("no", 1 - truth)
    answer = "irrelevant" if (answer, whole.answer) == ("no", "irrelevant") else answer
    return Ruling(answer, f"{whole.reason} | {weakest.reason}", truth, details)


def _explanation(part: Part, deed: Ruling, judge: Judge) -> Ruling:
    """The deed may be true and the aim true too, and yet the one not done for the other."""
    if deed.is_certain and deed.answer == "no":
        return deed
    whole = judge.rule(part.tokens)
    why = judge.rule(part.reasons[-1])
    why = why if why.answer == "yes" else max(map(judge.rule, part.reasons), key=_odds)
    # Alone, "when he died" is only like "Was he dying?", so it is never certainly false.
    why = replace(why, truth=max(0.01, why.truth))
    return _together(whole, [deed, why, *[whole] * (not judge.world.closed)], judge)


def _either(choices: list[list[Token]], judge: Judge) -> Ruling:
    """ "A or B?" is answered only when A and B get the same answer."""
    first, second = map(judge.rule, choices)
    if first.answer != second.answer:
        raise UnclearError(A_CHOICE)
    return replace(first, details=tuple(each for each in first.details if each in second.details))


def _finding(tokens: list[Token], ruling: Ruling) -> Finding:
    return Finding(tokens, ruling if ruling.answer == "yes" else replace(ruling, details=()))


def _is_no_sentence(question: Reading) -> bool:
    """A word or two, half a question, or a string of words with no grammar and nobody in it."""
    tokens, terms = question.tokens, question.terms
    if len(terms) == 2 and tokens[-1].word in ("want", "need", "make", "use", "have", "take"):
        return tokens[0].word in grammar.DO
    if len(tokens) < 3:
        return not question.verb
    return len(terms) == len(tokens) > 3 and not any(term.meaning.is_human for term in terms)


def decide(tokens: list[Token], parts: list[Part], judge: Judge) -> tuple[Finding, list[Finding]]:
    """The answer to the whole and, if it is only partly right, to each claim."""
    if _is_no_sentence(judge.read(tokens)):
        raise UnclearError("Ask a whole question that can be answered yes or no.")
    if not judge.written(tokens) and (choices := alternatives(tokens, judge.vocabulary)):
        return _finding(tokens, _either(choices, judge)), []
    whole = judge.rule(tokens)
    if len(parts) == 1 or (whole.is_certain and whole.answer == "irrelevant"):
        return _finding(tokens, whole if whole.is_certain else judge.rule(parts[0].tokens)), []
    rulings: list[Ruling] = []
    for part in parts:
        rulings.append(
            _explanation(part, rulings[-1], judge) if part.reasons else judge.rule(part.tokens)
        )
    # One deed and its reason are the whole, which must not count twice.
    is_one = len(parts) == 2 and parts[1].reasons
    ruling = rulings[1] if is_one else _together(whole, rulings, judge)
    answers = {each.answer for each in rulings}
    if ruling.answer == "yes" or (ruling.answer and answers == {"yes"}):
        return _finding(tokens, ruling), []
    claims = [_finding(part.tokens, each) for part, each in zip(parts, rulings, strict=True)]
    claims *= "yes" in answers
    won = tuple(sorted({each for claim in claims for each in claim.ruling.details}))
    answer = "irrelevant" if answers - {"yes"} == {"irrelevant"} else ruling.answer
    return Finding(tokens, Ruling(answer, ruling.reason, details=won)), claims
