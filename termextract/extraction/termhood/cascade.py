"""A two-stage cascade: a cheap network prunes the candidates, and one with embeddings rescores the rest."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from termextract.errors import Message
from termextract.extraction.termhood import network
from termextract.extraction.termhood.embeddings import EmbeddingFeatures
from termextract.extraction.termhood.features import FeatureExtractor, Features, stack_features
from termextract.extraction.termhood.network import Network, sigmoid
from termextract.extraction.termhood.screening import compute_screening_scores
from termextract.languages.definition import Definition
from termextract.progress import Run
from termextract.text.batching import split_batches
from termextract.threads import map_in_threads

_BATCH_SIZE = 8_000  # candidates; with fewer, threads compete for the GIL, and with more, for the cache
_MAX_CACHED_FEATURE_BYTES = 100 << 20  # between the stages; features past this limit are recomputed
_MIN_PRUNING_SCORE = 0.04  # probability × (1 + ln frequency), for the second stage
_EMBEDDING_DIMENSIONS = 32  # of a candidate's mean vector, kept for re-ranking
_MAX_SCREENED_LOGIT = -4.5

type NetworkLoader = Callable[[Definition], Network]
type _Batch = tuple[Definition, np.ndarray]  # a language, and the indexes of candidates


class FirstStageResult(NamedTuple):
    """The result for a batch of candidates in one language."""

    definition: Definition
    indexes: np.ndarray
    logits: np.ndarray
    pruning_score: np.ndarray
    retained: np.ndarray  # the indexes into `indexes` that go to the second stage
    features: np.ndarray | None  # of `retained`, unless the cache is full


class SecondStageInput(NamedTuple):
    """One column or row for each retained candidate."""

    features: Features
    mean_vectors: np.ndarray


def estimate_termhood(
    extractor: FeatureExtractor, scored: np.ndarray, default_min_frequency: int, run: Run
) -> tuple[np.ndarray, np.ndarray]:
    """Return the termhood and the embedding of the candidates with the sorted indexes `scored`."""
    candidates = extractor.candidates
    is_core = candidates.is_well_formed[scored] & (candidates.frequency[scored] >= default_min_frequency)
    logits = np.zeros(len(scored))
    is_screened = np.zeros(len(scored), bool)
    rare = np.flatnonzero(candidates.is_well_formed[scored] & ~is_core)
    for definition, group in extractor.group_by_language(scored[rare]).items():
        if len(group) and (weights := network.load_model(definition).screening) is not None:
            scores, rows = compute_screening_scores(extractor, group, weights), scored.searchsorted(group)
            is_screened[rows], logits[rows] = scores < 0, scores + _MAX_SCREENED_LOGIT
    embeddings = np.zeros((len(scored), _EMBEDDING_DIMENSIONS), np.float16)

    def store_scores(result: FirstStageResult, second_input: SecondStageInput | None) -> None:
        rows = scored.searchsorted(result.indexes)
        logits[rows] = result.logits
        if second_input and (second := network.load_model(result.definition).second):
            logits[rows[result.retained]] = second.compute_logits(stack_features(second_input.features))
            embeddings[rows[result.retained]] = second_input.mean_vectors[:, :_EMBEDDING_DIMENSIONS]
        scale, offset = network.get_spec(result.definition).calibration
        logits[rows] = scale * logits[rows] + offset

    map_cascade_batches(
        store_scores,
        extractor,
        (scored[is_core], scored[~is_core & ~is_screened]),
        lambda definition: network.load_model(definition).first,
        run,
    )
    return sigmoid(logits), embeddings


def map_cascade_batches[T](
    function: Callable[[FirstStageResult, SecondStageInput | None], T],
    extractor: FeatureExtractor,
    candidate_indexes: tuple[np.ndarray, np.ndarray],
    load_first: NetworkLoader,
    run: Run,
) -> list[T]:
    """Call `function`, in threads, with each batch's first-stage result and its second-stage input, if any.

    `candidate_indexes` is the core candidates, those of the default options, and the others. Only the core
    determines the job's topic.
    """
    core, others = map(extractor.group_by_language, candidate_indexes)
    core_batches, other_batches = _split_candidates(extractor, core), _split_candidates(extractor, others)
    step_count, stage = 2 * (len(core_batches) + len(other_batches)), Message("Judging terms")

    def run_first_stage(batch: _Batch) -> FirstStageResult:
        return _run_first_stage(extractor, *batch, load_first)

    core_results: list[FirstStageResult] = []
    pruning_score, feature_bytes = np.zeros(len(extractor.candidates), np.float32), 0
    for result in map_in_threads(run_first_stage, core_batches):
        run.report_progress(len(core_results) / step_count, stage)
        assert result.features is not None
        feature_bytes += result.features.nbytes
        is_cached = feature_bytes <= _MAX_CACHED_FEATURE_BYTES or not len(result.retained)
        core_results.append(result if is_cached else result._replace(features=None))
        pruning_score[result.indexes] = result.pruning_score
    embedding_features = {
        definition: EmbeddingFeatures(extractor, definition, topic, pruning_score[topic])
        for definition, topic in core.items()
        if network.get_spec(definition).has_embeddings and (len(topic) or len(others[definition]))
    }

    def finish_batch(batch: FirstStageResult | _Batch) -> T:
        result = batch if isinstance(batch, FirstStageResult) else run_first_stage(batch)
        embeddings = embedding_features.get(result.definition)
        return function(result, _build_second_input(extractor, embeddings, result) if embeddings else None)

    batches: list[FirstStageResult | _Batch] = [*core_results, *other_batches]
    values: list[T] = []
    for value in map_in_threads(finish_batch, batches):
        run.report_progress(
            1 - (1 - len(core_batches) / step_count) * (1 - len(values) / len(batches)), stage
        )
        values.append(value)
    return values


def _split_candidates(extractor: FeatureExtractor, groups: dict[Definition, np.ndarray]) -> list[_Batch]:
    return [
        (definition, group[part])
        for definition, group in groups.items()
        for part in split_batches(extractor.candidates.frequency[group], max_count=_BATCH_SIZE)
    ]


def _run_first_stage(
    extractor: FeatureExtractor, definition: Definition, indexes: np.ndarray, load_first: NetworkLoader
) -> FirstStageResult:
    features = stack_features(extractor.compute_features(indexes, definition))
    logits = load_first(definition).compute_logits(features)
    pruning_score = sigmoid(logits) * (1 + np.log(extractor.candidates.frequency[indexes], dtype=np.float32))
    retained = np.flatnonzero(pruning_score > _MIN_PRUNING_SCORE)
    return FirstStageResult(definition, indexes, logits, pruning_score, retained, features.take(retained, 1))


def _build_second_input(
    extractor: FeatureExtractor, embeddings: EmbeddingFeatures, result: FirstStageResult
) -> SecondStageInput:
    retained = result.indexes[result.retained]
    mean_vectors = embeddings.compute_mean_vectors(retained)
    first_features, logits = result.features, result.logits[result.retained]
    if first_features is None:
        first_features = stack_features(extractor.compute_features(retained, result.definition))
    features = {"first stage": [first_features, logits, sigmoid(logits)]}
    return SecondStageInput(features | embeddings.compute_features(retained, mean_vectors), mean_vectors)
