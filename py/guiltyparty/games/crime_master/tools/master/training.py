"""Fits the networks: two pick the answer, one the person meant, and one the details to award.

A network decides for itself which of the claims near a question to heed, so it needs no labels but
the answers.
"""

import json

import torch
from torch import Tensor, nn

from guiltyparty.games.crime_master.master.verdicts.claims import VERDICTS
from guiltyparty.games.crime_master.master.verdicts.network import WEIGHTS, Weights
from guiltyparty.games.crime_master.tools.master.examples import Example

_BATCH = 128


class _Learner(nn.Module):  # type: ignore[misc]
    """`Network`, for many questions at once."""

    def __init__(self, example: Example, units: int, outcomes: int) -> None:
        super().__init__()
        self.question = nn.Linear(len(example.question), units)
        self.claim = nn.Linear(example.claims.shape[1], units)
        self.heed = nn.Linear(units, outcomes)
        self.mix = nn.Linear(units * outcomes, units)
        self.outcome = nn.Linear(units, outcomes)

    def forward(self, question: Tensor, claims: Tensor) -> Tensor:
        asked = self.question(question)
        is_padding = (claims == 0).all(-1, keepdim=True)
        active = (asked[:, None] + self.claim(claims)).relu()
        heeded = self.heed(active).masked_fill(is_padding, -1e9).softmax(1)
        gathered = nn.functional.dropout((heeded.mT @ active).flatten(1), 0.15, self.training)
        return self.outcome((asked + self.mix(gathered)).relu())


def in_thousandths(layer: nn.Linear) -> list[list[int]]:
    """The rows of a `Layer`."""
    return list((torch.vstack([layer.weight.T, layer.bias]) * 1000).round().int().tolist())


def fit(examples: list[Example], units: int, outcomes: int, epochs: int) -> Weights:
    torch.manual_seed(0)
    learner = _Learner(examples[0], units, outcomes)
    questions = torch.stack([torch.from_numpy(each.question) for each in examples])
    claims = nn.utils.rnn.pad_sequence([torch.from_numpy(each.claims) for each in examples], True)
    labels = torch.tensor([each.label for each in examples])
    batches = [b for _ in range(epochs) for b in torch.randperm(len(examples)).split(_BATCH)]
    optimiser = torch.optim.AdamW(learner.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.006, len(batches))
    for batch in batches:
        optimiser.zero_grad()
        scores = learner(questions[batch], claims[batch])
        nn.functional.cross_entropy(scores, labels[batch]).backward()
        optimiser.step()
        schedule.step()
    return {name: in_thousandths(layer) for name, layer in learner.named_children()}


def fit_all(examples: list[Example]) -> dict[str, Weights]:
    def of(*networks: str) -> list[Example]:
        return [example for example in examples if example.network in networks]

    return {
        "world": fit(of("world"), 32, len(VERDICTS), epochs=10),
        # Its own examples are few, so it learns from some with a world as well.
        "no world": fit(of("no world") + of("world")[::4], 32, len(VERDICTS), epochs=6),
        "sense": fit(of("sense"), 16, 2, epochs=8),
        "detail": fit(of("detail"), 32, 2, epochs=8),
    }


def write(written: dict[str, Weights]) -> None:
    WEIGHTS.write_text(json.dumps(written, separators=(",", ":")) + "\n", encoding="utf-8")
