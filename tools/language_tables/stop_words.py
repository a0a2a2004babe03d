"""Stop words: the frequent entries of stopwordsiso, without the nouns and adjectives that terms contain."""

import textwrap
from pathlib import Path

from stopwordsiso import stopwords
from wordfreq import zipf_frequency

_MIN_ZIPF = 3.5
_CONTENT_WORDS = {
    "de": """zeit menschen mensch jahr jahren jahre tag tage tagen mann uhr ende weg recht rechte rechten
        rechter rechtes teil wissen beispiel gott sache suche ordnung schluss mittel tat tritt ei dasein
        startseite leide grossen große großen grosse groß gross grosser großer großes grosses kleine kleinen
        kleiner kleines neue neuen lange lang kurz hoch offen allgemeinen gerade rund natürlich wahr ernst
        waren ag dank morgen""",
    "fr": """personne personnes état effet début retour sujet force valeur voie pièce parole essai mine mot
        droite haut nouveau nouveaux naturel naturelle naturelles ouvert ouverte ouverts unique directe
        relative pur pure rare rares multiple multiples minimale maximale mince vive vives vif clic stop
        sein dos bas gens avions particulier particulière plein tardive pan tic reste sommes""",
    "es": """tiempo día días estado estados trabajo lugar cuenta momento general acuerdo medio fin final
        lado embargo horas uso largo total modo valor empleo intento parte sal pais nuevo nueva nuevos
        nuevas grandes mayor poder verdad ejemplo propio propia propios propias habla mal bien pasado""",
    "it": """stato stati anni anno tempo parte modo persone giorno giorni mondo caso fine momento posto
        gente nome gruppo uomo ore ora paese generale mesi forza mezzo consiglio luogo titolo futuro piedi
        scopo lato presa attesa registrazione conclusione cima anticipo posteriore doppio triplo vita città
        grande nuovo nuovi bene esempio favore relativo minimi ansa facciate peccato pieno press""",
    "pt": """pessoas dia anos ano tempo parte trabalho forma estado nome meio grupo tipo lado momento lugar
        fim final hora horas número sistema local área exemplo falta geral meses mês relação ponto pontos
        povo apoio questão nível caminho valor conselho obra posição viagem máximo zero corrente poder
        grande grandes novo nova novos novas baixo noite maioria direita dúvida quarto verdade comprido
        ligado desligado menor maior""",
    "nl": "weg vrij vol gelijk wezen eer alias recent miss maken nemen",
    "ru": """время года году год человек лет день люди жизнь место времени дело мира мир новый деньги вопрос
        часть дом друг большой город работа имя ночь женщина слово отец мать ряд лицо час вид путь русский
        главный жена дел книга голос свет народ вечер конец утро война взгляд случай пол глаз ребенок дверь
        вода машина страна старый голова стол земля сила белый советский дорога маленький окно процентов
        суть душа сторона рука улица комната товарищ плечо нога минута мор россия москва начала правда
        ком""",
}
_ADDED_WORDS = {
    "de": "bzw usw ggf sowohl sofern mittels innerhalb außerhalb gemäß aufgrund jeweils dass etc",
    "fr": "jusque chaque également notamment lorsque puisque etc",
    "es": "etc cuyo cuya cuyos cuyas según",
    "it": "ogni presso tramite ovvero nonché devono possono viene vengono",
    "pt": "etc podemos conforme",
    "nl": "dient dienen waarbij waarin waarvan waardoor waarop hierbij hiervan daarbij daarvan deze",
    "ru": "т.е т.д т.п является являются",
}


def write_stop_words(directory: Path, subtag: str, analyses: dict[str, tuple[str, str]]) -> None:
    words = {word for word in stopwords(subtag) if word.replace(".", "").isalpha()}
    words |= {word for word, (_, tag) in analyses.items() if tag in ("pronoun", "particle")}
    words = {word.replace("ё", "е") for word in words if zipf_frequency(word, subtag) >= _MIN_ZIPF}
    words = (words - set(_CONTENT_WORDS[subtag].split())) | set(_ADDED_WORDS[subtag].split())
    text = textwrap.fill(" ".join(sorted(words)), 110)
    (directory / "stop-words.txt").write_text(f"# Built by tools/build_languages.py\n{text}\n", "utf-8")
