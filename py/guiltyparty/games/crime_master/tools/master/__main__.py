"""Checks, scores and trains the tablet as Crime Master: `python -m guiltyparty.tools.master`."""

import argparse
import sys
from pathlib import Path

from guiltyparty.games.crime_master.master.verdicts.network import networks_of
from guiltyparty.games.crime_master.tools.master import linting, questions, scoring


def _lint(arguments: argparse.Namespace) -> int:
    cases = questions.built_in_cases()
    wanted = [number for number in cases if number in arguments.cases or not arguments.cases]
    faults = [f"{number}: {fault}" for number in wanted for fault in linting.lint(cases[number])]
    print(*faults, f"{len(faults)} faults", sep="\n")
    return 1 if faults else 0


def _score(arguments: argparse.Namespace) -> int:
    score = scoring.Score()
    try:
        seen = set() if arguments.keep_repeats else scoring.tuning_words(questions.tuning_folders())
        faults = list(score.play(arguments.folder, seen))
    except questions.ConversationError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(*faults * arguments.faults, score, sep="\n")
    return 0 if score.counts["asked"] else 1


# The commands from here on need the `train` extra, so they import it themselves.
def _train(arguments: argparse.Namespace) -> int:
    from guiltyparty.games.crime_master.tools.master import examples, training

    folders = [each for each in questions.tuning_folders() if each.name != arguments.hold_out]
    found = [each for folder in folders for each in examples.collect(folder)]
    found += [
        each for case in questions.built_in_cases().values() for each in examples.from_rulings(case)
    ]
    weights = training.fit_all(found)
    if arguments.hold_out is None:
        training.write(weights)
        return 0
    score, networks = scoring.Score(), networks_of(weights)
    list(score.play(questions.TUNING / arguments.hold_out, scoring.tuning_words(folders), networks))
    print(score)
    return 0


def _teach(arguments: argparse.Namespace) -> int:
    from guiltyparty.games.crime_master.tools.master.teaching import teach

    teach(arguments.model, arguments.passes)
    return 0


def _distil(arguments: argparse.Namespace) -> int:
    from guiltyparty.games.crime_master.tools.master.distilling import distil

    distil()
    return 0


def _words(arguments: argparse.Namespace) -> int:
    from guiltyparty.games.crime_master.tools.master.fingerprints import write_words

    write_words(arguments.scowl, arguments.model)
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m guiltyparty.tools.master")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    lint = commands.add_parser("lint", help="list contradictions and details out of reach")
    lint.add_argument("cases", nargs="*", type=int, metavar="CASE_ID")
    lint.set_defaults(run=_lint)
    score = commands.add_parser("score", help="count how well labelled conversations are answered")
    score.add_argument("folder", type=Path, help="one NN.jsonl or NN-name.jsonl a conversation")
    score.add_argument("--faults", action="store_true", help="also list each miss, with its reason")
    score.add_argument("--keep-repeats", action="store_true", help="count tuning questions too")
    score.set_defaults(run=_score)
    train = commands.add_parser("train", help="refit the weights to the tuning questions")
    names = [folder.name for folder in questions.tuning_folders()]
    train.add_argument("--hold-out", choices=names, help="fit without it, score it, write nothing")
    train.set_defaults(run=_train)
    teach = commands.add_parser("teach", help="fine-tune a sentence model on the imagined games")
    teach.add_argument("model", help="its name on the Hugging Face hub, or its folder")
    teach.add_argument("--passes", type=int, default=1)
    teach.set_defaults(run=_teach)
    commands.add_parser("distil", help="remake the hunches from it").set_defaults(run=_distil)
    words = commands.add_parser("words", help="remake the word list")
    words.add_argument("scowl", type=Path, help="the folder of SCOWL's lists")
    words.add_argument("model", type=Path, help="all-MiniLM-L6-v2: tokenizer.json, onnx/model.onnx")
    words.set_defaults(run=_words)
    arguments = parser.parse_args()
    return int(arguments.run(arguments))


if __name__ == "__main__":
    raise SystemExit(main())
