"""Fits an encoder small enough for plain Python to the teacher's points, and writes the hunches."""

import json
import zlib
from base64 import b64encode
from collections import Counter

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from guiltyparty.games.crime_master.master import Master
from guiltyparty.games.crime_master.master.english.dictionary import PRINT_BITS
from guiltyparty.games.crime_master.master.english.tokens import tokenize
from guiltyparty.games.crime_master.master.verdicts import gist
from guiltyparty.games.crime_master.master.verdicts.gist import Word
from guiltyparty.games.crime_master.master.verdicts.hunches import AXES, KEPT_AXES
from guiltyparty.games.crime_master.tools.master import teaching
from guiltyparty.games.crime_master.tools.master.questions import built_in_cases
from guiltyparty.games.crime_master.tools.master.training import in_thousandths

_WIDTH, _UNITS = 96, 192
_PASSES = 6
_DETAILS = 12


class _Learner(nn.Module):  # type: ignore[misc]
    """`gist.Encoder`, for many questions at once. A word is its place in `words`."""

    def __init__(self, words: list[Word], traits: list[str]) -> None:
        super().__init__()
        numbers = {trait: at for at, trait in enumerate(traits, 1)}
        known = ([0, *(numbers[t] for t in word.traits if t in numbers)] for word in words)
        self.traits_of = pad_sequence(list(map(torch.tensor, known)), True)
        self.bits_of = torch.tensor([word.bits for word in words]).float()
        self.table = nn.EmbeddingBag(len(traits) + 1, _WIDTH, mode="sum", padding_idx=0)
        self.table.weight.data *= 0.05
        self.places = nn.Parameter(torch.randn(gist.MOST_WORDS, _UNITS) * 0.1)
        sizes = (PRINT_BITS, _WIDTH), (_WIDTH, _UNITS), (2 * _UNITS, _UNITS), (3 * _UNITS, AXES)
        self.layers = nn.ModuleList(nn.Linear(*size) for size in sizes)

    def forward(self, rows: Tensor) -> Tensor:
        bits, word, hidden, point = self.layers
        used, places = rows.unique(return_inverse=True)
        traits = self.traits_of[used]
        traits = traits * (torch.rand(traits.shape) > 0.1 * self.training)
        vectors = word(self.table(traits) + bits(self.bits_of[used]))

        def pool(group: Tensor) -> Tensor:
            is_word = (group > 0)[..., None]
            units = nn.functional.embedding(group, vectors) + self.places[: group.shape[1]]
            units = units.relu() * is_word
            return torch.cat([units.sum(1) / is_word.sum(1), units.max(1).values], 1)

        pooled = teaching.by_length(places, 100, pool)
        return nn.functional.normalize(point(torch.cat([pooled, hidden(pooled).relu()], 1)))


def _is_common(trait: str, uses: int) -> bool:
    """A word's stem says most of what its spelling would."""
    return uses >= (200 if trait.isalpha() else 8)


def _write_encoder(learner: _Learner, traits: list[str]) -> None:
    table = (learner.table.weight[1:] / gist.TRAIT_STEP).round().clamp(-127, 127).to(torch.int8)
    written = {
        "traits": traits,
        "table": b64encode(table.numpy().tobytes()).decode(),
        "places": (learner.places * 1000).round().int().tolist(),
        "layers": list(map(in_thousandths, learner.layers)),
    }
    gist.ENCODER.write_text(json.dumps(written, separators=(",", ":")) + "\n", encoding="utf-8")


def _write_points(case: int, points: Tensor, answers: Tensor, details: Tensor) -> None:
    longest = points.abs().topk(KEPT_AXES).indices
    signs = torch.zeros_like(points).scatter(1, longest, points.gather(1, longest).sign())
    marks = answers + (details.long() << torch.arange(2, 2 + _DETAILS)).sum(1)
    stored = signs.T.to(torch.int8).numpy().tobytes() + marks.to(torch.int16).numpy().tobytes()
    (gist.HUNCHES / f"{case:02}.zlib").write_bytes(zlib.compress(stored, 9))


def distil() -> None:
    lessons, taught = teaching.lessons(), torch.load(teaching.POINTS)
    numbers, uses, rows = {Word(0, ()): 0}, Counter[str](), {}
    for case, card in built_in_cases().items():
        vocabulary = Master(card).vocabulary
        said = [gist.words_in(tokenize(text), vocabulary, case) for text, *_ in lessons[case]]
        uses.update(trait for words in said for word in words for trait in word.traits)
        numbered = ([numbers.setdefault(word, len(numbers)) for word in words] for words in said)
        rows[case] = pad_sequence(list(map(torch.tensor, numbered)), True)
    answers = {case: teaching.verdicts(lesson) for case, lesson in lessons.items()}
    details = {
        case: torch.tensor([[at in stated for at in range(_DETAILS)] for *_, stated in lesson])
        for case, lesson in lessons.items()
    }
    traits = sorted(trait for trait, count in uses.items() if _is_common(trait, count))
    torch.manual_seed(0)
    learner = _Learner(list(numbers), traits)
    points = {case: learner(each).detach() for case, each in rows.items()}
    sizes = {case: len(each) for case, each in rows.items()}
    for case, batch in teaching.steps(learner, sizes, 200, _PASSES, 4e-3):
        found = learner(rows[case][batch])
        points[case][batch] = found.detach()
        says = teaching.nearness(found, points[case], batch)
        theirs = teaching.nearness(taught[case][batch], taught[case], batch).exp()
        true = says[answers[case][batch] == 0].masked_fill(answers[case] != 0, -1e4).softmax(1)
        stated = (true @ details[case].float()).clamp(0, 1) * 0.998 + 0.001
        wanted = details[case][batch][answers[case][batch] == 0].float()
        loss = (
            teaching.misjudgement(says, answers[case], batch) - 0.4 * (theirs * says).sum(1).mean()
        )
        (loss + 3.6 * nn.functional.binary_cross_entropy(stated, wanted)).backward()
    learner.eval()
    gist.HUNCHES.mkdir(exist_ok=True)
    with torch.no_grad():
        _write_encoder(learner, traits)
        for case, each in rows.items():
            _write_points(case, learner(each), answers[case], details[case])
