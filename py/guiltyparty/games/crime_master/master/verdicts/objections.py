"""What makes a weighed answer unsafe, however likely it looks."""

from ..questions.meaning import KIND_OF
from ..questions.parsing import SUBJECTS, Reading, Role, Term
from ..world import World
from .alignment import Alignment, restated
from .claims import Source, Verdict
from .guilt import Guilt
from .search import Search

_SURE_OF_WHO = 0.95


def _is_suspect(term: Term) -> bool:
    """Whether the term names an innocent person as having done something."""
    person = term.meaning.person if term.meaning.named else None
    return term.role is Role.DOER and person is not None and not person.roles


def _is_help_unawares(question: Reading) -> bool:
    """A bare yes to "Did Bo help Kit?" would be heard as a charge."""
    helper, *rest = [term.meaning for term in question.core or question.terms]
    is_bare = len(rest) == 2 and rest[0].means("help") and rest[1].is_a("culprit")
    return is_bare and helper.person is not None and helper.person.roles == ("helper",)


def _bears_out(found: Alignment) -> bool:
    """A yes needs a true claim about the same people, the same way round."""
    question = found.question
    missing = (link.term.meaning for link in found.asked if link.fit < KIND_OF)
    if any(each.person and each.named and not each.is_a("culprit") for each in missing):
        return False
    if found.claim.source is Source.TRAIT and not found.holds_question:
        return False
    # A suspect did only what the case says that they did themselves.
    suspects = (link for link in found.asked if _is_suspect(link.term))
    if found.claim.reading.verb and any(link.partner.role not in SUBJECTS for link in suspects):
        return False
    # To know Felix is not to know that Felix did it.
    is_about_knowing = question.verb and question.verb.is_a("know", "think", "doubt")
    if is_about_knowing and restated(question) and not restated(found.claim.reading):
        return False
    return found.plain_answer == "yes" and not (found.is_miscast or found.is_unreal)


def is_other_way_round(found: Alignment) -> bool:
    """Whether the question has a suspect or the victim doing what was done to them."""
    doer = found.question.subject
    is_cleared = doer is not None and (_is_suspect(doer) or doer.meaning.is_a("victim"))
    return is_cleared and found.is_reversed and not found.question.negated


def raised(
    plain: Verdict,
    chance: float,
    search: Search,
    grounds: list[Alignment],
    guilt: Guilt,
    world: World,
) -> str | None:
    """`plain` answers the question without its "not", and rests on `grounds`."""
    question = search.question
    if not world.closed and any(term.denied for term in question.terms):
        return "a denial needs a world"
    if plain != "yes":
        return None if world.closed or search.names_an_error else "it rests on silence"
    charge = guilt.charge(question)
    if (charge and not guilt.may_be_true(charge)) or _is_help_unawares(question):
        return "it could point at the innocent"
    if chance < _SURE_OF_WHO and guilt.asks_who(question):
        return "it describes the culprit"
    true = [found for found in search.nearest if found.plain_answer == "yes"]
    is_borne_out = any(found.holds_question for found in true)
    if any(found.is_miscounted for found in (grounds[:1] if is_borne_out else true)):
        return "the number is wrong"
    is_grave = not world.closed or restated(question) or any(map(_is_suspect, question.terms))
    return "it is about other people" if is_grave and not any(map(_bears_out, grounds)) else None
