"""Fits networks and linear models to labelled examples."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from termextract.extraction.termhood.network import Network

BATCH_SIZE, LEARNING_RATE, WEIGHT_DECAY, DROPOUT = 512, 3e-3, 0.3, 0.15
_LINEAR_UNIT_BIAS = 50  # keeps a unit active for every input


class Examples(NamedTuple):
    features: np.ndarray  # a row each
    labels: np.ndarray
    weights: np.ndarray
    set_name: str | None = None  # examples with one name share a bias; None is a set of its own
    is_exhaustive: bool = True


def fit_network(
    sets: Sequence[Examples],
    mask: np.ndarray,
    *,
    units: int,
    epochs: int,
    seed: int,
    set_columns: Sequence[int] = (),
) -> np.ndarray:
    """Return `Network.weights`.

    The lists differ in completeness, so each set has a bias, and a slope for the features
    `set_columns`. The result has the mean of those of the exhaustive sets.
    """
    torch.manual_seed(seed)
    features = np.concatenate([each.features for each in sets])
    labels, weights = (
        np.concatenate([each.labels for each in sets]),
        np.concatenate([each.weights for each in sets]),
    )
    mean, scale = features[::7].mean(0), (mask / (features[::7].std(0) + 0.1)).astype(np.float32)
    features -= mean
    features *= scale
    inputs, targets, sample_weights = (
        torch.from_numpy(values.astype(np.float32, copy=False))
        for values in (features, labels, weights / weights.mean())
    )
    names, set_index = np.unique(
        [each.set_name or str(index) for index, each in enumerate(sets)], return_inverse=True
    )
    source = torch.from_numpy(np.repeat(set_index, [len(each.labels) for each in sets]))
    set_inputs = torch.column_stack([inputs[:, list(set_columns)], torch.ones(len(inputs))])
    hidden, output = torch.nn.Linear(len(mean), units), torch.nn.Linear(units, 1)
    set_weights = torch.zeros(len(names), len(set_columns) + 1, requires_grad=True)
    groups = [
        {"params": [hidden.weight, output.weight], "weight_decay": WEIGHT_DECAY},
        {"params": [hidden.bias, output.bias], "weight_decay": 0},
        {"params": [set_weights], "weight_decay": 0, "lr": 3 * LEARNING_RATE},
    ]
    optimizer = torch.optim.AdamW(groups, lr=LEARNING_RATE, fused=True)
    batches = [batch for _ in range(epochs) for batch in torch.randperm(len(inputs)).split(BATCH_SIZE)]
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))
    # The dropout masks are drawn once, since drawing them dominates the cost.
    kept = (torch.rand(4 * BATCH_SIZE, len(mean)) > DROPOUT) / (1 - DROPOUT)
    for batch, start in zip(batches, torch.randint(3 * BATCH_SIZE, (len(batches),)).tolist(), strict=True):
        activations = hidden(inputs.index_select(0, batch).mul_(kept[start : start + len(batch)])).relu()
        logits = output(activations)[:, 0] + (
            set_weights.index_select(0, source[batch]) * set_inputs[batch]
        ).sum(1)
        optimizer.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(
            logits, targets[batch], sample_weights[batch]
        ).backward()
        optimizer.step()
        schedule.step()

    exhaustive = np.unique(set_index[[each.is_exhaustive for each in sets]])
    sizes = np.bincount(set_index, [each.weights.sum() for each in sets])
    *slopes, offset = np.average(set_weights.detach().numpy()[exhaustive], 0, sizes[exhaustive])
    linear_unit = np.zeros(len(mean))
    linear_unit[list(set_columns)] = slopes
    input_weights = np.vstack([hidden.weight.detach().numpy(), linear_unit]) * scale
    biases = np.array([*hidden.bias.tolist(), _LINEAR_UNIT_BIAS]) - input_weights @ mean
    rows = np.column_stack([input_weights, biases, [*output.weight[0].tolist(), 1]])
    constant = [*np.zeros(len(mean)), 1, output.bias.item() + offset - _LINEAR_UNIT_BIAS]
    return np.vstack([rows, constant]).astype(np.float32)


def average_networks(members: Sequence[np.ndarray]) -> Network:
    """Return one wide network whose logit is the members' mean."""
    weights = np.vstack(members)
    weights[:, -1] /= len(members)
    return Network(weights)


def rescale_network(network: Network, scale: float, offset: float) -> Network:
    """Return a network whose logit is `scale` × that of `network` + `offset`."""
    weights = np.vstack([network.weights, np.zeros_like(network.weights[0])])
    weights[:, -1] *= scale
    weights[-1, -2:] = 1, offset
    return Network(weights)


def fit_logistic_regression(
    features: np.ndarray, labels: np.ndarray, weights: np.ndarray, penalty: float
) -> np.ndarray:
    """Return a coefficient for each column of `features`, with an L2 `penalty`."""
    inputs, targets, sample_weights = (
        torch.from_numpy(values.astype(np.float32, copy=False))
        for values in (features, labels, weights / weights.mean())
    )
    coefficients = torch.zeros(features.shape[1], requires_grad=True)
    optimizer = torch.optim.LBFGS([coefficients], max_iter=60, line_search_fn="strong_wolfe")

    def compute_loss() -> torch.Tensor:
        optimizer.zero_grad()
        loss = torch.nn.functional.binary_cross_entropy_with_logits(
            inputs @ coefficients, targets, sample_weights
        )
        loss = loss + penalty * coefficients.square().sum()
        loss.backward()
        return loss

    optimizer.step(compute_loss)
    return coefficients.detach().numpy()
