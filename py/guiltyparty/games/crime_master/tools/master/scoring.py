"""Plays labelled conversations to the Master, as the page would, and counts how it did."""

from collections import Counter
from collections.abc import Container, Iterator
from pathlib import Path
from time import process_time

from guiltyparty.games.crime_master.master import Conversation, Master, Reply
from guiltyparty.games.crime_master.master.english.tokens import words_of
from guiltyparty.games.crime_master.master.verdicts.claims import MEANT
from guiltyparty.games.crime_master.master.verdicts.network import Networks
from guiltyparty.games.crime_master.tools.master.questions import (
    RIGHT,
    Question,
    games_of,
    labelled,
)

_FIGURES = (
    ("Labelled yes", "yes", "asked"),
    ("Answered", "answered", "asked"),
    ("Right, of those", "right", "answered"),
    ("Asked which person was meant", "which", "asked"),
    ("Wrong yes", "wrong yes", "asked"),
    ("Wrong yes about who did it", "wrong who", "who"),
    ("Stated details awarded", "earned", "stated"),
    ("Awards that the labels confirm", "earned", "awarded"),
)


def tuning_words(folders: list[Path]) -> set[tuple[str, ...]]:
    conversations = (asked for folder in folders for *_, asked in labelled(folder))
    return {words_of(question.text) for asked in conversations for question in asked}


def _ruled_words(rulings: list[str]) -> set[tuple[str, ...]]:
    """Each ruling with its pronouns, and with the names that they stand for."""
    return {
        words_of(MEANT.sub(kept, line).partition(" ")[2])
        for line in rulings
        for kept in (r"\1", r"\2")
    }


class Score:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.slowest = 0.0

    def add(self, question: Question, reply: Reply) -> str | None:
        """Counts one reply, and names its fault if it has one."""
        is_right, is_yes = reply.answer in RIGHT[question.answer], reply.answer == "yes"
        stated = question.details or frozenset()
        awarded = frozenset(() if question.details is None else reply.details) - question.earlier
        is_wrong_yes = is_yes and not is_right
        self.counts.update(
            {"asked": 1, "yes": question.answer == "yes", "who": question.asks_who}
            | {"answered": reply.answer != "rephrase", "right": is_right}
            | {"which": bool(reply.which), "wrong yes": is_wrong_yes}
            | {"wrong who": is_wrong_yes and question.asks_who}
            | {"stated": len(stated), "awarded": len(awarded), "earned": len(stated & awarded)}
        )
        if not is_right:
            return "ABSTAINED" if reply.answer == "rephrase" else f"WRONG {reply.answer}"
        numbers = [f"{'+' if at in awarded else '-'}{at + 1}" for at in sorted(stated ^ awarded)]
        return " ".join(["DETAILS", *numbers]) if numbers else None

    def play(
        self, folder: Path, seen: Container[tuple[str, ...]], networks: Networks | None = None
    ) -> Iterator[str]:
        """A question that was `seen` is still asked, as a later pronoun may depend on it."""
        for case, rulings, questions in labelled(folder):
            conversation = Conversation(Master(case, rulings, networks, bool(rulings)))
            ruled = _ruled_words([*rulings, *games_of(case["id"])]) if seen and rulings else ()
            for question in questions:
                start = process_time()
                reply = conversation.ask(question.text)
                self.slowest = max(self.slowest, process_time() - start)
                if any(words_of(question.text) in each for each in (seen, ruled)):
                    self.counts["repeats"] += 1
                elif fault := self.add(question, reply):
                    heard = f"{reply.understood or ''} ({reply.reason})"
                    yield f"{case['id']} {fault}: {question.text} [{question.answer}] {heard}"

    def __str__(self) -> str:
        counts = self.counts
        rows = [f"Dropped as repeats of tuning questions: {counts['repeats']}"]
        for title, part, whole in _FIGURES:
            share = f" ({counts[part] / counts[whole]:.1%})" if counts[whole] else ""
            rows.append(f"{title}: {counts[part]} of {counts[whole]}{share}")
        slowest = f"Slowest reply here: {self.slowest * 1000:.0f} ms (`make bench` times Pyodide)"
        return "\n".join([*rows, slowest])
