"""Chinese names: all of them by the tagger, and the repeated ones by its quick approximation."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import override

import numpy as np

from termextract.languages import lexicon
from termextract.languages.named_entities import CATEGORIES, NameFinder
from termextract.languages.registry import get_language
from termextract.languages.zh import named_entities_classifier as classifier
from termextract.languages.zh.named_entities_classifier import Occurrences
from termextract.model.terms import Category, TermTable, concatenate_ranges
from termextract.progress import Run
from termextract.text.arrays import get_range_starts
from termextract.text.characters import HAN, encode_code_points, slice_spans

_MIN_PROBABILITY = 0.4  # of the classifier, that a string is a name
_MIN_ROW_PROBABILITY = 0.7  # the same, for a row that was listed as a term
_MAX_REPEATED_NAME_LENGTH = 5
_MIN_SHORTENED_COUNT = 8
_MIN_FREQUENCY_BY_LENGTH = ((50_000, 2), (400_000, 3))  # a longer text needs 4 occurrences
_SPEECH = "(?:[笑问問说說喝叫答骂罵叹嘆]?[道曰]|[说說问問])"
_PLACE_SUFFIX = "[家府庄莊村镇鎮城县縣州山峰谷寺宫宮殿楼樓阁閣门門宗派帮幫国國族]"
_INSTITUTION = (  # the tagger leaves these out of the name that they end
    "火?[车車]站|公社|[宾賓][馆館]|[饭飯酒]店|[大中小][学學]|集[团團]|公司|天文台|[医醫][院]|[机機][场場]|公[园園]|[广廣][场場]"
)
_NAME_TAGS = [lexicon.TAGS.index(tag) for tag in ("unknown", "name", "place")]


class ChineseNameFinder(NameFinder):
    narrative_cue = r"[。！？…，][”」]|[她]|[道曰]：|[他我][们們]?[说說想看走笑问問]"
    player_cue = "你"
    max_label_length = 12

    @override
    def find_all_names(self, run: Run) -> dict[str, Category]:
        from termextract.languages.zh.named_entities_tagger import find_mentions

        spans: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        votes: defaultdict[str, Counter[int]] = defaultdict(Counter)
        confidence: defaultdict[str, float] = defaultdict(float)
        for start, end, category_index, probability in find_mentions(
            get_language("zh").normalize(self.text), run
        ):
            name = self.text[start:end]
            if CATEGORIES[category_index] == "person":
                name = re.sub(rf"(?<=..){_SPEECH}$", "", name)
            elif head := re.compile(_INSTITUTION).match(self.text, end):
                name += head[0]
            splits_word = re.search(
                "[A-Za-z]{2}", f"{self.text[start - 1 : start + 1]} {self.text[end - 1 : end + 1]}"
            )
            if re.fullmatch(r"[^\W\d][\w·•]{0,18}\w", name) and not splits_word:
                spans[name].append((start, start + len(name)))
                votes[name][category_index] += 1
                confidence[name] = max(confidence[name], probability)
        names = self.find_repeated_names()
        all_spans = np.array([span for name_spans in spans.values() for span in name_spans], np.intp)
        occurrences = Occurrences(all_spans, np.array(list(map(len, spans.values())), np.intp))
        second_opinions = 1 - classifier.compute_probabilities(self._codes, occurrences)[:, 0]
        counts = self._count_substrings(list(spans))
        for name, second_opinion in zip(spans, second_opinions.tolist(), strict=True):
            category = CATEGORIES[votes[name].most_common(1)[0][0]]
            agreement = len(spans[name]) / counts[name]
            if _is_reliable(name, category, confidence[name], agreement, second_opinion, len(spans[name])):
                names[name] = category
        return self._remove_extensions(names, self._count_substrings(list(names)))

    @override
    def find_repeated_names(self) -> dict[str, Category]:
        vocabulary, tokens = self.vocabulary, self.vocabulary.tokens
        is_han = tokens.character_classes[tokens.start] == HAN
        is_single = (tokens.end - tokens.start)[vocabulary.sample_token] == 1
        is_rare = vocabulary.entry["zipf"] < 3 * lexicon.STEPS
        may_start = (np.isin(vocabulary.entry["tag"], _NAME_TAGS) | is_single | is_rare) & ~vocabulary.is_stop
        min_frequency = next(
            (count for length, count in _MIN_FREQUENCY_BY_LENGTH if len(self.text) < length), 4
        )
        occurrences = classifier.find_repeated_ngrams(
            tokens, may_start[tokens.word_index], is_han, min_frequency, _MAX_REPEATED_NAME_LENGTH
        )
        categories = _select_categories(
            classifier.compute_probabilities(self._codes, occurrences), _MIN_PROBABILITY
        )
        rows = np.flatnonzero(categories)
        forms = slice_spans(self.text, *occurrences.spans[get_range_starts(occurrences.frequency)[rows]].T)
        names = {
            form: CATEGORIES[index] for form, index in zip(forms, categories[rows].tolist(), strict=True)
        }
        return self._remove_extensions(
            names, dict(zip(forms, occurrences.frequency[rows].tolist(), strict=True))
        )

    @override
    def categorize_rows(self, table: TermTable) -> list[Category]:
        starts = get_range_starts(table.frequency)
        first_spans = table.spans[starts]
        is_han = self.vocabulary.tokens.character_classes[first_spans - [0, 1]] == HAN
        rows = np.flatnonzero(is_han.all(1) & (first_spans[:, 1] - first_spans[:, 0] > 1))
        frequency = table.frequency[rows]
        occurrences = Occurrences(table.spans[concatenate_ranges(starts[rows], frequency)], frequency)
        indexes = np.zeros(len(table), np.intp)
        indexes[rows] = _select_categories(
            classifier.compute_probabilities(self._codes, occurrences), _MIN_ROW_PROBABILITY
        )
        return [CATEGORIES[index] for index in indexes.tolist()]

    @override
    def find_name_phrases(self, terms: Sequence[str], names: Mapping[str, Category]) -> list[bool]:
        return [
            (
                any(names.get(part) == "person" for size in (1, 2, 3) for part in (term[:-size], term[size:]))
                and not re.search(f"{_PLACE_SUFFIX}$", term)
            )
            or (bool(re.search(f".{_SPEECH}$", term)) and f"{term}：" in self.text)
            for term in terms
        ]

    @override
    def is_label(self, line: str) -> bool:
        return not line.isascii() and not re.search(
            r"[你您我已了吗嗎吧呢]|^第.{1,4}[章回节節]|^[选選][择擇]|一[个個件根样樣粒]|[请請]|[无無]法|不能|[没沒]有|是否",
            line,
        )

    def _remove_extensions(
        self, names: dict[str, Category], counts: Mapping[str, int]
    ) -> dict[str, Category]:
        """Remove the names that are a more frequent name plus a stray character, or a truncated name."""
        removed = {
            name
            for name in names
            if re.search(f"..{_SPEECH}$", name) and "person" in (names[name], names.get(name[:-1]))
        }
        for name in names:
            for part in {name[:-1], name[1:], name[:-2]} & names.keys():
                is_suffixed = name.startswith(part) and re.search(f"{_PLACE_SUFFIX}$", name)
                if counts[part] <= counts[name] and name.startswith(part):
                    removed.add(part)
                elif (
                    names[part] == "person"
                    and counts[part] > 3 * counts[name]
                    and name.startswith(part)
                    and not is_suffixed
                ):
                    removed.add(name)
        # Classical narrators shorten 董卓 to 卓, so 卓大喜 is a sentence.
        character_counts = np.bincount(self._codes)
        short_forms = {
            name[-1]: counts[name]
            for name in sorted(names, key=counts.__getitem__)
            if names[name] == "person"
            and counts[name] >= _MIN_SHORTENED_COUNT
            and 1.5 * counts[name] < character_counts[ord(name[-1])]
        }
        removed.update(name for name in names if 3 * counts[name] < short_forms.get(name[0], 0))
        return {name: category for name, category in names.items() if name not in removed}

    @cached_property
    def _codes(self) -> np.ndarray:
        return encode_code_points(self.text + "\n")

    def _count_substrings(self, names: list[str]) -> Counter[str]:
        """Return how often each of `names` occurs, also inside another."""
        lengths_by_prefix = defaultdict(set)
        for name in names:
            lengths_by_prefix[name[:2]].add(len(name))
        text = self.text
        return Counter(
            text[start : start + length]
            for start in range(len(text))
            for length in lengths_by_prefix.get(text[start : start + 2], ())
            if start + length <= len(text)
        )


def _select_categories(probabilities: np.ndarray, min_probability: float) -> np.ndarray:
    return np.where(1 - probabilities[:, 0] >= min_probability, probabilities[:, 1:].argmax(1) + 1, 0)


def _is_reliable(
    name: str, category: Category, confidence: float, agreement: float, second_opinion: float, count: int
) -> bool:
    """`agreement` is the fraction of the name's occurrences that the tagger marks, `count` their number."""
    if category == "other_name":
        return confidence > 0.9 and agreement > 0.5 and count > 1
    if agreement >= 0.5 and confidence > (0.75 if count > 1 else 0.98):
        return True
    if category == "person":
        return agreement >= 0.2 and confidence > 0.7 and second_opinion > (0.1 if confidence > 0.9 else 0.5)
    return agreement >= 0.2 and confidence > 0.65 and second_opinion > 0.03
