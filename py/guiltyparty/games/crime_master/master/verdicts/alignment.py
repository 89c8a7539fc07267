"""Lays a question beside one claim, term by term."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ..questions.meaning import KIND_OF, LIGHT, SLIGHT, SYNONYM, Meaning, fits
from ..questions.parsing import SUBJECTS, Reading, Role, Term
from .claims import Claim, Verdict, turned

Row = dict[Meaning, tuple[float, float]]
"""For one term of a question: how far each of a case's meanings vouches for it, and it for them."""
_ASIDES = {"from", "to", "for", "against"}


class Link(NamedTuple):
    """A term, and what best vouches for it on the other side. If nothing does, itself."""

    term: Term
    partner: Term
    fit: float
    weight: float
    opposed: bool = False

    def joins(self, *roles: Role) -> bool:
        return self.fit >= KIND_OF and {self.term.role, self.partner.role} == set(roles)


@dataclass
class Alignment:
    question: Reading
    claim: Claim
    asked: list[Link]
    """Each term of the question, with what vouches for it in the claim."""
    claimed: list[Link]
    """Each term of the claim, with what vouches for it in the question."""

    @cached_property
    def met(self) -> list[Link]:
        return [link for link in self.asked if link.fit >= KIND_OF and link.weight > SLIGHT]

    @cached_property
    def is_partly_denied(self) -> bool:
        return self.question.is_partly_denied or self.claim.reading.is_partly_denied

    @cached_property
    def turns(self) -> int:
        opposed = sum(link.opposed for link in self.asked)
        if not self.is_partly_denied:
            return opposed + self.question.negated + self.claim.reading.negated
        said = (link for link in self.met if link.weight > LIGHT and not link.term.meaning.is_human)
        return opposed + any(link.term.denied != link.partner.denied for link in said)

    @property
    def answer(self) -> Verdict:
        """The answer to the question, if the claim does settle it."""
        return turned(self.claim.answer, self.turns)

    @cached_property
    def plain_answer(self) -> Verdict:
        """The same, for the question without its "not"."""
        return turned(self.answer, self.question.negated)

    @cached_property
    def holds_question(self) -> bool:
        """Whether the claim says all that the question does."""
        return _all_met(self.asked) and not self.is_miscast

    @cached_property
    def holds_claim(self) -> bool:
        """Whether the question says all that the claim does."""
        return _all_met(self.claimed) and not self.is_miscast

    @property
    def is_reversed(self) -> bool:
        """Whether a true claim has all the same words, with somebody else doing it."""
        return self.claim.is_true and self.is_miscast and _all_met(self.asked)

    @cached_property
    def _is_mutual(self) -> bool:
        """Whether it is about a tie such as marriage, which holds either way round."""
        meanings = (link.term.meaning for link in self.asked + self.claimed)
        return any(m.is_a("mutual") and not m.entity and "/" not in m.text for m in meanings)

    @property
    def _is_other_way(self) -> bool:
        """Up is not down, and to know Sal is not to know that Sal was there."""
        ours, theirs = self.question, self.claim.reading
        is_other_sense = ours.one_clause != theirs.one_clause and any(map(_knows, (ours, theirs)))
        return is_other_sense or len(ours.ways ^ theirs.ways) == 2

    @cached_property
    def is_miscast(self) -> bool:
        """Whether the two disagree about who did it to whom."""
        is_back = any({link.term.link, link.partner.link} == {"to", "from"} for link in self.met)
        if is_back or self._is_other_way:
            return True
        if self._is_mutual:
            return False
        ours, theirs = _doers(self.question), _doers(self.claim.reading)
        if ours and theirs and all(max(fits(a, b)) < KIND_OF for a in ours for b in theirs):
            return True
        moved = [link for link in self.met if _is_moved(link)]
        people = [link for link in moved if link.term.meaning.is_human]
        if any(link.joins(Role.VERB) for link in self.asked) and (people or len(moved) > 1):
            return True
        return len(people) > 1 or any(map(_is_about_kin, (self.asked, self.claimed)))

    @property
    def is_miscounted(self) -> bool:
        """Whether the two count the same thing, and disagree."""
        claimed = [link.term for link in _counted(self.claimed)]
        return any(link.partner in claimed for link in _counted(self.asked))

    @property
    def is_unreal(self) -> bool:
        """That Rex could have won does not say that he did."""
        return self.claim.reading.unreal and not self.question.unreal

    @cached_property
    def is_same(self) -> bool:
        """Whether the question and the claim say the same, negation aside."""
        asked = [link for link in self.asked if link.weight > SLIGHT]
        claimed = [link for link in self.claimed if link.weight > SLIGHT]
        if not asked or any(link.fit < SYNONYM for link in asked + claimed):
            return False
        if not len(asked) == len(claimed) == len({id(link.partner) for link in asked}):
            return False
        # Denying one clause of a false claim does not make it true.
        if self.claim.is_prose or self.is_unreal or (self.is_partly_denied and self.turns):
            return False
        if restated(self.question) != restated(self.claim.reading) or self._is_other_way:
            return False
        # That a thing is not real does not make it dead, and who did not win need not have lost.
        is_loose = "/" in self.claim.text or self.question.verb is not None
        if self.answer == "yes" and is_loose and any(each.opposed for each in asked):
            return False
        # In so short a claim, "it", "someone" and "happen" are much of what is said.
        if len(asked) < 3 and _slots(self.question) != _slots(self.claim.reading):
            return False
        return self._is_mutual or all(map(_has_same_place, asked))


