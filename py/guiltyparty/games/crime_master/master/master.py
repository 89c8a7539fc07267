"""The tablet as Crime Master: it reads a question, decides it, and words the reply."""

import gc
from collections.abc import Sequence

from guiltyparty.decks import builtin
from guiltyparty.games.crime_master import INFO
from guiltyparty.games.crime_master.schema import Case

from . import replies
from .casting import cast
from .chips.building import Chips, Choices
from .known import Known, capitalised, shown_texts
from .questions.parts import split
from .questions.reader import Reader
from .questions.tidying import UnclearError
from .questions.vocabulary import Vocabulary
from .replies import Reply
from .verdicts.claims import read_rulings
from .verdicts.hunches import Hunches
from .verdicts.judge import Judge
from .verdicts.network import Networks, trained
from .verdicts.senses import meant
from .verdicts.theories import decide
from .world import read_world

_NOTHING_KNOWN = Known()


class Master:
    def __init__(
        self,
        case: Case,
        rulings: Sequence[str] = (),
        networks: Networks | None = None,
        has_hunches: bool = False,
    ) -> None:
        self._case = case
        self.world = read_world(case.get("world")) or cast(case)
        self.vocabulary = Vocabulary(self.world, case.get("synonyms", []))
        hunches = Hunches(case["id"], self.vocabulary) if has_hunches else None
        self.judge = Judge(case, self.vocabulary, read_rulings(rulings), hunches, networks)
        written = (claim.text for claim in self.judge.claims)
        self.reader = Reader(case, self.vocabulary, written, self.judge.awards.unmasks)
        self.chips = Chips(case)

    def choices(self, known: Known, picked: tuple[str, ...]) -> Choices:
        """The chips that may follow those picked, and the question that they make so far."""
        return self.chips.choices(known, picked)

    def ask(self, text: str, known: Known = _NOTHING_KNOWN) -> Reply:
        names = capitalised(shown_texts(self._case, known))
        try:
            tokens = self.reader.tidied(text, known)
            senses = meant(self.reader.senses(tokens, known), self.judge)
            if len(senses) == 1 and senses[0].rest and self.world.closed:
                senses = meant(self.reader.senses(senses[0].rest, known), self.judge)
            if len(senses) > 1:
                return replies.which(senses, names)
            tokens = senses[0].tokens
            return replies.told(*decide(tokens, split(tokens, self.vocabulary), self.judge), names)
        except UnclearError as error:
            return Reply("rephrase", advice=str(error), reason=str(error))


def rulings_of(number: int) -> list[str]:
    path = builtin.ROOT / INFO.id / "rulings" / f"{number:02}.txt"
    return path.read_text(encoding="utf-8").splitlines()


def built_in(case: Case) -> Master:
    """The Master of a case from the box, which has a world, rulings and hunches of its own."""
    master = Master(builtin.with_world(INFO.id, case), rulings_of(case["id"]), has_hunches=True)
    # Otherwise the weights would be read, and so many new objects swept, during some reply.
    trained()
    gc.collect()
    return master


class Conversation:
    """One table's questions in order, remembered as the page remembers them."""

    def __init__(self, master: Master) -> None:
        self._master = master
        self.known = Known()

    def ask(self, text: str) -> Reply:
        reply = self._master.ask(text, self.known)
        for answered in reply.answered:
            self.known = self.known.after(answered.understood, answered.details)
        return reply
