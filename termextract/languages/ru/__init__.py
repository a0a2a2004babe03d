"""Russian. A key is the lemma, with е for ё."""

from collections.abc import Sequence
from typing import override

import numpy as np

from termextract.errors import Message
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY
from termextract.languages.multilingual import InflectedDefinition
from termextract.languages.token_spans import ScriptGroup


class Russian(InflectedDefinition):
    subtag = "ru"
    name = Message("Russian")
    native_name = "Русский"
    source_tags = ("ru",)
    target_tags = ("ru",)
    lexicon_directory = LANGUAGE_RESOURCE_DIRECTORY / subtag
    scripts = (ScriptGroup.OTHER_SPACED, ScriptGroup.LATIN)

    @override
    def load_character_mappings(self) -> np.ndarray:
        return np.array([(ord("ё"), ord("е")), (ord("Ё"), ord("Е"))], np.uint32)

    @override
    def find_inflected(self, surface_forms: Sequence[str], keys: Sequence[str]) -> list[bool]:
        """A feminine or neuter nominative adjective is not inflected: нейронная сеть."""
        return [
            form.lower() != key[:-1]
            and not (key.endswith("й ") and form.lower().endswith(("ая", "яя", "ое", "ее")))
            for form, key in zip(surface_forms, keys, strict=True)
        ]

    @override
    def update_collation_weights(self, weights: np.ndarray) -> None:
        weights[ord("А") : ord("Я") + 1] = weights[ord("а") : ord("я") + 1]
        weights[[ord("ё"), ord("Ё")]] = ord("е")


DEFINITION = Russian()
