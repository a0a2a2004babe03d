"""Spanish. A key is the singular."""

from typing import override

import numpy as np

from termextract.errors import Message
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY
from termextract.languages.multilingual import InflectedDefinition


class Spanish(InflectedDefinition):
    subtag = "es"
    name = Message("Spanish")
    native_name = "Español"
    source_tags = ("es",)
    target_tags = ("es", "es-MX")
    lexicon_directory = LANGUAGE_RESOURCE_DIRECTORY / subtag
    has_leading_heads = True

    @override
    def get_display_name(self, tag: str) -> Message:
        return Message("Spanish (Mexico)") if tag == "es-MX" else self.name

    @override
    def update_collation_weights(self, weights: np.ndarray) -> None:
        """Sort ñ after n."""
        weights[(weights > ord("n")) & (weights <= ord("z"))] += 1
        weights[[ord("ñ"), ord("Ñ")]] = ord("n") + 1


DEFINITION = Spanish()
