"""The key and the part of speech of each word form, from lemma lists and pymorphy3.

The lists have one lemma a form and no parts of speech, so they are inferred from each lemma's paradigm.
"""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files

import pymorphy3
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict

type Analysis = tuple[str, str]  # (key, name in `lexicon.TAGS`)
type Analyzer = Callable[[str], Analysis | None]

# PLURAL>SINGULAR endings. Romance keys keep the gender: porta and porto are two nouns.
PLURAL_ENDINGS = {
    "fr": "s> aux>al aux>ail x>",
    "es": "s> es> ces>z ones>ón anes>án enes>én ines>ín unes>ún eses>és ases>ás ármenes>armen"
    " úmenes>umen ígenes>igen ágenes>agen árgenes>argen ámenes>amen",
    "pt": "s> es> ões>ão ães>ão ais>al éis>el eis>el eis>il óis>ol uis>ul is>il ns>m eses>ês",
    "it": "i>o i>e i>io i>a e>a chi>co ghi>go che>ca ghe>ga ce>cia ge>gia ii>io",
}
INFINITIVE_PATTERN = r".*(?:[aeií]r|re|ôr|or)"
PARTICIPLE_PATTERNS = {
    "fr": r".*(?:ée?|ue?|ie?|ise?|[ia]n?te?|erte?)",
    "es": r".*(?:[aií]d|est|ert|elt|ch|rit)[oa]",
    "pt": r".*(?:[aií]d|ost|ert|eit|rit)[oa]",
    "it": r".*(?:[aiu]t|tt|[slnr]t|[sre]s)[oa]|.*[ae]nte",
}
_PORTUGUESE_FILE = "data/pt_lemma_lookup.json.gz"
_MAX_DECLINED_WORDS = 150_000  # the adjectives among them get all their endings
INVARIANT_WORDS = {"de": ["Daten", "Kosten"], "nl": ["data", "media", "lager", "kosten"]}


class Dictionary:
    def __init__(self, subtag: str) -> None:
        self.subtag = subtag
        if subtag == "pt":  # simplemma's may derive from FreeLing's, which is under the GPL
            source = json.loads(
                gzip.decompress((files("spacy_lookups_data") / _PORTUGUESE_FILE).read_bytes())
            )
            self.lemmas = {lemma: lemma for lemma in source.values()} | source
        else:
            self.lemmas = dict(DefaultDictionaryFactory().get_dictionary(subtag))
        self.forms: dict[str, list[str]] = defaultdict(list)
        for form, lemma in self.lemmas.items():
            self.forms[lemma].append(form)
        self.frequencies = get_frequency_dict(subtag)

    def is_lemma_of_others(self, word: str) -> bool:
        return any(form.lower() != word.lower() for form in self.forms.get(word, ()))


def create_romance_analyzer(dictionary: Dictionary) -> Analyzer:
    subtag, lemmas, forms = dictionary.subtag, dictionary.lemmas, dictionary.forms
    endings = [rule.split(">") for rule in PLURAL_ENDINGS[subtag].split()]

    def is_verb(lemma: str) -> bool:
        return len(forms.get(lemma, ())) > 7 and bool(re.fullmatch(INFINITIVE_PATTERN, lemma))

    def find_singular(word: str) -> str:
        lemma = lemmas[word]
        options = [word.removesuffix(plural) + ending for plural, ending in endings if word.endswith(plural)]
        options = [option for option in options if option in lemmas and len(option) > 1]
        if is_verb(word):
            return word
        if lemma in options or (word.endswith("es") and not options and not is_verb(lemma)):  # raízes
            return lemma
        if not options:
            return word
        if lemma == word and subtag in ("fr", "it"):  # cours, classe
            return word
        if subtag == "it" and word.endswith("e") and is_verb(lemma) and not is_participle(options[0]):
            return word
        related = [option for option in options if lemmas[option] in (lemma, lemmas.get(lemma))]
        if lemma == word and not related:  # crisis
            return word
        return max(related or options, key=lambda option: dictionary.frequencies.get(option, 0))

    def is_participle(word: str) -> bool:
        return bool(re.fullmatch(PARTICIPLE_PATTERNS[subtag], word))

    def analyze(word: str) -> Analysis | None:
        if word not in lemmas:
            return None
        singular = find_singular(word)
        lemma = lemmas[singular]
        if is_verb(lemma):
            if singular != lemma and dictionary.is_lemma_of_others(singular):
                return singular, "verbal noun"
            return (singular, "participle") if is_participle(singular) else (lemma, "verb")
        if not dictionary.is_lemma_of_others(lemma):
            return singular, "adverb" if re.search("(?:e|m|i)ment$|mente$", word) else "technical"
        feminine = re.compile(
            rf"{re.escape(lemma[:-2])}.{{2,4}}es?" if subtag == "fr" else f"{re.escape(lemma[:-1])}[ae]s?"
        )
        has_genders = lemma != singular or (
            (lemma[-1] != "e" if subtag == "fr" else lemma[-1] == "o")
            and any(map(feminine.fullmatch, forms[lemma]))
        )
        return singular, "adjective" if has_genders else "noun"

    return analyze


