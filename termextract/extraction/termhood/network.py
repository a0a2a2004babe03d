"""Networks with one hidden layer, as `tools/train_termhood.py` stores them."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from termextract.languages.definition import Definition, TermhoodSpec
from termextract.text.arrays import load_array


class Network(NamedTuple):
    """`weights` has a row for each hidden unit: its input weights, its bias and its output weight.

    The output bias is a unit without inputs.
    """

    weights: np.ndarray

    def compute_logits(self, features: np.ndarray) -> np.ndarray:
        """Return a logit for each column of `features`."""
        activations = self.weights[:, :-2] @ features
        activations += self.weights[:, -2:-1]
        return self.weights[:, -1] @ np.maximum(activations, 0, out=activations)


class Model(NamedTuple):
    first: Network
    second: Network | None  # `None` for a model without embeddings
    screening: np.ndarray | None = None  # the weights of `screening.compute_screening_scores`


def get_spec(definition: Definition) -> TermhoodSpec:
    if definition.termhood is None:
        raise ValueError(f"language {definition.subtag!r} has no termhood model")
    return definition.termhood


def load_model(definition: Definition) -> Model:
    spec = get_spec(definition)
    first = _load_network(spec.directory / "first.npy")
    if not spec.has_embeddings:
        return Model(first, None)
    return Model(
        first, _load_network(spec.directory / "second.npy"), load_array(spec.directory / "screening.npy")
    )


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-logits.clip(-30, 30)))


def _load_network(path: Path) -> Network:
    return Network(load_array(path))
