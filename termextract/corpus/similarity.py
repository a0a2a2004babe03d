"""Cosine similarity between a job and each reference document."""

from collections.abc import Callable, Iterable

import numpy as np

from termextract.corpus.shards import IndexShard, count_pairs
from termextract.extraction import weighting
from termextract.text import hashing


def compute_similarities(
    job: IndexShard, iter_shards: Callable[[], Iterable[IndexShard]]
) -> tuple[np.ndarray, np.ndarray]:
    """Return each document's digest and its cosine with `job`. `iter_shards` is called twice.

    A word's weight is (1 + ln c) × (ln((1 + N) / (1 + df)) + 1): the default TF and IDF.
    """
    hashes, doc_freqs = [job.vocabulary.hashes], [np.zeros_like(job.vocabulary.doc_freq)]
    document_count = 0
    for shard in iter_shards():
        hashes.append(shard.vocabulary.hashes)
        doc_freqs.append(shard.vocabulary.doc_freq)
        document_count += len(shard.digests)
    distinct = hashing.group_values(np.concatenate(hashes))
    doc_freq = np.bincount(distinct.group_index, np.concatenate(doc_freqs))
    idf = weighting.compute_inverse_document_frequency(doc_freq, "smooth", documents=document_count)
    job_words, *shard_words = np.split(distinct.group_index, np.cumsum([len(part) for part in hashes[:-1]]))

    query = np.zeros(len(idf))
    query[job_words] = _compute_log_tf(job.vocabulary.frequency) * idf[job_words]
    query /= weighting.compute_vector_norm(query, "l2")
    digests, cosines = [], []
    for shard, words in zip(iter_shards(), shard_words, strict=True):
        word_index, document_index, counts = count_pairs(shard.word_index, shard.document_index)
        weights = _compute_log_tf(counts) * idf[words].take(word_index)
        products = np.bincount(document_index, weights * query[words].take(word_index), len(shard.digests))
        norms = np.sqrt(np.bincount(document_index, weights**2, len(shard.digests)))
        digests.append(shard.digests)
        cosines.append(np.divide(products, norms, out=np.zeros(len(norms)), where=norms > 0))
    return np.concatenate(digests), np.concatenate(cosines).clip(max=1)


def _compute_log_tf(counts: np.ndarray) -> np.ndarray:
    return 1 + np.log(counts)
