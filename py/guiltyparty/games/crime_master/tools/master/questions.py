"""Labelled conversations: a folder of `NN.jsonl`, as `docs/tablet-master.md` describes."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from guiltyparty.decks import builtin
from guiltyparty.games.crime_master import INFO
from guiltyparty.games.crime_master.master import rulings_of
from guiltyparty.games.crime_master.schema import Case

TUNING = builtin.ROOT.parent / "tests" / "master" / "questions"
RIGHT = {
    **{answer: (answer,) for answer in ("yes", "no", "irrelevant")},
    "not yes": ("no", "irrelevant"),
}
"""Each label, with the answers that it counts as right."""


class ConversationError(Exception):
    """A folder cannot be read. The message says where and why."""


@dataclass(frozen=True)
class Question:
    text: str
    answer: str
    details: frozenset[int] | None = None
    """The indexes of the details that it states, if it was labelled for them."""
    asks_who: bool = False
    earlier: frozenset[int] = frozenset()
    """Details stated before in the conversation, which a labeller may not have marked again."""


def built_in_cases() -> dict[int, Case]:
    return {
        case["id"]: builtin.with_world(INFO.id, case) for case in builtin.deck(INFO.id)["cards"]
    }


def games_of(case: int) -> list[str]:
    """More lines like a case's rulings. Only their points are shipped, as its hunches."""
    return (TUNING.parent / "games" / f"{case:02}.txt").read_text(encoding="utf-8").splitlines()


def tuning_folders() -> list[Path]:
    return sorted(path for path in TUNING.iterdir() if path.is_dir())


def _question(line: str, place: str) -> Question:
    try:
        row = json.loads(line)
        details = frozenset(number - 1 for number in row["details"]) if "details" in row else None
        if row["answer"] in RIGHT:
            return Question(row["question"].strip(), row["answer"], details, row.get("who") is True)
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise ConversationError(f"{place} needs a question, and one of {list(RIGHT)} as its answer.")


def labelled(folder: Path) -> Iterator[tuple[Case, list[str], list[Question]]]:
    """Each conversation with its case: from the folder's `cases.json`, or the built-in deck."""
    cases, own = built_in_cases(), folder / "cases.json"
    if own.exists():
        cases = {case["id"]: case for case in json.loads(own.read_bytes())["cards"]}
    for path in sorted(folder.glob("*.jsonl")):
        number = path.stem.partition("-")[0]
        if not number.isdecimal() or int(number) not in cases:
            raise ConversationError(f"The name of {path} must start with the id of a case.")
        lines = enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1)
        asked: list[Question] = []
        for question in (_question(s, f"{path}:{n}") for n, s in lines if s.strip()):
            stated = {detail for each in asked for detail in each.details or ()}
            asked.append(replace(question, earlier=frozenset(stated - (question.details or set()))))
        yield cases[int(number)], [] if own.exists() else rulings_of(int(number)), asked
