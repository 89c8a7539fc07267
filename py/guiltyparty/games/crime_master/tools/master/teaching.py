"""Fine-tunes a pretrained sentence model on the imagined games, for the hunches to learn from."""

from collections.abc import Callable, Iterator
from random import Random

import torch
from torch import Tensor, nn

from guiltyparty.decks import builtin
from guiltyparty.games.crime_master.master import rulings_of
from guiltyparty.games.crime_master.master.verdicts.claims import VERDICTS, Rulings, read_rulings
from guiltyparty.games.crime_master.master.verdicts.hunches import SHARPNESS
from guiltyparty.games.crime_master.tools.master.questions import built_in_cases, games_of

TEACHER = builtin.ROOT.parent / ".cache" / "teacher"
POINTS = TEACHER / "points.pt"


def lessons() -> dict[int, Rulings]:
    return {case: read_rulings([*rulings_of(case), *games_of(case)]) for case in built_in_cases()}


def verdicts(lesson: Rulings) -> Tensor:
    return torch.tensor([VERDICTS.index(answer) for _, answer, _ in lesson])


def nearness(points: Tensor, among: Tensor, batch: Tensor) -> Tensor:
    """The log of each other question's share of the say."""
    return (points @ among.T * SHARPNESS).scatter(1, batch[:, None], -1e4).log_softmax(1)


def misjudgement(says: Tensor, answers: Tensor, batch: Tensor) -> Tensor:
    chances = says.exp() @ nn.functional.one_hot(answers, len(VERDICTS)).float()
    return nn.functional.nll_loss((chances + 1e-3).log(), answers[batch])


def by_length(rows: Tensor, size: int, encode: Callable[[Tensor], Tensor]) -> Tensor:
    """Encodes rows of like length together, since padding with zeros costs as much as words."""
    order = rows.count_nonzero(1).argsort()
    groups = (each[:, : each.count_nonzero(1).max()] for each in rows[order].split(size))
    return torch.cat(list(map(encode, groups)))[order.argsort()]


def steps(
    model: nn.Module, sizes: dict[int, int], batch: int, passes: int, rate: float
) -> Iterator[tuple[int, Tensor]]:
    """Each batch of a case's questions. The model learns from what the loop does with it."""
    torch.manual_seed(0)
    batches = []
    for seed in range(passes):
        dealt = [(c, b) for c, n in sizes.items() for b in torch.randperm(n).chunk(n // batch)]
        batches += Random(seed).sample(dealt, len(dealt))
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.02, fused=True)
    for at, each in enumerate(batches, 1):
        share = at / len(batches)
        optimiser.param_groups[0]["lr"] = rate * min(20 * share, 1 - share)
        yield each
        optimiser.step()
        optimiser.zero_grad()


def teach(start: str, passes: int) -> None:
    """Draws together the questions that have one answer, and keeps the point of each."""
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(start), AutoModel.from_pretrained(start)
    for frozen in (model.embeddings, model.encoder.layer[0]):
        frozen.requires_grad_(False)
    taught = lessons()
    texts = {case: [text.rstrip("?.") for text, *_ in each] for case, each in taught.items()}
    rows = {c: tokenizer(t, padding=True, return_tensors="pt").input_ids for c, t in texts.items()}

    def encode(ids: Tensor) -> Tensor:
        states = model(input_ids=ids, attention_mask=ids > 0).last_hidden_state
        return nn.functional.normalize((states * (ids > 0)[..., None]).sum(1))

    def every_point() -> dict[int, Tensor]:
        with torch.no_grad():
            return {case: by_length(each, 64, encode) for case, each in rows.items()}

    points = every_point()
    for case, batch in steps(model, {c: len(r) for c, r in rows.items()}, 128, passes, 1.2e-4):
        found = by_length(rows[case][batch], 32, encode)
        says = nearness(found, points[case].index_put((batch,), found), batch)
        misjudgement(says, verdicts(taught[case]), batch).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1)
        points[case][batch] = found.detach()
    for part in (model, tokenizer):
        part.save_pretrained(TEACHER)
    torch.save(every_point() if passes else points, POINTS)
