"""Tags the names in Chinese text: Baidu's LAC, two bidirectional GRU layers and a CRF over characters."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from termextract.errors import Message
from termextract.languages.zh import tables
from termextract.progress import Run
from termextract.text.characters import encode_code_points

MODEL_PATH = tables.DIRECTORY / "names" / "tagger.npz"
_SEGMENT = re.compile(r"[^\n。！？!?]{1,120}[。！？!?]?")
_BATCH_CHARACTERS = 8_000


class Mention(NamedTuple):
    start: int
    end: int
    category_index: int  # into `CATEGORIES`
    probability: float


@cache
def _load_model() -> dict[str, np.ndarray]:
    with np.load(MODEL_PATH) as arrays:
        model = {name: arrays[name] for name in arrays.files}
    for name in [name for name in model if f"{name}_scale" in model]:
        model[name] = model[name] * model[f"{name}_scale"]
    return model


def find_mentions(text: str, run: Run) -> Iterator[Mention]:
    """Yield the names in normalized `text`, in no particular order."""
    model = _load_model()
    rows = model["row_by_code"].take(encode_code_points(text), mode="clip")
    spans = np.array([match.span() for match in _SEGMENT.finditer(text)], np.intp).reshape(-1, 2)
    spans = spans[np.argsort(spans[:, 0] - spans[:, 1], kind="stable")]  # longest first
    is_name = model["tag_categories"] > 0
    done_count = 0
    while len(spans):
        run.report_progress(done_count / len(text), Message("Finding names"))
        width = spans[0, 1] - spans[0, 0]
        batch, spans = np.split(spans, [_BATCH_CHARACTERS // width])
        offsets = batch[:, 0] + np.arange(width)[:, None]  # (position, segment)
        is_valid = offsets < batch[:, 1]
        done_count += int(is_valid.sum())
        marginals = _compute_marginals(model, rows.take(offsets, mode="clip"), is_valid.sum(1))
        marginals, offsets = marginals.swapaxes(0, 1)[is_valid.T], offsets.T[is_valid.T]
        tags = marginals.argmax(1)
        # An even tag begins a word, and the next tag continues it.
        starts = np.flatnonzero(
            (tags % 2 == 0) | (tags // 2 != np.roll(tags, 1) // 2) | (np.diff(offsets, prepend=-2) != 1)
        )
        lasts = np.append(starts[1:], len(tags)) - 1
        probabilities = np.minimum.reduceat(marginals[:, is_name].sum(1), starts)
        columns = offsets[starts], offsets[lasts] + 1, model["tag_categories"][tags[starts]], probabilities
        yield from map(Mention, *(column[is_name[tags[starts]]].tolist() for column in columns), strict=True)


def _compute_marginals(model: dict[str, np.ndarray], rows: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Return each tag's probability for (position, segment) `rows`. `sizes` counts a position's segments."""
    features = model["embeddings"][rows]
    for layer in (0, 2):
        outputs = [_run_gru(model, index, features, sizes) for index in (layer, layer + 1)]
        features = np.concatenate(outputs, axis=2)
    scores = _apply_linear_layer(model, 4, features)
    scores[0] += model["transitions"][0]
    emissions = np.exp((scores - scores.max(2, keepdims=True)).astype(np.float64))
    final, transitions = np.exp(model["transitions"][1]), np.exp(model["transitions"][2:].astype(np.float64))
    forward, backward = emissions.copy(), np.broadcast_to(final, emissions.shape).astype(np.float64)
    for position in range(1, len(rows)):
        forward[position] *= forward[position - 1] @ transitions
        forward[position] /= forward[position].sum(1, keepdims=True)
    for position in range(len(rows) - 1, 0, -1):
        size = sizes[position]
        weights = (backward[position, :size] * emissions[position, :size]) @ transitions.T
        backward[position - 1, :size] = weights / weights.sum(1, keepdims=True)
    forward *= backward
    return forward / forward.sum(2, keepdims=True)


def _apply_linear_layer(model: dict[str, np.ndarray], index: int, features: np.ndarray) -> np.ndarray:
    outputs = features.reshape(-1, features.shape[2]) @ model[f"weights_{index}"] + model[f"bias_{index}"]
    return outputs.reshape(*features.shape[:2], -1)


def _run_gru(model: dict[str, np.ndarray], index: int, features: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Return the states of one GRU. It runs backward if `index` is odd."""
    inputs = _apply_linear_layer(model, index, features)
    gate_weights, candidate_weights = model[f"gates_{index}"], model[f"candidate_{index}"]
    width = len(candidate_weights)
    states = np.zeros((*features.shape[:2], width), np.float32)
    current = states[0].copy()
    for position in range(len(features))[:: -1 if index % 2 else 1]:
        state, step = current[: sizes[position]], inputs[position, : sizes[position]]
        gates = np.tanh((step[:, : 2 * width] + state @ gate_weights) / 2) / 2 + 0.5  # the logistic function
        candidate = np.tanh(step[:, 2 * width :] + (gates[:, width:] * state) @ candidate_weights)
        state += gates[:, :width] * (candidate - state)
        states[position] = current
    return states
