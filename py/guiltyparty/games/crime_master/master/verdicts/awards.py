"""Which details a true question states."""

from guiltyparty.games.crime_master.schema import Case

from ..questions.meaning import LIGHT
from ..questions.parsing import Reading, Role
from ..world import Entity
from .claims import Claim, Source
from .evidence import Evidence, describe_details
from .guilt import Guilt
from .hunches import Hunch
from .network import Network
from .search import Search

_SURE = 0.65
"""A wrong award gives a secret away, but a missed one can be claimed at the reveal."""


class Awards:
    def __init__(self, case: Case, claims: list[Claim], guilt: Guilt) -> None:
        self._guilt = guilt
        motives = {at for at, d in enumerate(case["details"]) if d["category"] == "motive"}
        self.unmasks: dict[int, Entity] = {}
        """The details that name a guilty person."""
        for claim in claims:
            if claim.source is Source.DETAIL and motives.isdisjoint(claim.details):
                accused = self._accused(claim.reading, plainly=True)
                if len(accused) == 1 and accused[0] not in self.unmasks.values():
                    self.unmasks.setdefault(claim.details[0], accused[0])

    def _accused(self, question: Reading, plainly: bool = False) -> list[Entity]:
        charge = self._guilt.charge(question)
        if charge is None or question.negated or (plainly and charge.extras):
            return []
        return [person for person in charge.named if person.is_guilty]

    def _describes_someone(self, question: Reading) -> bool:
        """Whether it picks the culprit out by a word that the world lacks, such as "the boss"."""
        is_who = self._guilt.asks_who(question)
        people = (t.meaning for t in question.terms if is_who or t.role is Role.DOER)
        return any(m.is_human and not m.person and m.weight > LIGHT for m in people)

    def won(
        self, search: Search, evidence: Evidence, hunch: Hunch | None, network: Network
    ) -> set[int]:
        meanings = [term.meaning for term in search.question.terms]
        near = describe_details(search, evidence).items()
        chances = {detail: network.weigh(each)[0][0] for detail, each in near}
        chances = hunch.joined_details(chances) if hunch else chances
        stated = {detail for detail, chance in chances.items() if chance >= _SURE}
        for found in search.nearest:
            if found.claim.source is Source.DETAIL and found.is_same and found.answer == "yes":
                stated.update(found.claim.details)
        # "The thief stole it" is true of the same person, but names nobody.
        named = {meaning.person for meaning in meanings if meaning.named}
        accused = self._accused(search.question)
        if not self._describes_someone(search.question):
            stated -= {detail for detail, person in self.unmasks.items() if person not in named}
        return stated | {detail for detail, person in self.unmasks.items() if person in accused}
