"""Decides one claim: for certain if the case or its lists say so, and otherwise by weighing."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from heapq import nlargest

from guiltyparty.games.crime_master.schema import Case

from ..english.tokens import Token, words_of
from ..questions.parsing import Reading, read
from ..questions.vocabulary import Vocabulary
from . import objections
from .alignment import Alignment
from .awards import Awards
from .claims import VERDICTS, Claim, Rulings, Source, Verdict, read_claims, turned
from .evidence import Evidence, describe
from .guilt import Guilt
from .hunches import Hunch, Hunches
from .lists import Answer, Lists
from .network import Network, Networks, trained
from .search import Index, Search

_SURE = {
    True: {"yes": 0.8, "no": 0.8, "irrelevant": 0.65},
    False: {"yes": 0.97, "no": 0.94, "irrelevant": 0.9},
}
"""The chance that a weighed answer needs, in a case with a world and in one without."""
_DOUBT = 0.6
"""How far the network may be from a settled answer before it overrules it."""
_MOST_IDEAS = 16
"""A longer claim could not be weighed safely, nor quickly."""


@dataclass(frozen=True)
class Ruling:
    answer: Verdict | None
    """None when the case does not settle the question safely."""
    reason: str
    truth: float = 0.5
    """The chance that a yes would be right."""
    details: tuple[int, ...] = ()
    """Those that it wins if the answer is yes."""

    @property
    def is_certain(self) -> bool:
        return self.truth in (0, 1)


def _certain(answers: set[Verdict], reason: str) -> Ruling | None:
    return Ruling(min(answers), reason, "yes" in answers) if len(answers) == 1 else None


def _listed(answer: Answer, question: Reading, reason: str) -> Ruling | None:
    if answer is None or question.is_partly_denied:
        return None
    verdict: Verdict = answer if isinstance(answer, str) else "yes" if answer else "no"
    return _certain({turned(verdict, question.negated)}, reason)


def _unless_doubted(settled: Ruling | None, weighed: Ruling, question: Reading) -> Ruling:
    """Grammar can be misread, and so the network may overrule all but a short no."""
    if settled is None:
        return weighed
    is_short_no = settled.answer != "yes" and len(question.core) <= 3
    return settled if is_short_no or abs(settled.truth - weighed.truth) < _DOUBT else weighed


def _likeliest(
    chances: list[float], heeded: list[list[float]], search: Search
) -> tuple[Verdict, list[Alignment]]:
    """The answer to the question without its "not", and the claims that it rests on."""
    yes, no, irrelevant = chances
    plain: Verdict = "yes" if yes > 0.5 else "no" if no > irrelevant else "irrelevant"
    shares = zip(heeded[VERDICTS.index(plain)], search.nearest, strict=True)
    return plain, [found for _, found in nlargest(3, shares, key=lambda pair: pair[0])]


def _is_beyond_hunches(grounds: list[Alignment], chance: float) -> bool:
    """They have never read the world's story, and are poor at telling who did what to whom."""
    is_told = any(each.claim.source is Source.WORLD and each.holds_question for each in grounds)
    return (is_told and chance > 0.9) or objections.is_other_way_round(grounds[0])


