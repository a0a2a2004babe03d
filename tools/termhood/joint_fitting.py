"""Fits many small networks in one pass over the examples, since reading a batch costs more than a network."""

from collections.abc import Sequence

import numpy as np
import torch

from tools.termhood.fitting import BATCH_SIZE, LEARNING_RATE, WEIGHT_DECAY, Examples

DROPOUT = 0.03  # of the input features


def fit_networks(
    sets: Sequence[Examples], set_factors: np.ndarray, *, unit_count: int, epoch_count: int
) -> list[np.ndarray]:
    """Return `Network.weights` for each column of `set_factors`, which has a row for each of `sets`.

    A factor scales a set's weight in one network; with 0, the network never sees its labels. The lists
    differ in completeness, so each set has a bias, and a network gets their mean.
    """
    torch.manual_seed(0)
    features, labels, weights = map(np.concatenate, zip(*(each[:3] for each in sets), strict=True))
    mean, scale = features[::7].mean(0), 1 / (features[::7].std(0) + 0.1)
    features -= mean
    features *= scale
    set_index = np.repeat(np.arange(len(sets)), [len(each.labels) for each in sets])
    targets, sample_weights, factors = (
        torch.from_numpy(values.astype(np.float32))
        for values in (labels[:, None], weights[:, None] / weights.mean(), set_factors)
    )
    shape = (set_factors.shape[1], unit_count)
    hidden = torch.nn.Linear(len(mean), shape[0] * unit_count)
    output = ((2 * torch.rand(shape) - 1) / unit_count**0.5).requires_grad_()
    output_bias, set_biases = (torch.zeros(size, requires_grad=True) for size in (shape[0], factors.shape))
    optimizer = torch.optim.AdamW(
        [
            {"params": [hidden.weight, output], "weight_decay": WEIGHT_DECAY},
            {"params": [hidden.bias, output_bias]},
            {"params": [set_biases], "lr": 3 * LEARNING_RATE},
        ],
        lr=LEARNING_RATE,
        weight_decay=0,
        fused=True,
    )
    batches = [batch for _ in range(epoch_count) for batch in torch.randperm(len(labels)).split(BATCH_SIZE)]
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))
    dropout_masks = (torch.rand(4 * BATCH_SIZE, len(mean)) > DROPOUT) / (1 - DROPOUT)
    for batch in batches:
        source, start = set_index[batch.numpy()], int(torch.randint(3 * BATCH_SIZE, ()))
        inputs = torch.from_numpy(features[batch.numpy()]).mul_(dropout_masks[start : start + len(batch)])
        activations = hidden(inputs).relu_().view(-1, *shape)
        logits = (activations * output).sum(2) + output_bias + set_biases[source]
        optimizer.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(
            logits, targets[batch].expand_as(logits), sample_weights[batch] * factors[source]
        ).backward()
        optimizer.step()
        schedule.step()

    input_weights = hidden.weight.detach().numpy() * scale
    biases = hidden.bias.detach().numpy() - input_weights @ mean
    rows = np.column_stack([input_weights, biases, output.detach().numpy().ravel()]).reshape(*shape, -1)
    set_sizes = np.bincount(set_index, weights)[:, None] * set_factors
    offsets = output_bias.detach().numpy() + np.average(set_biases.detach().numpy(), 0, set_sizes)
    return [
        np.vstack([units, [*np.zeros(len(mean)), 1, offset]]).astype(np.float32)
        for units, offset in zip(rows, offsets, strict=True)
    ]
