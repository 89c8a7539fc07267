"""The other questions that every table asks, answered from a world's closed lists.

Each rule takes a question that it understands in full, or passes with None. Rules answer the
question as if it held no "not".
"""

from ..english import grammar
from ..questions.meaning import KIND_OF, Meaning, fits
from ..questions.parsing import Reading, Role, Term
from ..world import Entity, World
from .claims import VERDICTS, Source, Verdict
from .guilt import Guilt
from .search import Index

_PLAIN_MOTIVES = """money revenge love fear blackmail fame pride career protest justice kindness
    sentiment thrill escape obsession personal"""
MOTIVES = {
    **{motive: motive for motive in _PLAIN_MOTIVES.split()},
    "debt": "owe",
    "insurance": "insure",
    "inheritance": "inherit",
    "jealousy": "envy",
    "hatred": "hate",
    "cover-up": "cover up",
    "protection": "protect",
    "family": "relative",
    "rivalry": "compete",
}
"""Each motive that a world may list, with its concept in the lexicon."""

TIES = {
    "relative": ("relative",),
    "spouse": ("spouse", "marry"),
    "lover": ("lover", "date"),
    **{tie: (tie,) for tie in ("friend", "colleague", "enemy")},
}
_CLOSED_TIES = ("relative", "spouse", "lover")
_OPPOSED = {"friend": "enemy", "enemy": "friend", "colleague": ""}
_CULPRITS = grammar.MALE | grammar.FEMALE | grammar.PLURAL

Answer = Verdict | bool | None