class Judge:
    def __init__(
        self,
        case: Case,
        vocabulary: Vocabulary,
        rulings: Rulings,
        hunches: Hunches | None,
        networks: Networks | None,
    ) -> None:
        self._hunches, self._networks = hunches, networks
        self.vocabulary, self.world = vocabulary, vocabulary.world
        self.claims = read_claims(case, vocabulary, rulings)
        self.index = Index(self.claims)
        self.guilt = Guilt(vocabulary)
        self._lists = Lists(self.world, self.guilt, self.index)
        self.awards = Awards(case, self.claims, self.guilt)
        self._written: dict[tuple[str, ...], list[Claim]] = defaultdict(list)
        for claim in self.claims:
            if claim.source in (Source.DETAIL, Source.FACT, Source.RULING, Source.TRAIT):
                self._written[words_of(claim.text)].append(claim)
        self._rule = lru_cache(maxsize=32)(self._rule_afresh)

    def network(self, name: str) -> Network:
        return (self._networks or trained())[name]

    def read(self, tokens: list[Token]) -> Reading:
        return read(tokens, self.vocabulary)

    def written(self, tokens: list[Token]) -> Ruling | None:
        """The answer to a question that the case has word for word."""
        claims = self._written.get(tuple(token.word for token in tokens), [])
        ruling = _certain({claim.answer for claim in claims}, "written in the case")
        details = {detail for claim in claims for detail in claim.details}
        return ruling and replace(ruling, details=tuple(sorted(details)))

    def rule(self, tokens: list[Token]) -> Ruling:
        return self._rule(tuple(tokens))

    def _rule_afresh(self, tokens: tuple[Token, ...]) -> Ruling:
        question, written = self.read(list(tokens)), self.written(list(tokens))
        if not question.terms or len(question.core) > _MOST_IDEAS:
            return written or Ruling(None, "too little or too much")
        ruling = written or self._named(question)
        if ruling and ruling.answer != "yes":
            return ruling
        search = self.index.search(question)
        settled, evidence = self.gather(search)
        hunch = self._hunches.about(question.tokens) if self._hunches else None
        if not ruling:
            # Hunches know nothing of a world's lists.
            weighed = self._weigh(search, evidence, None if settled else hunch)
            ruling = _unless_doubted(settled, weighed, question)
        if ruling.answer is None and (silence := self._from_silence(question)):
            return silence
        if ruling.truth < 0.3:
            return ruling
        won = self.awards.won(search, evidence, hunch, self.network("detail"))
        return replace(ruling, details=tuple(sorted(won.union(ruling.details))))

    def _from_silence(self, question: Reading) -> Ruling | None:
        return _listed(self._lists.last_resort(question), question, "the world is silent")

    def gather(self, search: Search) -> tuple[Ruling | None, Evidence]:
        settled = self._settle(search)
        return settled, describe(search, self.world, settled.answer if settled else None)

    def _named(self, question: Reading) -> Ruling | None:
        """Nothing but the cast list has a say in a plain charge by name."""
        charge = self.guilt.charge(question)
        is_plain = charge and charge.named and not charge.extras and len(charge.suspects) == 1
        return self.listed(question) if is_plain else None

    def listed(self, question: Reading) -> Ruling | None:
        charge = self.guilt.charge(question)
        answer: Answer = self.guilt.answer(charge, question) if charge else None
        if answer is None and self.world.closed and (not charge or self.guilt.may_be_true(charge)):
            answer = self._lists.answer(question)
        return _listed(answer, question, "the world’s lists")

    def _settle(self, search: Search) -> Ruling | None:
        """The answer that follows for certain, from a claim that says the same or from a list."""
        same = [found for found in search.nearest if found.is_same]
        same = [found for found in same if found.claim.source is not Source.TRAIT] or same
        said = same and _certain({f.answer for f in same}, f"the same as: {same[0].claim.text}")
        return said or self.listed(search.question)

    def if_sure(self, answer: Verdict, chance: float) -> Verdict | None:
        return answer if chance >= _SURE[self.world.closed][answer] else None

    def _weigh(self, search: Search, evidence: Evidence, hunch: Hunch | None) -> Ruling:
        if not search.nearest:
            return Ruling(None, "nothing near")
        chances, heeded = self.network("world" if self.world.closed else "no world").weigh(evidence)
        plain, grounds = _likeliest(chances, heeded, search)
        if hunch and not _is_beyond_hunches(grounds, max(chances)):
            chances = hunch.joined(chances, search.question.negated)
            plain, grounds = _likeliest(chances, heeded, search)
        yes, no, irrelevant = chances
        answer = turned(plain, search.question.negated)
        truth = min(0.999, max(0.001, no if search.question.negated else yes))
        # A no to something irrelevant misleads nobody, so its chance counts for the no.
        chance = truth if answer == "yes" else 1 - truth if answer == "no" else irrelevant
        reason = f"{answer} at {chance:.2f}: {grounds[0].claim.text}"
        if truth < 0.7 and objections.is_other_way_round(grounds[0]):
            return Ruling("no", f"the other way round: {grounds[0].claim.text}", min(truth, 0.1))
        if objection := objections.raised(plain, chance, search, grounds, self.guilt, self.world):
            return Ruling(None, f"{reason}, but {objection}")
        return Ruling(self.if_sure(answer, chance), reason, truth)
