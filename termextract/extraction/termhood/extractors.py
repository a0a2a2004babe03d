"""Selects the feature extractor that a language's model takes."""

from termextract.extraction.candidates import Candidates
from termextract.extraction.termhood.features import FeatureExtractor
from termextract.extraction.termhood.network import get_spec
from termextract.languages.annotations import Vocabulary
from termextract.languages.base import Language


def create_feature_extractor(
    vocabulary: Vocabulary, candidates: Candidates, language: Language
) -> FeatureExtractor:
    if not get_spec(language.definition).is_multilingual:
        return FeatureExtractor(vocabulary, candidates, language)
    from termextract.extraction.termhood.multilingual import MultilingualFeatureExtractor

    return MultilingualFeatureExtractor(vocabulary, candidates, language)
