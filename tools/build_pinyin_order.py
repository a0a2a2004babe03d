"""Rebuild resources/languages/zh/pinyin-order.txt, the collation order of Chinese.

A character with several readings takes the one that it has most
often at the start of a word, so that 长度 sorts under chang.
"""

from collections import Counter, defaultdict
from pathlib import Path

import jieba
from pypinyin import Style, lazy_pinyin

OUTPUT_PATH = Path(__file__).parents[1] / "resources" / "languages" / "zh" / "pinyin-order.txt"
HEADER = "# Han characters in pinyin order, one syllable a line. From pypinyin and jieba (both MIT).\n"


def get_first_syllable(word: str) -> list[str]:
    return lazy_pinyin(word, Style.TONE3, errors="ignore", neutral_tone_with_five=True)[:1]


def main() -> None:
    readings = {chr(code): Counter(get_first_syllable(chr(code))) for code in range(0x4E00, 0xA000)}
    with jieba.get_dict_file() as dictionary:
        for line in dictionary:
            word, count, _ = line.decode().split()
            if len(word) > 1 and readings.get(word[0]):
                readings[word[0]][get_first_syllable(word)[0]] += int(count)
    syllables = defaultdict(str)
    for character, counts in readings.items():
        if counts:
            syllables[counts.most_common(1)[0][0]] += character
    lines = [syllables[syllable] + "\n" for syllable in sorted(syllables)]
    OUTPUT_PATH.write_text(HEADER + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
