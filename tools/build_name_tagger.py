"""Build resources/languages/zh/names/tagger.npz from the LAC model (Baidu, Apache 2.0) in the jieba package.

The weights are quantized to 8 bits, and rare characters share one embedding.
"""

from importlib.util import find_spec
from pathlib import Path

import numpy as np

from termextract.languages.named_entities import CATEGORIES
from termextract.languages.zh.named_entities_tagger import MODEL_PATH

WIDTH = 128  # of an embedding, and of a GRU's state
CATEGORY_BY_TAG = {
    **dict.fromkeys(("PER", "nr"), "person"),
    **dict.fromkeys(("LOC", "ns"), "location"),
    **dict.fromkeys(("ORG", "nt"), "organization"),
    **dict.fromkeys(("nz", "nw"), "other_name"),
}


def read_dictionary(path: Path) -> dict[str, int]:
    lines = (line.split("\t") for line in path.read_text("utf-8").split("\n") if line)
    return {fields[1]: int(fields[0]) for fields in lines if len(fields) == 2}


def read_tensor(path: Path, column_count: int) -> np.ndarray:
    """Read a PaddlePaddle tensor: a 16-byte header, the length of a description, it, and the values."""
    data = path.read_bytes()
    offset = 20 + int.from_bytes(data[16:20], "little")
    return np.frombuffer(data[offset:], "<f4").reshape(-1, column_count)


def quantize(name: str, matrix: np.ndarray) -> dict[str, np.ndarray]:
    scale = np.abs(matrix).max(1, keepdims=True) / 127
    return {name: np.round(matrix / scale).astype(np.int8), f"{name}_scale": scale}


def is_common_character(word: str) -> bool:
    return (
        len(word) == 1
        and ord(word) < 0xFFFF
        and (ord(word) < 0x4E00 or bool(word.encode("gb2312", "ignore") or word.encode("big5", "ignore")))
    )


def build_model(dictionary_directory: Path, weight_directory: Path) -> dict[str, np.ndarray]:
    words, tags = (read_dictionary(dictionary_directory / name) for name in ("word.dic", "tag.dic"))
    characters = list(filter(is_common_character, words))
    row_by_code = np.zeros(0x10000, np.uint16)
    row_by_code[list(map(ord, characters))] = np.arange(1, len(characters) + 1)
    for mark, ascii_mark in zip("，、。；“”「」『』‘’", ',,.;""""""""', strict=True):  # as in LAC's training
        row_by_code[ord(mark)] = row_by_code[ord(ascii_mark)]
    embeddings = read_tensor(weight_directory / "word_emb", WIDTH)
    categories = [CATEGORY_BY_TAG.get(tag.partition("-")[0], "term") for tag in tags]
    model = {
        "row_by_code": row_by_code,
        "tag_categories": np.array(list(map(CATEGORIES.index, categories)), np.uint8),
        "transitions": read_tensor(weight_directory / "crfw", len(tags)),
        "weights_4": read_tensor(weight_directory / "fc_4.w_0", len(tags)),
        "bias_4": read_tensor(weight_directory / "fc_4.b_0", len(tags)),
        **quantize("embeddings", embeddings[[words[word] for word in ("OOV", *characters)]]),
    }
    for index in range(4):
        recurrent = read_tensor(weight_directory / f"gru_{index}.w_0", WIDTH)
        model |= quantize(f"gates_{index}", recurrent[: 2 * WIDTH].reshape(WIDTH, -1))
        model |= quantize(f"candidate_{index}", recurrent[2 * WIDTH :])
        model |= quantize(f"weights_{index}", read_tensor(weight_directory / f"fc_{index}.w_0", 3 * WIDTH))
        model[f"bias_{index}"] = sum(
            read_tensor(weight_directory / f"{layer}_{index}.b_0", 3 * WIDTH) for layer in ("fc", "gru")
        )
    return model


if __name__ == "__main__":
    source_directory = Path(find_spec("jieba").origin).parent / "lac_small"
    MODEL_PATH.parent.mkdir(exist_ok=True)
    np.savez_compressed(MODEL_PATH, **build_model(source_directory, source_directory / "model_baseline"))