def create_germanic_analyzer(dictionary: Dictionary) -> Analyzer:
    lemmas, forms, is_german = dictionary.lemmas, dictionary.forms, dictionary.subtag == "de"

    @cache
    def classify_lemma(lemma: str) -> str:
        paradigm = forms.get(lemma, ())
        if is_german and lemma[0].isupper():
            return "noun" if len(paradigm) > 1 else "technical"
        finite_endings = ("t",) if is_german else ("t", "te", "de")
        if (
            lemma.endswith("n")
            and len(paradigm) > 3
            and any(form.endswith(finite_endings) for form in paradigm)
        ):
            return "verb"
        if any(form.endswith("e") and form != lemma and not form.endswith("je") for form in paradigm):
            return "adjective"
        return "noun" if not is_german and len(paradigm) > 1 else "adverb" if is_german else "technical"

    def find_adjective_stem(word: str) -> str:
        """Return a German `word` without its adjective ending. The list lacks many of these forms."""
        stem = re.sub("e[mnrs]?$", "", word)
        is_declined = (
            stem != word and stem in lemmas and (stem + "em" in lemmas or stem.capitalize() + "em" in lemmas)
        )
        is_verb_form = (
            word.endswith(("e", "en"))
            and word in lemmas
            and classify_lemma(lemmas[word]) == "verb"
            and not stem.endswith(("t", "nd", "en"))
        )
        is_comparative = stem.endswith(("er", "st")) and lemmas.get(stem) != stem
        return stem if is_declined and not (is_verb_form or is_comparative) and lemmas[stem].islower() else ""

    def analyze(word: str) -> Analysis | None:
        if word in INVARIANT_WORDS[dictionary.subtag]:
            return word.lower(), "noun"
        if is_german and "ss" in word and not re.fullmatch("[mb][au]ssen?", word.lower()):
            word = word.replace("ss", "ß") if word.replace("ss", "ß") in lemmas else word
        # A long adjective keeps its key when it is capitalized, although it can also be a noun.
        if (
            is_german
            and (stem := find_adjective_stem(word.lower()))
            and (word.islower() or (len(stem) > 6 and not word.endswith("er")) or word not in lemmas)
        ):
            is_participle = classify_lemma(lemmas[stem]) == "verb"
            return stem, "participle" if is_participle else "adjective"
        spellings = (word, word.lower(), word.capitalize()) if is_german else (word,)
        if not (form := next((spelling for spelling in spellings if spelling in lemmas), None)):
            return None
        lemma, word = lemmas[form], word.lower()
        tag = classify_lemma(lemma)
        if tag == "verb":
            pattern = (
                r"(.*(?:[^s]t|nd)|.*(?:ge|be|ver|ent|er|zer).*(?:en|st))(?:e[mnrs]?)?"
                if is_german
                else r"(.*(?:ge|be|ver|ont|her).*[dt]|.*end)e?"
            )
            participle = re.fullmatch(pattern, word)
            if (
                participle
                and participle[1] != lemma
                and participle[1] + ("em" if is_german else "e") in lemmas
            ):
                return participle[1], "participle"
            if not is_german and dictionary.is_lemma_of_others(word) and word != lemma:
                return word, "verbal noun"
        if lemma.endswith("je") != word.removesuffix("s").endswith("je"):  # a diminutive is another term
            return word.removesuffix("s"), "noun"
        return lemma.lower(), tag

    return analyze


def create_russian_analyzer() -> Analyzer:
    morphology = pymorphy3.MorphAnalyzer()
    tags = {"NOUN": "noun", "ADJF": "adjective", "PRTF": "participle", "ADVB": "adverb", "NUMR": "number"}
    tags |= dict.fromkeys(("VERB", "INFN", "GRND", "PRTS", "ADJS"), "verb")

    def analyze(word: str) -> Analysis | None:
        parses = [parse for parse in morphology.parse(word) if parse.is_known]
        if not parses:
            return None
        is_name = [bool({"Name", "Surn", "Patr", "Geox"} & parse.tag.grammemes) for parse in parses]
        best = parses[0]
        if best.tag.POS in ("VERB", "GRND", "ADJS", "PRTS") or is_name[0]:  # стали is a form of сталь
            nouns = (
                parse
                for parse, name in zip(parses, is_name, strict=True)
                if parse.tag.POS == "NOUN" and not name
            )
            best = next((noun for noun in nouns if noun.score > 0.005), best)
        tag = "name" if is_name[parses.index(best)] else tags.get(best.tag.POS, "particle")
        tag = "pronoun" if "Apro" in best.tag or best.tag.POS == "NPRO" else tag
        key = best.normal_form
        # A substantivized adjective, such as данные, has one key whichever reading a form gets.
        if best.tag.POS in ("ADJF", "PRTF") or re.search("(?:ая|ое|ые|ый|щий|щие)$", key):
            adjective = next((parse for parse in parses if parse.tag.POS in ("ADJF", "PRTF")), None)
            if adjective and (base := adjective.inflect({"nomn", "sing", "masc"})):
                key = base.word
        return key.replace("ё", "е"), tag

    return analyze


def iter_analyses(subtag: str, max_word_count: int) -> Iterator[tuple[str, Analysis]]:
    """Yield the analyses of the most frequent words. German has each word in both cases."""
    if subtag == "ru":
        analyze = create_russian_analyzer()
    else:
        create_analyzer = create_romance_analyzer if subtag in PLURAL_ENDINGS else create_germanic_analyzer
        analyze = create_analyzer(dictionary := Dictionary(subtag))
    words = [word for word in get_frequency_dict(subtag) if word.isalpha()][:max_word_count]
    if subtag == "de":  # wordfreq folds ß to ss
        known = set(words)
        words += sorted(
            {form.lower() for form in dictionary.lemmas if "ß" in form and form.casefold() in known}
        )
        adjectives = [
            word
            for word in words[:_MAX_DECLINED_WORDS]
            if analyze(word) in ((word, "adjective"), (word, "participle"))
        ]
        words += [word + ending for word in adjectives for ending in ("e", "em", "en", "er", "es")]
        words = [form for word in dict.fromkeys(words) for form in (word, word.capitalize())]
    for word in words:
        if analysis := analyze(word):
            yield word.replace("ё", "е"), analysis
