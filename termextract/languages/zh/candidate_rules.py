"""Chinese rules on where a term may start and end."""

import numpy as np

from termextract.languages.annotations import MODEL_NUMBER_PATTERN, BoundaryMasks, Vocabulary
from termextract.languages.definition import WordList
from termextract.languages.lexicon import STEPS, TAGS
from termextract.text.arrays import shift_left, shift_right
from termextract.text.tokens import BREAK, GUESSED

_NUMERAL_PATTERN = "第?[〇零一二两三四五六七八九十百千万亿]+[条章节款项个年月日]?"
_NUMERAL_TAGS = [TAGS.index(tag) for tag in ("number", "time", "unknown")]
_DEMONSTRATIVE_PATTERN = (
    "[这那哪该某][一两几]?[部家台件条张位名款份本套批座只辆项种类次段篇场间笔组层首支根块片]"
)
_DEMONSTRATIVE_TAGS = [
    TAGS.index(tag) for tag in ("pronoun", "number", "measure", "unknown", "noun", "adverb")
]
_NOUN_TAGS = [TAGS.index(tag) for tag in ("noun", "technical", "unknown", "name", "bound")]
_MAX_STEM_ZIPF, _MIN_PREFIXED_FRACTION = 2.5, 0.7


def annotate_vocabulary(vocabulary: Vocabulary) -> None:
    tokens, word, tag = vocabulary.tokens, vocabulary.tokens.word_index, vocabulary.entry["tag"]
    is_han = vocabulary.is_unspaced
    if not is_han.any():
        return
    lengths = (tokens.end - tokens.start)[vocabulary.sample_token]
    vocabulary.is_numeral |= vocabulary.match_words(_NUMERAL_PATTERN, is_han & np.isin(tag, _NUMERAL_TAGS))
    is_demonstrative = vocabulary.match_words(
        _DEMONSTRATIVE_PATTERN, is_han & np.isin(tag, _DEMONSTRATIVE_TAGS)
    )
    vocabulary.is_stop |= is_demonstrative
    vocabulary.is_stop_token |= is_demonstrative[word]

    has_speaker = vocabulary.match_words(
        "..+[道曰]", is_han & (tag == TAGS.index("name"))
    )  # the dictionary has 宋江道
    verbs = np.flatnonzero((vocabulary.find_listed_words("speech-verbs") | has_speaker)[word])
    following, after = (tokens.character_classes.take(tokens.end[verbs] + n, mode="clip") for n in (0, 1))
    vocabulary.is_stop_token[
        verbs[(following == ord(":")) | ((following == ord(",")) & (after == ord('"')))]
    ] = True  # 林冲道：“

    # A stop character is a prefix of a rare word that seldom occurs without it.
    is_joined = np.append(tokens.link != BREAK, False)
    prefixes = np.flatnonzero(vocabulary.find_listed_words("prefixes")[word])
    prefixes = prefixes[is_joined[prefixes + 1]]
    stem = word[prefixes + 1]
    is_rare = is_han[stem] & (vocabulary.entry["zipf"][stem] < _MAX_STEM_ZIPF * STEPS)
    min_counts = np.maximum(2, _MIN_PREFIXED_FRACTION * vocabulary.frequency[stem])
    vocabulary.is_stop_token[prefixes[is_rare & (tokens.count_pairs(prefixes) >= min_counts)]] = False

    is_ordinal = vocabulary.match_words("第.", vocabulary.is_numeral)[word]
    is_party = vocabulary.match_words("人", vocabulary.is_unit)[word]
    vocabulary.is_quantity_exempt = shift_right(is_ordinal) & is_party  # 第三人

    # A noun of one character is a candidate if it recurs as a word, and once stands alone.
    is_noun = is_han & (lengths == 1) & np.isin(tag, _NOUN_TAGS) & ~vocabulary.is_unit
    nouns = np.flatnonzero(is_noun[word] & (tokens.link < GUESSED) & shift_left(tokens.link < GUESSED))
    is_stop = np.append(vocabulary.is_stop_token, True)
    stands_alone = (~is_joined[nouns] | is_stop[nouns - 1]) & (~is_joined[nouns + 1] | is_stop[nouns + 1])
    vocabulary.is_term_character[word[nouns[stands_alone]]] = True
    vocabulary.is_term_character &= np.bincount(word[nouns], minlength=len(is_han)) > 1


def update_boundaries(masks: BoundaryMasks, vocabulary: Vocabulary) -> None:
    tokens, word = vocabulary.tokens, vocabulary.tokens.word_index
    is_han, is_joined, lengths = vocabulary.is_unspaced[word], tokens.link != BREAK, tokens.end - tokens.start
    follows_hyphen = tokens.character_classes[tokens.start - 1] == ord("-")
    masks.is_separable |= is_han & shift_right(is_han) & follows_hyphen  # 编码器-解码器

    is_grade = vocabulary.find_listed_words("grades")[word] & ~shift_right(is_han)
    is_suffix = is_joined & (vocabulary.find_listed_words(WordList.SUFFIXES)[word] | is_grade)  # Ⅱ型糖尿病
    is_quantifier = (vocabulary.is_numeral | vocabulary.find_listed_words("quantifiers"))[word]
    is_measure_word = (
        is_joined & shift_right(is_quantifier) & vocabulary.is_unit[word] & (lengths == 1)
    )  # 每只电芯
    masks.is_dependent |= is_suffix | is_measure_word

    # Counting requires a measure word, so a number directly before a noun is part of its name: 304不锈钢.
    is_noun = (
        vocabulary.is_unspaced & (vocabulary.entry["tag"] == TAGS.index("noun")) & ~vocabulary.is_unit
    )[word]
    is_adjacent_noun = is_noun & (tokens.start == shift_right(tokens.end)) & (lengths > 1)
    is_model_number = vocabulary.match_words(MODEL_NUMBER_PATTERN, vocabulary.is_number)[word]
    masks.is_leading_number |= shift_left(is_suffix) | (is_model_number & shift_left(is_adjacent_noun))
