"""Rebuild the word vectors in resources/languages. Retrain termhood afterwards.

Each word is put through pretrained encoders on its own, and the results are reduced to a few int8
dimensions. Both models are Apache-2.0, and are downloaded from huggingface.co on first use.
"""

from collections import defaultdict

import numpy as np
import torch
import wordfreq
from transformers import AutoModel, AutoTokenizer

from termextract.extraction.termhood import embeddings, network
from termextract.languages.en.word_keys import compute_word_key, get_ending_key
from termextract.languages.registry import get_language
from termextract.text.hashing import hash_strings
from tools.build_lexicon import read_package_table

CHINESE = get_language("zh")
MINILM, CHINESE_BERT = (
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "google-bert/bert-base-chinese",
)
CHINESE_WORD_COUNT, CHINESE_DIMENSIONS = 70_000, 48
ENGLISH_WORD_COUNT, ENGLISH_DIMENSIONS = 32_000, 128
COMMON_ENGLISH_COUNT = 8_000  # an unknown word is not like these, so they do not count towards an ending


def compute_embeddings(name: str, words: list[str], layers: int) -> np.ndarray:
    """Return the mean over each word's pieces after `layers` layers; with 0, of their input embeddings."""
    pieces = AutoTokenizer.from_pretrained(name)(words)["input_ids"]
    model = AutoModel.from_pretrained(name).eval()
    model.encoder.layer = model.encoder.layer[:layers]
    model.to(torch.bfloat16)
    vectors = np.zeros((len(words), model.config.hidden_size), np.float32)
    lengths = np.array([len(each) for each in pieces])
    with torch.inference_mode():
        for length in np.unique(lengths[lengths > 2]):
            same = np.flatnonzero(lengths == length)
            for batch in np.array_split(same, len(same) // 256 + 1):
                ids = torch.tensor([pieces[word] for word in batch])
                states = (
                    model(ids).last_hidden_state if layers else model.get_input_embeddings()(ids[:, 1:-1])
                )
                vectors[batch] = states.float().mean(1).numpy()
    vectors -= vectors.mean(0)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def reduce_dimensions(parts: list[np.ndarray], dimensions: int) -> np.ndarray:
    """Return the principal components, half whitened."""
    vectors = np.hstack(parts)
    variances, axes = np.linalg.eigh(vectors.T @ vectors)
    reduced = vectors @ axes[:, ::-1][:, :dimensions] / variances[::-1][:dimensions] ** 0.25
    return reduced / reduced.std()


def build_chinese_vectors() -> dict[str, np.ndarray]:
    fractions = wordfreq.get_frequency_dict("zh")
    frequency = {
        word: int(count) / 6e7 + fractions.get(word, 0)
        for word, count, tag in read_package_table("jieba", "dict.txt")
        if min(word) >= "㐀"
        and CHINESE.normalize(word) == word
        and (len(word) == 1 or tag not in ("nr", "nrfg"))
    }
    words = sorted(frequency, key=lambda word: -frequency[word])[:CHINESE_WORD_COUNT]
    vectors = reduce_dimensions(
        [compute_embeddings(MINILM, words, 0), compute_embeddings(CHINESE_BERT, words, 8)], CHINESE_DIMENSIONS
    )
    return dict(zip(words, vectors, strict=True))


def build_english_vectors() -> dict[str, np.ndarray]:
    form_by_key: dict[str, str] = {}
    for word in wordfreq.iter_wordlist("en"):
        if word.isalpha() and word.isascii() and len(form_by_key) < ENGLISH_WORD_COUNT:
            key = compute_word_key(word)
            is_common = wordfreq.zipf_frequency(key, "en") > wordfreq.zipf_frequency(word, "en") - 1
            form_by_key.setdefault(key + " ", key if is_common else word)
    words = list(form_by_key.values())
    reduced = reduce_dimensions(
        [compute_embeddings(MINILM, words, 12), compute_embeddings(MINILM, words, 0)], ENGLISH_DIMENSIONS
    )
    vectors = dict(zip(form_by_key, reduced, strict=True))
    by_ending = defaultdict(list)
    for key in list(vectors)[COMMON_ENGLISH_COUNT:]:
        by_ending[get_ending_key(key)].append(vectors[key])
    return vectors | {ending: np.sum(each, 0) / (len(each) + 2) for ending, each in by_ending.items()}


def main() -> None:
    for language, build in (("zh", build_chinese_vectors), ("en", build_english_vectors)):
        vectors = build()
        directory = network.get_spec(get_language(language).definition).directory
        hashes, order = np.unique(embeddings.truncate_hashes(hash_strings(list(vectors))), return_index=True)
        integers = (
            (np.array(list(vectors.values()))[order] * embeddings.QUANTIZATION_SCALE).round().clip(-127, 127)
        )
        np.save(directory / "words.npy", hashes)
        np.save(directory / "vectors.npy", np.pad(integers, ((0, 1), (0, 0))).astype(np.int8))


if __name__ == "__main__":
    main()