def _all_met(links: list[Link]) -> bool:
    needed = [link for link in links if link.weight > (SLIGHT if len(links) < 4 else LIGHT)]
    return bool(needed) and all(link.fit >= KIND_OF for link in needed)


def _knows(reading: Reading) -> bool:
    """Whether all that it says is that one person knows another."""
    rest = [term.meaning for term in reading.core if not term.meaning.person]
    is_pair = reading.one_clause and len(reading.core) == 3 and len(rest) == 1
    return is_pair and rest[0].means("know")


def _doers(reading: Reading) -> list[Meaning]:
    return [t.meaning for t in reading.core if t.role is Role.DOER and t.meaning.is_human]


def _is_moved(link: Link) -> bool:
    """Whether a doer has become the one done to, a mere owner, or the one taken from."""
    is_aside = link.joins(Role.DOER, Role.OTHER) and {link.term.link, link.partner.link} & _ASIDES
    return bool(is_aside) or link.joins(Role.DOER, Role.OBJECT) or link.joins(Role.DOER, Role.OWNER)


def _is_about_kin(links: list[Link]) -> bool:
    """Whether this side speaks of someone's wife or friend, and the other of that someone."""
    return any(
        link.term.role is Role.OWNER and link.partner.role in SUBJECTS
        for link, owned in pairwise(links)
        if owned.term.meaning.is_human and owned.term.role in SUBJECTS
        if owned.fit < KIND_OF <= link.fit
    )


def _counted(links: list[Link]) -> list[Link]:
    return [
        thing
        for number, thing in pairwise(links)
        if number.term.meaning.text.isdigit() and number.fit < KIND_OF <= thing.fit
    ]


def _has_same_place(link: Link) -> bool:
    term, partner = link.term, link.partner
    is_one_of_two = term.meaning.person and term.role is Role.OTHER and not term.link
    if is_one_of_two and term.meaning.named != partner.meaning.named:
        return False
    return term.role is partner.role and (term.role is Role.OWNER or term.link == partner.link)


def restated(reading: Reading) -> list[str]:
    """The second name in "Is the widow the thief?", whose wording is the whole point."""
    meanings = [term.meaning for term in reading.core if term.meaning.entity]
    return [later.text for first, later in pairwise(meanings) if first.entity is later.entity]


def _slots(reading: Reading) -> set[tuple[Role, frozenset[str] | None]]:
    return {
        (term.role, None if term.meaning.means("it", "crime") else term.meaning.senses)
        for term in reading.terms
        if term.meaning.weight <= SLIGHT
        if term.role is Role.OBJECT or not term.meaning.means("commit", "person")
    }


def _link(term: Term, others: tuple[Term, ...], scores: list[float]) -> Link:
    best, partner, fit = 0.0, term, 0.0
    for other, score in zip(others, scores, strict=True):
        # Among equals, prefer agreement to opposition, and then the same role.
        if (
            score
            and (rank := abs(score) - 0.2 * (score < 0) + (other.role is term.role) / 50) > best
        ):
            best, partner, fit = rank, other, score
    return Link(term, partner, abs(fit), term.meaning.weight, fit < 0)


def align(question: Reading, claim: Claim, rows: list[Row]) -> Alignment:
    terms = claim.reading.terms
    table = [[row.get(term.meaning, (0.0, 0.0)) for term in terms] for row in rows]
    asked = [
        _link(term, terms, [pair[0] for pair in pairs])
        for term, pairs in zip(question.terms, table, strict=True)
    ]
    claimed = [
        _link(term, question.terms, [pairs[at][1] for pairs in table])
        for at, term in enumerate(terms)
    ]
    return Alignment(question, claim, asked, claimed)