class Lists:
    def __init__(self, world: World, guilt: Guilt, index: Index) -> None:
        self._world, self._guilt, self._index = world, guilt, index
        self._several = len(guilt.guilty) > 1

    def answer(self, question: Reading) -> Answer:
        rules = (self._conduct, self._company, self._motive, self._tie, self._kind)
        return next((found for rule in rules if (found := rule(question)) is not None), None)

    def last_resort(self, question: Reading) -> Answer:
        """What the world's silence means, once the claims have been weighed in vain."""
        if not self._world.closed:
            return self._matters(question) if len(question.core) == 2 else None
        if asked := _tie_asked(question):
            ties, bond = self._world.between(*asked[0]), asked[1]
            for name, concepts in TIES.items():
                # A friendship, feud or shared workplace that the world leaves out plays no part.
                if bond.means(*concepts):
                    return "irrelevant" if _OPPOSED.get(name, ties) not in (ties, *ties) else False
        # The world lists what is on the card. Of a phrase beyond it, its silence says nothing.
        topic = [term.meaning for term in question.core[:-1]]
        is_beyond = len(topic) > 1 and any(map(self._index.is_news, topic))
        return None if is_beyond else self._matters(question)

    def _conduct(self, question: Reading) -> Answer:
        """Did Otto lie? Is the rope a clue?"""
        terms = question.core
        if len(terms) == 3 and terms[1].meaning.means("help") and terms[2].meaning.means("culprit"):
            terms.pop()
        if len(terms) != 2 or terms[0].role is Role.OWNER or not terms[0].meaning.entity:
            return None
        subject, said = terms[0].meaning.entity, terms[1].meaning
        if not subject.is_person:
            if terms[0].meaning.is_a("animal") and said.means("culprit") and not terms[1].link:
                return False
            return self._matters(question) if subject.roles else None
        if terms[0].role is Role.OBJECT and said.is_verb:
            return None
        if said.means("lie", "tell the truth"):
            return subject.lies == said.means("lie")
        if said.means("innocent"):
            return not subject.is_guilty
        if said.means("help") and terms[0].meaning.named:
            return (
                (self._several or None) if subject.is_guilty else None if subject.roles else False
            )
        is_so = "victim" in subject.roles if said.means("victim") else said.means("important")
        return True if is_so and subject.roles else None

    def _matters(self, question: Reading) -> Answer:
        """Whatever is no clue matters if the details speak of it."""
        *topic, said = question.core or question.terms
        to_crime = said.meaning.means("connected") and question.terms[-1].meaning.weight < 1
        if not topic or not (
            to_crime or said.meaning.means("important", "unimportant", "involved")
        ):
            return None
        things = [term.meaning for term in topic if not term.meaning.person]
        if said.meaning.means("involved") and not (things and things[-1].entity):
            return None
        meanings = things or [topic[-1].meaning]
        roles = {role for meaning in meanings if meaning.entity for role in meaning.entity.roles}
        matters = "herring" not in roles if roles else all(map(self._is_told_of, meanings))
        return matters != said.meaning.means("unimportant")

    def _is_told_of(self, meaning: Meaning) -> bool:
        telling = (Source.DETAIL,) if self._world.closed else (Source.DETAIL, Source.SOLUTION)
        return any(claim.source in telling for claim in self._index.mentions(meaning).sure)

    def _company(self, question: Reading) -> Answer:
        """Did she have help? Did he act alone? Was anyone else involved?"""
        people = [t for t in question.terms if _is_somebody(t.meaning)]
        rest = [t for t in question.core if t not in people and not t.meaning.means("only")]
        is_involved = any(term.meaning.means("involved", "help") for term in rest)
        rest = [t for t in rest if not t.meaning.means("have", "get", "work", "play", "involved")]
        said = [term for term in rest if term.meaning.text != "else"]
        if len(people) > 1 or len(said) > 1 or not question.one_clause:
            return None
        if not said or (said[0].meaning.means("help") and not people):
            is_anyone_else = (
                len(said) < len(rest) and question.terms[0].meaning.text in grammar.SOMEONE
            )
            return self._several if is_anyone_else and is_involved and not people else None
        who, word = people[0] if people else None, said[0].meaning
        if who and who.role is Role.OWNER:
            return None
        is_innocent = who and who.meaning.person and not who.meaning.person.is_guilty
        if word.means("alone") and who and question.verb and not question.verb.means("get"):
            return "irrelevant" if is_innocent else not self._several
        if word.means("many") and (is_involved or who) and not (who and who.meaning.named):
            return self._several
        side = Role.OBJECT if said[0].role is Role.VERB else Role.DOER
        if not word.means("help", "accomplice") or said[0].link or (who and who.role is not side):
            return None
        return (False if side is Role.DOER else None) if is_innocent else self._several

    def _asks_why(self, term: Term, question: Reading) -> bool:
        """Whether all that the question adds to the term is "was that why they did it"."""
        rest = [other for other in question.core if other is not term]
        if not rest:
            is_idea = term.link == "for" or not term.meaning.is_a("money", "relative")
            return is_idea and question.terms[0].meaning.means("it", "crime")
        if term.link not in ("for", "from") and not any(o.meaning.means("motive") for o in rest):
            return False
        rest = [o for o in rest if not o.meaning.means("motive", "connected", "culprit")]
        rest = [o for o in rest if not (o.role is Role.DOER and o.meaning.is_a("culprit"))]
        return len(self._guilt.deed_in(rest, question)) == len(rest)

    def _motive(self, question: Reading) -> Answer:
        terms = question.core
        for at, term in enumerate(terms):
            # "Insurance money" is insurance.
            if terms[at + 1 :] and terms[-1].meaning.means("money") and term.link == "for":
                question = question._replace(terms=tuple(terms[:-1]))
            # In "Was the motive money?", the word is the motive even where it also names the loot.
            is_spelt_out = terms[0].meaning.means("motive") and not term.meaning.person
            is_idea = is_spelt_out or not (term.meaning.entity or term.role is Role.VERB)
            asked = {name for name, concept in MOTIVES.items() if term.meaning.is_a(concept)}
            if is_idea and asked and self._asks_why(term, question):
                exact = {name for name in asked if term.meaning.means(MOTIVES[name])}
                if exact.intersection(self._world.motives):
                    return True
                rulings = (self._world.unclear.get(name) for name in sorted(exact))
                ruling = next((v for each in rulings for v in VERDICTS if v == each), None)
                is_open = asked.intersection([*self._world.motives, *self._world.unclear])
                return ruling if is_open else False
        return None

    def _tie(self, question: Reading) -> Answer:
        if (asked := _tie_asked(question)) is None:
            return None
        (first, second), bond = asked
        ties = self._world.between(first, second)
        if bond.means("know") and question.verb is bond and len(question.terms) == 3:
            return True if set(ties) - {"relative"} else None
        if bond.means("work together") and not (first.is_guilty and second.is_guilty):
            return None if "colleague" in ties else False
        if any(bond.means(*TIES.get(tie, ())) for tie in ties):
            return None if question.doubting else True
        # Lovers may be called a couple, or be about to marry.
        near = {"spouse", *["lover"] * bond.is_a(*TIES["spouse"])}
        lacks = (bond.is_a(*TIES[tie]) and tie not in ties for tie in _CLOSED_TIES)
        return False if near.isdisjoint(ties) and any(lacks) else None

    def _kind(self, question: Reading) -> Answer:
        """Is the culprit an old woman?"""
        if len(question.core) < 2 or question.verb or question.doubting:
            return None
        subject, *rest = (term.meaning for term in question.core)
        if not subject.person or any(t.link or t.role is Role.OWNER for t in question.terms):
            return None
        if all(fits(subject, kind)[0] >= KIND_OF for kind in rest):
            return True
        return False if len(rest) == 1 and rest[0].opposites & subject.broader else None


def _tie_asked(question: Reading) -> tuple[list[Entity], Meaning] | None:
    """Two people, and the one thing that the question says of them."""
    people = [term.meaning.person for term in question.core if term.meaning.person]
    rest = [t.meaning for t in question.core if not (t.meaning.person or t.meaning.means("have"))]
    is_pair = len(set(people)) == len(people) == 2 and question.terms[0].meaning.person
    return (people, rest[0]) if is_pair and len(rest) == 1 and question.one_clause else None


def _is_somebody(meaning: Meaning) -> bool:
    """A person of the case, the culprits, or a "he" or "they" that can only be the culprit."""
    return bool(meaning.person) or meaning.text in _CULPRITS or meaning.means("culprit")
